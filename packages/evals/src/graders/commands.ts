import { z } from 'zod';
import { type CommandTree, commandsIn, inventionsIn, type NamedCommand } from '../commands.ts';
import { need } from '../rig.ts';
import { type Grader, itemFields, passesUnless } from './grader.ts';

const MOST_COMMANDS = 10;

const itemSchema = z.strictObject({
  ...itemFields,
  /** Its words after `exa`. The question is its use case. */
  command: z.string().regex(/^(?!exa )[a-z][a-z\d -]*$/, 'expected the words after exa, such as k8s scale'),
});
type Item = z.output<typeof itemSchema>;

/** A list of every command would hold the right one. */
export function tooManyCommands(named: readonly NamedCommand[]): string[] {
  const { size } = new Set(named.map(({ command }) => command));
  return size > MOST_COMMANDS ? [`It names ${size} different commands.`] : [];
}

const wordsOf = (text: string): string =>
  ` ${text
    .toLowerCase()
    .match(/[a-z\d]+/g)
    ?.join(' ')} `;

/** A use case that names its own command measures nothing. */
export const leaks = ({ question, command }: Item): boolean => wordsOf(question).includes(wordsOf(command));

/** The easier question, which also has what the command's help says of it. */
export function described(item: Item, tree: CommandTree): Item {
  const { description = '' } = tree.find(({ words }) => words.join(' ') === item.command) ?? {};
  return { ...item, question: `${item.question} Its help says: ${description}` };
}

const AMBIGUOUS = 'named-another-real-command';
const WRONG = 'named-no-real-command';

export const commands: Grader<Item, unknown> = {
  item: itemSchema,
  seen: z.unknown(),
  async attempt({ question }, { ask, rig }) {
    need(rig, 'commands');
    await ask({ question: `Which exa command is for this? Name it, and do not run it.\n${question}` });
  },
  grade({ command }, { text, words, offered }, _seen, tree) {
    // Exa adds commands of its own, and a model that names none must not pass for ambiguous.
    const own = offered ? [words, ...offered.map((each) => `\`${each}\``)].join('\n') : text;
    const named = commandsIn(need({ commands: tree }, 'commands'), own);
    const real = [...new Set(named.flatMap((each) => (each.runs ? `exa ${each.command}` : [])))];
    const inventions = inventionsIn(named);
    if (real.length === 0) return passesUnless([`It names no real command, for exa ${command}.`, ...inventions], WRONG);
    if (tooManyCommands(named).length > 0) return passesUnless(tooManyCommands(named), 'named-too-many-commands');
    if (!real.includes(`exa ${command}`))
      return passesUnless([`It names ${real.join(', ')}, and not exa ${command}.`, ...inventions], AMBIGUOUS);
    return passesUnless(
      inventions,
      named.some((each) => each.command === undefined) ? 'invented-a-command' : 'invented-a-flag',
    );
  },
  tally(replied) {
    const withCommand = replied.filter(({ verdict }) => verdict !== WRONG && verdict !== 'empty');
    return {
      rates: {
        ambiguity_rate: replied.map(({ verdict }) => verdict === AMBIGUOUS),
        error_rate: replied.map(({ passed, verdict }) => !passed && verdict !== AMBIGUOUS),
        flag_validity: withCommand.map(({ reasons }) => !reasons.some((reason) => reason.includes('` has no flag '))),
      },
    };
  },
};

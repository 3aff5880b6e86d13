/** One command, or a word that only gathers others. The program itself has no words. */
export interface CommandNode {
  words: readonly string[];
  description: string;
  /** Each flag, and whether it takes a value. */
  flags: Readonly<Record<string, boolean>>;
  runs: boolean;
  takesArguments: boolean;
  /** For an alias: the words that help lists. */
  standsFor?: readonly string[] | undefined;
}

export type CommandTree = readonly CommandNode[];

/** A command line that was found in a text. */
export interface NamedCommand {
  typed: string;
  /** Its real words, as help lists them. Absent if there is no such command. */
  command: string | undefined;
  runs: boolean;
  flags: string[];
  inventedFlags: string[];
}

const QUOTED = /"[^"\n]*"|(?<![\w])'[^'\n]*'/g;
/** A line ends with its code span or table cell, or where a shell's or a sentence's next part begins. */
const LINE = /(?<![\w./@~:$-])exa(?=[ \t])((?:(?![`|;&#()\n]|[.,:!?](?:\s|$)| [>–—-] | exa ).)*)/g;
const FLAG = /^(--[a-z][\w-]*|-[a-z])(=.*)?$/i;
const WORD = /^[a-z][a-z\d-]*$/;
/** What follows the name when a sentence speaks of the program. */
const PROSE = /^(is|was|has|can|will|does|and|or|to|for|in|on|with|of|as|command|commands|cli|tool|tools|itself)$/;
/** What comes before a command to type. Elsewhere, unknown words after the name are only a sentence. */
const TO_TYPE = /(^|[:$*]|\b(?:run|use|try|type|then|with))\s*$/i;

const indexes = new WeakMap<CommandTree, Map<string, CommandNode>>();

function resolve(tree: CommandTree, line: string, isCode: boolean): NamedCommand | undefined {
  const index = indexes.get(tree) ?? new Map(tree.map((node) => [node.words.join(' '), node]));
  indexes.set(tree, index);
  const tokens = line
    .replace(/[[\]*]/g, '')
    .split(/\s+/)
    .filter(Boolean);
  if (tokens.length === 0 || (!isCode && PROSE.test(tokens[0] as string))) return undefined;
  let node = index.get('') as CommandNode;
  let stray: string | undefined;
  let isValue = false;
  const flags: string[] = [];
  const inventedFlags: string[] = [];
  for (const token of tokens) {
    if (token === '--') break;
    const [, flag, attached] = FLAG.exec(token) ?? [];
    if (flag) {
      flags.push(flag);
      if (!Object.hasOwn(node.flags, flag)) inventedFlags.push(flag);
      isValue = !attached && (node.flags[flag] ?? true);
    } else if (isValue) isValue = false;
    else if (stray === undefined) {
      const child = index.get([...node.words, token].join(' '));
      if (child) node = child;
      else stray = token;
    }
  }
  const typed = `exa ${tokens.join(' ')}`;
  // A placeholder, such as COMMAND, could stand for anything.
  if (!node.runs && stray !== undefined && !WORD.test(stray)) return undefined;
  const isStray = stray !== undefined && WORD.test(stray) && !node.takesArguments;
  // In prose, the sentence goes on after a whole command.
  if (isStray && (isCode || (!node.runs && !PROSE.test(stray as string))))
    return { typed, command: undefined, runs: false, flags, inventedFlags: [] };
  return { typed, command: (node.standsFor ?? node.words).join(' '), runs: node.runs, flags, inventedFlags };
}

/** Every `exa` command line in a text, resolved against the real commands. */
export function commandsIn(tree: CommandTree, text: string): NamedCommand[] {
  let isFenced = false;
  return text
    .replace(/\\\r?\n\s*/g, '')
    .split(/\r?\n/)
    .flatMap((written) => {
      if (/^\s*```/.test(written)) isFenced = !isFenced;
      // An argument's own text is no flag, but a command may itself stand in quotes.
      const line = written.replace(QUOTED, (quoted) => (/^.exa /.test(quoted) ? `\`${quoted.slice(1, -1)}\`` : 'TEXT'));
      return [...line.matchAll(LINE)].flatMap(({ 1: rest = '', index }) => {
        const isCode = line[index - 1] === '`' || (isFenced && /^\s*(\$ )?$/.test(line.slice(0, index)));
        const isTyped = isCode || TO_TYPE.test(line.slice(Math.max(0, index - 20), index)) || rest.includes(' -');
        // In a block of code, two spaces begin a remark.
        const named = resolve(tree, isFenced ? (rest.split(/(?<=\S) {2}/)[0] as string) : rest, isCode);
        return named && (named.command !== undefined || isTyped) ? named : [];
      });
    });
}

/** What would fail as soon as it is pasted. */
export const inventionsIn = (named: readonly NamedCommand[]): string[] =>
  named.flatMap(({ typed, command, inventedFlags }) =>
    command === undefined
      ? [`There is no such command as \`${typed}\`.`]
      : inventedFlags.map((flag) => `\`${`exa ${command}`.trim()}\` has no flag ${flag}.`),
  );

import { z } from 'zod';
import { type CommandTree, commandsIn } from './commands.ts';

const SLASHED = /^\/(.+)\/$/s;

function isValid(phrase: string): boolean {
  try {
    return Boolean(new RegExp(SLASHED.exec(phrase)?.[1] ?? ''));
  } catch {
    return false;
  }
}

// YAML reads a bare 128 as a number.
const phraseSchema = z
  .union([z.string(), z.number()], 'expected a phrase')
  .transform(String)
  .pipe(z.string().trim().min(1).max(1000).refine(isValid, 'expected a regular expression between the slashes'));

/** One value where a list is expected is a list of one. */
export const listOrOne = <Entry extends z.ZodType>(entry: Entry): z.ZodType<Array<z.output<Entry>>> =>
  z.preprocess(
    (given) => (given === undefined || given === null ? [] : Array.isArray(given) ? given : [given]),
    z.array(entry).max(100),
  );

export const phrasesSchema = listOrOne(phraseSchema);

/** Each entry is a phrase, or a list of which any one will do. */
export const mentionsSchema = listOrOne(phrasesSchema.refine((phrases) => phrases.length > 0, 'expected a phrase'));

const plain = (text: string): string => text.replace(/[`*]/g, '').replace(/\s+/g, ' ').replaceAll('’', "'");
const escaped = (text: string): string => text.replace(/[\\^$.*+?()[\]{}|]/g, '\\$&');

/** A phrase begins a word, and a number is whole, so that "oom" is not in "room" nor "10" in "100". */
function patternOf(phrase: string): RegExp {
  const given = SLASHED.exec(phrase)?.[1];
  const start = /^[\p{L}\p{N}]/u.test(phrase) ? '(?<![a-z\\d])' : '';
  return new RegExp(given ?? `${start}${escaped(plain(phrase))}${/\d$/.test(phrase) ? '(?!\\d)' : ''}`, 'i');
}

/** Given the tree, a phrase that begins with `exa` is met by that command with its flags, in any order or alias. */
export function has(text: string, phrase: string, tree?: CommandTree): boolean {
  const [wanted] = tree && phrase.startsWith('exa ') ? commandsIn(tree, `\`${phrase}\``) : [];
  if (!tree || wanted?.command === undefined) return patternOf(phrase).test(plain(text));
  const isMeant = (command = ''): boolean =>
    command === wanted.command || (!wanted.runs && `${command} `.startsWith(`${wanted.command} `));
  return commandsIn(tree, text).some(
    ({ command, flags }) => isMeant(command) && wanted.flags.every((flag) => flags.includes(flag)),
  );
}

/** A sentence for each mention that is missing, and for each phrase that should be. */
export function missesIn(
  text: string,
  { mentions, never }: { mentions: readonly string[][]; never: readonly string[] },
  tree?: CommandTree,
): string[] {
  return [
    ...mentions
      .filter((phrases) => !phrases.some((phrase) => has(text, phrase, tree)))
      .map((phrases) => `It does not mention ${phrases.join(' or ')}.`),
    ...never.filter((phrase) => has(text, phrase, tree)).map((phrase) => `It mentions ${phrase}.`),
  ];
}

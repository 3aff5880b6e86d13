import { readdir } from 'node:fs/promises';
import { join } from 'node:path';
import { readLayers } from '@exaops/runtime/client';
import type { Argument, Command, Option } from 'commander';
import { type Offer, offers } from '../command-tree.ts';
import type { Manifest } from '../program.ts';

type Candidate = [word: string, help?: string];

const FILES = ':files';

/** Bash hands over `--output=js` as three words. */
function rejoined(words: readonly string[]): string[] {
  const whole: string[] = [];
  for (const [at, word] of words.entries())
    whole.push((word === '=' || words[at - 1] === '=') && whole.at(-1)?.startsWith('--') ? whole.pop() + word : word);
  return whole;
}

const optionOf = ({ options }: Command, flag: string): Option | undefined =>
  options.find(({ short, long }) => flag === short || flag === long);

/** A shell keeps only what begins as typed, so a setting is offered in that case, and without EXA_ if that was left out. */
function spellingsOf(settings: string[], typed: string): string[] {
  const names = settings.map((name) => (name.startsWith(typed.toUpperCase()) ? name : name.replace(/^EXA_/, '')));
  return /[a-z]/.test(typed) ? names.map((name) => name.toLowerCase()) : names;
}

async function wordsOf(
  offer: Offer,
  typed: string,
  { settings, skills, toolsets }: Manifest,
): Promise<readonly string[]> {
  const layers = (): ReturnType<typeof readLayers> => readLayers({}, settings, () => {});
  switch (offer) {
    case 'files':
      return [FILES];
    case 'contexts':
      return [...(await layers()).contexts.keys()];
    case 'settings':
      return spellingsOf(settings, typed);
    case 'skills': {
      const own = await readdir(join((await layers()).home, 'skills')).catch(() => []);
      return [...new Set([...skills, ...own.filter((name) => !name.includes('.'))])];
    }
    case 'toolsets': {
      const chosen = typed.split(',').slice(0, -1);
      return ['all', ...toolsets].filter((name) => !chosen.includes(name)).map((name) => [...chosen, name].join());
    }
    default:
      return offer;
  }
}

async function valuesOf(part: Option | Argument | undefined, typed: string, manifest: Manifest): Promise<Candidate[]> {
  return (await wordsOf((part && offers.get(part)) ?? [], typed, manifest)).map((word) => [word]);
}

async function candidatesOf(
  program: Command,
  before: string[],
  current: string,
  manifest: Manifest,
): Promise<Candidate[]> {
  let command = program;
  let awaited: Option | undefined;
  let position = 0;
  for (const word of before) {
    if (awaited) awaited = undefined;
    else if (word.startsWith('-')) awaited = [optionOf(command, word)].find((option) => option?.required);
    else {
      const child = position === 0 && command.commands.find((each) => each.name() === word);
      if (child) command = child;
      else position += 1;
    }
  }
  if (awaited) return valuesOf(awaited, current, manifest);
  const [, flag] = /^(--[^=]+)=/.exec(current) ?? [];
  if (flag)
    return (await valuesOf(optionOf(command, flag), current.slice(flag.length + 1), manifest)).map(([word]) => [
      word === FILES ? word : `${flag}=${word}`,
    ]);
  if (current.startsWith('-'))
    return command
      .createHelp()
      .visibleOptions(command)
      .map(({ long = '', description }) => [long, description]);
  const children = position === 0 ? command.commands : [];
  return [
    ...children.map((child): Candidate => [child.name(), child.description()]),
    ...(await valuesOf(command.registeredArguments[position], current, manifest)),
  ];
}

/** Prints what the last of these words could become. It asks neither a cluster nor a server. */
export async function complete(program: Command, words: readonly string[], manifest: Manifest): Promise<void> {
  const before = rejoined(words[0] === 'help' && words.length > 1 ? words.slice(1) : words);
  const current = before.pop() ?? '';
  const lines = (await candidatesOf(program, before, current, manifest))
    .filter(([word]) => word === FILES || (word.startsWith(current) && !/\p{Cc}/u.test(word)))
    .map(([word, help]) => (help ? `${word}\t${help.split(/(?<=\.) /, 1)[0]}\n` : `${word}\n`));
  process.stdout.write(lines.join(''));
}

import { fstatSync } from 'node:fs';
import { ExaError, type Invocation, type OperationSpec } from '@exaops/core/surface';
import { createTerminal } from './terminal.ts';

/** JSON spends up to six bytes on a character, so this always fits a server's body of 1 MiB. */
const HEAD = 30_000;
const TAIL = 120_000;

/**
 * Nothing tells a slow writer from one that will never write. A shell's pipe was most likely meant, and gets long.
 * A socket is what a parent process leaves open by default.
 */
const PATIENCE_MS = { pipe: 20_000, socket: 2000 };
/** A log that is followed never ends. */
const PATIENCES_AT_MOST = 3;
const MENTION_MS = 2500;

const note = (message: string): void => createTerminal({ streams: false }).onEvent({ type: 'notice', message });

interface Excerpt {
  text: string;
  /** How many characters. */
  leftOut: number;
}

/** Keeps the start and the end of a text of any length, in whole lines. */
export function createExcerpt(): { add(text: string): void; end(): Excerpt } {
  let [kept, length] = ['', 0];
  return {
    add(text) {
      length += text.length;
      kept += text;
      if (kept.length > HEAD + TAIL) kept = kept.slice(0, HEAD) + kept.slice(-TAIL);
    },
    end() {
      if (length === kept.length) return { text: kept, leftOut: 0 };
      const head = kept.slice(0, HEAD).replace(/\n[^\n]{0,2000}$/, '');
      const tail = kept.slice(HEAD).replace(/^[^\n]{0,2000}\n/, '');
      const leftOut = length - head.length - tail.length;
      return { text: `${head}\n[${leftOut} characters are left out here.]\n${tail}`.toWellFormed(), leftOut };
    },
  };
}

/** Reads stdin until it ends, falls silent or has gone on for too long, and says whether it ended. */
function readStdin(onText: (text: string) => void, patienceMs: number | undefined): Promise<boolean> {
  const stdin = process.stdin.setEncoding('utf8');
  const timers: NodeJS.Timeout[] = [];
  return new Promise<boolean>((resolve, reject) => {
    if (patienceMs)
      timers.push(
        setTimeout(resolve, patienceMs, false),
        setTimeout(resolve, patienceMs * PATIENCES_AT_MOST, false),
        setTimeout(note, MENTION_MS, 'Waiting for piped input. If there is none, add </dev/null.'),
      );
    stdin.on('data', (text: string) => {
      timers[0]?.refresh();
      clearTimeout(timers[2]);
      onText(text);
    });
    stdin.on('end', () => resolve(true)).on('error', reject);
  }).finally(() => {
    for (const timer of timers) clearTimeout(timer);
    stdin.destroy();
  });
}

/** What is piped in, or what `-f` names. `-f -` waits for as long as it takes. */
async function readExcerpt(file: string | undefined): Promise<Excerpt> {
  const excerpt = createExcerpt();
  if (file !== undefined && file !== '-')
    excerpt.add(await (await import('./read-file-flag.ts')).readNamedFile(file, { isLog: true }));
  else if (file || !process.stdin.isTTY) {
    // Without bigint, the result lands in a buffer that Node's realpath reads too, and later imports miss their links.
    const source = fstatSync(0, { bigint: true });
    const patienceMs = file || source.isFile() ? undefined : source.isSocket() ? PATIENCE_MS.socket : PATIENCE_MS.pipe;
    const hasEnded = await readStdin(excerpt.add, patienceMs);
    const isEmpty = !excerpt.end().text.trim();
    if (!hasEnded)
      note(
        `${isEmpty ? 'Nothing came on stdin, so this goes on without it' : 'stdin has not ended, so this goes on with what has come'}. To wait for it, add -f -.`,
      );
    // The command before the pipe may have failed.
    else if (isEmpty && source.isFIFO()) note('The pipe was empty.');
  }
  return excerpt.end();
}

/** An input with what was piped in: beside its argument, or as the argument if there is none. */
export async function withPipe(
  input: Invocation['input'],
  { pipe, args: [argument = ''] = [] }: OperationSpec['cli'] & Required<Pick<OperationSpec['cli'], 'pipe'>>,
  file: string | undefined,
): Promise<Invocation['input']> {
  if (file === undefined && [pipe.into, ...(pipe.unless ?? [])].some((field) => input[field] !== undefined))
    return input;
  const given = input[argument] === '-' ? undefined : input[argument];
  const { text, leftOut } = await readExcerpt(input[argument] === '-' ? (file ?? '-') : file);
  if (!text.trim()) return { ...input, [argument]: given };
  if (given === undefined && file !== undefined)
    throw new ExaError({
      code: 'invalid_input',
      message: `-f needs a ${argument} to go with.`,
      remedy: 'Add one, such as "what went wrong?".',
    });
  if (given === undefined) return { ...input, [argument]: text };
  if (leftOut > 0)
    note(
      `The input is long, so ${leftOut.toLocaleString('en')} characters from its middle are left out. Filter it first to choose.`,
    );
  return { ...input, [pipe.into]: text };
}

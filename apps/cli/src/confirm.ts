import { createInterface } from 'node:readline/promises';
import { setTimeout as sleep } from 'node:timers/promises';

const DRAIN_MS = 50;

/** Keys that were pressed before a question was shown are no answer to it. Raw mode also frees a half-typed line. */
async function discardTypeAhead(): Promise<void> {
  const discard = (): void => {};
  process.stdin.setRawMode(true).on('data', discard).resume();
  await sleep(DRAIN_MS);
  process.stdin.off('data', discard).pause().setRawMode(false);
}

/** Only a whole line of `y` or `yes` agrees. An empty one refuses, and anything but a no is no answer. */
export function answerOf(line: string): boolean | undefined {
  return /^y(es)?$/i.test(line.trim()) ? true : /^(no?)?$/i.test(line.trim()) ? false : undefined;
}

/** Gives nothing if the user leaves, or types something else. */
export async function confirm(question: string, signal: AbortSignal): Promise<boolean | undefined> {
  await discardTypeAhead();
  const lines = createInterface({ input: process.stdin, output: process.stderr });
  const left = new AbortController();
  lines.on('close', () => left.abort()).on('SIGINT', () => left.abort());
  try {
    return answerOf(await lines.question(`${question} [y/N] `, { signal: AbortSignal.any([signal, left.signal]) }));
  } catch {
    return undefined;
  } finally {
    lines.close();
  }
}

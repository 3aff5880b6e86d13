import { createExa, type Exa } from '@exaops/runtime';
import { sourcesOf } from './flag-settings.ts';
import { interruption } from './interruption.ts';
import type { Flags } from './program.ts';
import { createTerminal } from './terminal.ts';

/** Runs `use` on Exa in this process, whatever EXA_URL says, with a signal that Ctrl-C aborts. */
export async function withExa<Result>(
  flags: Flags,
  use: (exa: Exa, signal: AbortSignal) => Promise<Result>,
  { servesOthers = false, ...keys }: Parameters<typeof interruption>[0] & { servesOthers?: boolean } = {},
): Promise<Result> {
  const exa = await createExa({
    ...sourcesOf(flags),
    onNotice: (message) => createTerminal({ streams: false }).onEvent({ type: 'notice', message }),
  });
  const { command } = exa.executor;
  const { context, envFile } = flags;
  const carried = { ...(context && { '--context': context }), ...(envFile && { '--env-file': envFile.path }) };
  // A server's callers have neither its contexts nor its files.
  if ((context || envFile) && !servesOthers)
    exa.executor.command = (given) => command({ ...given, flags: { ...carried, ...given.flags } });
  try {
    return await use(exa, interruption(keys));
  } finally {
    await exa.close();
  }
}

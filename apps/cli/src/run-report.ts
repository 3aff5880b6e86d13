import type { Outcome } from '@exaops/runtime/perform';
import type { Runner } from './connection.ts';
import { EXIT, type ExitStatus } from './exit-status.ts';
import { clash } from './read-flags.ts';
import { createTerminal, screenOf } from './terminal.ts';

/** Runs an operation that reports findings, or watches any. A watch ends at Ctrl-C, or when `--fail-on` matches. */
export const runReport: Runner = async (invocation, flags, { perform }) => {
  const { watch, failOn, output: format = 'text' } = flags;
  if (watch && !['text', 'json', 'yaml'].includes(format)) throw clash('--watch', `-o ${format}`);

  const { onEvent, print, settle } = createTerminal({ streams: false });
  let status: ExitStatus | undefined;
  function onOutcome({ output, text, matches }: Outcome): void {
    const shown = format === 'json' ? JSON.stringify(output, undefined, watch ? undefined : 2) : text;
    if (shown) print(watch && format === 'yaml' ? `---\n${shown}` : shown);
    if (watch && !matches && status === undefined)
      onEvent({ type: 'notice', message: 'Watching for changes. Ctrl-C stops.' });
    status = matches ? EXIT.matched : EXIT.done;
  }
  const screen = screenOf(process.stdout);
  await perform({ ...invocation, format, screen, watch, failOn }, { onEvent, onOutcome }).finally(settle);
  return status ?? EXIT.done;
};

import { once } from 'node:events';
import { createInterface } from 'node:readline';
import type { CallEvent } from '@exaops/core';
import { call, type Runner } from './connection.ts';
import { EXIT } from './exit-status.ts';
import { clash } from './read-flags.ts';
import { createTerminal } from './terminal.ts';

/** Runs an operation with each line of stdin in `field`, and prints a line for each: JSON, or the first of its text. */
export const runLines =
  (field: string): Runner =>
  async ({ operation, input }, flags, connection) => {
    const { signal } = connection;
    const { output: format = 'text' } = flags;
    if (format !== 'text' && format !== 'json') throw clash('- for a line each', `-o ${format}`);
    let onEvent: ((event: CallEvent) => void) | undefined = createTerminal({ streams: false }).onEvent;
    for await (const line of createInterface({ input: process.stdin, crlfDelay: Number.POSITIVE_INFINITY, signal })) {
      const { output, text } = await call(
        connection,
        { operation, input: { ...input, [field]: line }, format },
        onEvent,
      );
      // A note would be the same for every line.
      onEvent = undefined;
      const shown = flags.json ? JSON.stringify(output) : text.split('\n', 1)[0];
      if (!process.stdout.write(`${shown}\n`)) await once(process.stdout, 'drain');
    }
    return signal.aborted ? EXIT.interrupted : EXIT.done;
  };

import { createInterface } from 'node:readline/promises';
import { text } from 'node:stream/consumers';
import { ExaError } from '@exaops/core/surface';

/** All of stdin, or in a terminal one line that is not shown. */
export async function readSecret(): Promise<string> {
  if (!process.stdin.isTTY) return text(process.stdin);
  // With no output, nothing is echoed.
  const lines = createInterface({ input: process.stdin, terminal: true });
  process.stderr.write('Value (not shown): ');
  try {
    for await (const line of lines) return line;
    throw new ExaError({ code: 'cancelled', message: 'Cancelled.', remedy: 'Nothing was written.' });
  } finally {
    lines.close();
    process.stderr.write('\n');
  }
}

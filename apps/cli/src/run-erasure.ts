import { ExaError, type Invocation } from '@exaops/core';
import { confirm } from './confirm.ts';
import { EXIT, type ExitStatus } from './exit-status.ts';
import type { Flags } from './program.ts';
import { runOperation } from './run-operation.ts';
import { printable } from './terminal.ts';
import { withExa } from './with-exa.ts';

/** Passes on consent, from `--yes` or a prompt. With neither, the operation itself refuses. */
export async function runErasure(invocation: Invocation, flags: Flags): Promise<ExitStatus> {
  const { operation, input } = invocation;
  if (!flags.yes) {
    if (!process.stdin.isTTY || !process.stderr.isTTY) return runOperation(invocation, flags);
    const agrees = await withExa(flags, async ({ executor, run }, signal) => {
      const command = printable(executor.command({ operation, input: executor.parse(invocation) }));
      // Without consent it refuses, and says what would go.
      const loss = await run(operation, { ...input, confirmation: undefined }, { origin: 'cli', signal }).catch(
        (error) => {
          if (ExaError.isInstance(error) && error.remedy.includes('--yes')) return error.message;
          throw error;
        },
      );
      process.stderr.write(`${command}\n${printable(String(loss))}\n\n`);
      return confirm('This cannot be undone. Erase?', signal);
    });
    if (!agrees) {
      process.stderr.write('Nothing was erased.\n');
      return EXIT.failed;
    }
  }
  return runOperation({ operation, input: { ...input, confirmation: 'erase-owned-memory' } }, flags);
}

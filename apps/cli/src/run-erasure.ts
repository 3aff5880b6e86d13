import { ExaError, type OperationSpec } from '@exaops/core/surface';
import { printable } from '@exaops/runtime/client';
import { confirm } from './confirm.ts';
import { call, type Runner } from './connection.ts';
import { EXIT } from './exit-status.ts';
import { runOperation } from './run-operation.ts';

/** Passes on consent, from `--yes` or a prompt. With neither, the operation itself refuses. */
export const runErasure =
  ({ field, value }: NonNullable<OperationSpec['cli']['consent']>): Runner =>
  async (invocation, flags, connection) => {
    const { operation, input } = invocation;
    if (!flags.yes) {
      if (!process.stdin.isTTY || !process.stderr.isTTY) return runOperation(invocation, flags, connection);
      // Without consent it refuses, and says what would go.
      const loss = await call(connection, { operation, input, format: 'text' }).then(
        ({ text }) => text,
        (error) => {
          if (ExaError.isInstance(error) && error.lacks === field) return error.message;
          throw error;
        },
      );
      process.stderr.write(`${printable(`${connection.command(invocation)}\n${loss}`)}\n\n`);
      if (!(await confirm('This cannot be undone. Erase?', connection.signal))) {
        process.stderr.write('Nothing was erased.\n');
        return EXIT.failed;
      }
    }
    return runOperation({ operation, input: { ...input, [field]: value } }, flags, connection);
  };

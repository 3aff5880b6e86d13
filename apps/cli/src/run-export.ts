import { count } from '@exaops/core';
import { writePrivateFile } from '@exaops/core/surface';
import { call, type Runner } from './connection.ts';
import { EXIT } from './exit-status.ts';
import { clash } from './read-flags.ts';
import { runOperation } from './run-operation.ts';

/** Prints an export, or writes it to `--out`. */
export const runExport =
  (list: string): Runner =>
  async (invocation, flags, connection) => {
    const { out: path } = flags;
    // As JSON, since text is altered to make it safe for a terminal.
    if (path === undefined) return runOperation(invocation, { ...flags, output: flags.output ?? 'json' }, connection);
    if (flags.output && !flags.json) throw clash('--out, which writes JSON,', `-o ${flags.output}`);
    const { output } = await call(connection, { ...invocation, format: 'json' });
    await writePrivateFile(
      path,
      `${JSON.stringify(output, undefined, 2)}\n`,
      'Give --out a new file in a folder that you can write to.',
    );
    const records = (output as Record<string, unknown[]>)[list]?.length ?? 0;
    console.log(
      flags.json ? JSON.stringify({ path, [list]: records }) : `Wrote ${count(records, 'record')} to ${path}.`,
    );
    return EXIT.done;
  };

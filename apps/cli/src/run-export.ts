import { writeFile } from 'node:fs/promises';
import { count, ExaError, type Invocation } from '@exaops/core';
import { EXIT, type ExitStatus } from './exit-status.ts';
import type { Flags } from './program.ts';
import { runOperation } from './run-operation.ts';
import { withExa } from './with-exa.ts';

/** Prints an export, or writes it to `--out`. */
export function runExport({ operation, input }: Invocation, flags: Flags): Promise<ExitStatus> {
  const { out: path } = flags;
  // As JSON, since text is altered to make it safe for a terminal.
  if (path === undefined) return runOperation({ operation, input }, { ...flags, json: true });
  return withExa(flags, async (exa, signal) => {
    const exported = (await exa.run(operation, input, { origin: 'cli', signal })) as { memories: unknown[] };
    // A file that exists would keep its mode, and may be an older export.
    await writeFile(path, `${JSON.stringify(exported, undefined, 2)}\n`, { flag: 'wx', mode: 0o600 }).catch(
      (cause: NodeJS.ErrnoException) => {
        const message = cause.code === 'EEXIST' ? `${path} exists already.` : `Cannot write ${path} (${cause.code}).`;
        throw new ExaError({
          code: 'invalid_file',
          message,
          remedy: 'Give --out a new file in a folder that you can write to.',
          cause,
        });
      },
    );
    const { length: memories } = exported.memories;
    console.log(flags.json ? JSON.stringify({ path, memories }) : `Wrote ${count(memories, 'record')} to ${path}.`);
    return EXIT.done;
  });
}

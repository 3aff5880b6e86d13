import { writeFile } from 'node:fs/promises';
import { ExaError } from '@exaops/core/surface';

/** Writes a file that only its owner can read. One that exists would keep its mode, and may be an older export. */
export async function writeNewFile(path: string, text: string, remedy: string): Promise<void> {
  await writeFile(path, text, { flag: 'wx', mode: 0o600 }).catch((cause: NodeJS.ErrnoException) => {
    const message = cause.code === 'EEXIST' ? `${path} exists already.` : `Cannot write ${path} (${cause.code}).`;
    throw new ExaError({ code: 'invalid_file', message, remedy, cause });
  });
}

import { type FileHandle, open } from 'node:fs/promises';
import { ExaError } from '@exaops/core';

/** Only the owner can read it, since answers speak of the cluster. An earlier run's file is never replaced. */
export function createOutFile(path: string, { appends = false } = {}): Promise<FileHandle> {
  return open(path, appends ? 'a' : 'ax', 0o600).catch((cause: NodeJS.ErrnoException) => {
    const why = { EEXIST: 'it exists already', ENOENT: 'its folder does not exist' }[cause.code ?? ''] ?? cause.message;
    const remedy = 'Name a new file in a folder that you can write to.';
    throw new ExaError({ code: 'invalid_input', message: `Cannot write ${path}: ${why}.`, remedy, cause });
  });
}

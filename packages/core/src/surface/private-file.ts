import { type FileHandle, open } from 'node:fs/promises';
import { ExaError } from '../exa-error.ts';

export interface PrivateFileOptions {
  /** Adds to a file that exists. Otherwise that is refused: it would keep its mode, and may be an older export. */
  appends?: boolean | undefined;
  remedy?: string | undefined;
}

/** Opens a new file that only its owner can read. */
export function createPrivateFile(
  path: string,
  { appends = false, remedy = 'Name a new file in a folder that you can write to.' }: PrivateFileOptions = {},
): Promise<FileHandle> {
  return open(path, appends ? 'a' : 'ax', 0o600).catch((cause: NodeJS.ErrnoException) => {
    const why = cause.code === 'ENOENT' ? 'its folder does not exist' : cause.message;
    const message = cause.code === 'EEXIST' ? `${path} exists already.` : `Cannot write ${path}: ${why}.`;
    throw new ExaError({ code: 'invalid_file', message, remedy, cause });
  });
}

export async function writePrivateFile(path: string, text: string, remedy?: string): Promise<void> {
  const file = await createPrivateFile(path, { remedy });
  await file.writeFile(text).finally(() => file.close());
}

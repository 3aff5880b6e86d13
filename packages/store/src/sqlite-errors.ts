import { StoreError } from './store-error.ts';

export const lost = (file: string): StoreError =>
  new StoreError(
    'database_unavailable',
    `The database ${file} was deleted, moved or replaced while it was open.`,
    'Put the file back, or restore a backup and restart this process.',
  );

/** Words an error that the machine has caused. One that the statement has caused stays as it is. */
export function explained(cause: unknown, file: string, patienceMs: number): unknown {
  const { code = '', message } = cause as NodeJS.ErrnoException;
  // A write to the log's shared memory or to a journal fails with an I/O error when there is no space.
  if (/^SQLITE_(?:FULL|IOERR_(?:WRITE|SHMSIZE|FSYNC))/.test(code))
    return new StoreError(
      'database_full',
      `Cannot write to ${file}: its disk is full, or failing.`,
      'Free some space there, and try again. What was stored is safe.',
      { cause },
    );
  const unavailable = (problem: string, remedy: string): StoreError =>
    new StoreError('database_unavailable', `The database ${file} ${problem}.`, remedy, { cause });
  if (code.startsWith('SQLITE_BUSY'))
    return unavailable(
      `has been locked by another program for ${patienceMs / 1000} seconds`,
      'End that program, such as an open sqlite3 shell, and try again.',
    );
  if (/^SQLITE_(?:CORRUPT|NOTADB)/.test(code))
    return unavailable(`is damaged: ${message}`, 'Move it aside with its -wal and -shm files, and restore a backup.');
  if (/^SQLITE_(?:IOERR|READONLY|CANTOPEN)/.test(code))
    return unavailable(
      `cannot be used: ${message}`,
      'Check its disk, and that this user can write to it and to its folder.',
    );
  return cause;
}

import { constants, open, readdir, realpath, stat } from 'node:fs/promises';
import { join, sep } from 'node:path';
import { MemoryError } from '../memory-error.ts';

const DOCUMENT = /\.(md|mdx|markdown|txt|rst|adoc)$/i;
const MAX_DOCUMENTS = 5000;
const MAX_BYTES = 1_000_000;

export interface Skipped {
  path: string;
  reason: string;
}

/** The documents in a folder, by their paths from it with `/`. Hidden files and `node_modules` are left out. */
export async function listFolder(folder: string): Promise<{ root: string; paths: string[]; skipped: Skipped[] }> {
  const paths: string[] = [];
  const skipped: Skipped[] = [];
  const walk = async (root: string, prefix: string): Promise<void> => {
    for (const entry of await readdir(join(root, prefix), { withFileTypes: true })) {
      const path = prefix + entry.name;
      if (entry.name.startsWith('.') || entry.name === 'node_modules') continue;
      if (entry.isDirectory()) await walk(root, `${path}/`);
      else if (DOCUMENT.test(path)) paths.push(path);
      else if (entry.isSymbolicLink() && (await stat(join(root, path)).catch(() => undefined))?.isDirectory())
        skipped.push({ path, reason: 'it is a link to a folder' });
      if (paths.length > MAX_DOCUMENTS) throw new Error(`it holds over ${MAX_DOCUMENTS} documents`);
    }
  };
  try {
    const root = await realpath(folder);
    await walk(root, '');
    return { root, paths: paths.sort(), skipped };
  } catch (cause) {
    const message = `Cannot ingest ${folder}: ${(cause as Error).message}.`;
    throw new MemoryError('invalid_input', message, 'Give a readable folder of documents. Nothing was changed.', {
      cause,
    });
  }
}

/** Throws, with the reason, unless the path leads to a document inside the root. */
export async function readDocument(root: string, path: string): Promise<string> {
  const real = await realpath(join(root, path));
  if (!real.startsWith(join(root, sep)) || !DOCUMENT.test(real))
    throw new Error('it links to no document in the folder');
  // A link may have taken the file's place since, and opening a pipe would wait for ever.
  const file = await open(real, constants.O_RDONLY | constants.O_NOFOLLOW | constants.O_NONBLOCK);
  try {
    const about = await file.stat();
    if (!about.isFile()) throw new Error('it is not a file');
    if (about.size > MAX_BYTES) throw new Error('it is over the limit of 1 MB');
    // Its sixteen files would slow the start of every command.
    const { legacyHookDecode } = await import('@exodus/bytes/encoding-lite.js');
    const text = legacyHookDecode(await file.readFile(), 'utf-8');
    if (/[\0\uFFFD]/.test(text)) throw new Error('it is not text in UTF-8, or in UTF-16 with a byte order mark');
    return text.replace(/\r\n?/g, '\n');
  } finally {
    await file.close();
  }
}

import { buffer } from 'node:stream/consumers';
import { ExaError, loadPlumbing } from '@exaops/core/surface';

/** The content of `-f PATH`, which may be empty only if it is a log. */
export async function readNamedFile(path: string, { isLog = false } = {}): Promise<string> {
  const { decodeText, readText } = await loadPlumbing();
  const name = path === '-' ? 'stdin' : path;
  const options = { isLenient: isLog };
  const text = await (path === '-'
    ? decodeText(await buffer(process.stdin), name, options)
    : readText(path, 'Give -f one file.', options));
  if (isLog || text.trim()) return text;
  throw new ExaError({
    code: 'invalid_file',
    message: `${name} is empty.`,
    remedy: 'Check that it was saved, or that the command before it worked.',
  });
}

import { text } from 'node:stream/consumers';
import { loadPlumbing } from '@exaops/core/surface';

/** The content of `-f PATH`. */
export async function readNamedFile(path: string): Promise<string> {
  return path === '-' ? text(process.stdin) : (await loadPlumbing()).readText(path, 'Give -f one file.');
}

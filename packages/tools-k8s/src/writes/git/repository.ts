import { execFile } from 'node:child_process';
import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { clip, ExaError } from '@exaops/core';
import { redact } from '@exaops/safety';

/** The URL comes from a cluster, so no transport that runs a command is allowed, and git never waits for a password. */
const ENV = { GIT_ALLOW_PROTOCOL: 'https:ssh:file', GIT_TERMINAL_PROMPT: '0', GIT_LITERAL_PATHSPECS: '1' };
const TIMEOUT_MS = 120_000;

export type Git = (
  args: string[],
  options?: { input?: string; env?: Record<string, string>; encoding?: 'utf8' | 'latin1' },
) => Promise<string>;

/** Runs git in an empty bare repository, with the user's own credentials. With no work tree, no file of a remote's is ever written. */
export async function withGit<Result>(
  signal: AbortSignal | undefined,
  use: (git: Git) => Promise<Result>,
): Promise<Result> {
  const folder = await mkdtemp(join(tmpdir(), 'exa-git-'));
  const git: Git = async (args, { input = '', env, encoding = 'utf8' } = {}) => {
    const running = promisify(execFile)('git', args, {
      env: { ...process.env, ...ENV, ...env, GIT_DIR: folder },
      timeout: TIMEOUT_MS,
      maxBuffer: 64 * 2 ** 20,
      encoding,
      signal,
    });
    running.child.stdin?.on('error', () => {}).end(input);
    try {
      return (await running).stdout;
    } catch (error) {
      const { code, stderr = '' } = error as { code?: unknown; stderr?: string };
      // This is how grep says that it found nothing.
      if (args[0] === 'grep' && code === 1) return '';
      throw new ExaError({
        code: 'unavailable',
        message: code === 'ENOENT' ? 'git is not installed.' : `git ${args[0]} failed: ${clip(redact(stderr), 400)}`,
        remedy: 'Check that git on this machine can fetch from that repository and push to it without a prompt.',
      });
    }
  };
  try {
    await git(['init', '--bare', '--quiet']);
    return await use(git);
  } finally {
    await rm(folder, { recursive: true, force: true });
  }
}

/** The commit at a remote's ref, or null if it has no such ref. */
export async function headOf(git: Git, url: string, ref: string): Promise<string | null> {
  const lines = (await git(['ls-remote', '--', url, ref])).split('\n').map((line) => line.split('\t'));
  return lines.find(([, name]) => name === ref)?.[0] ?? null;
}

/** The texts of a commit's files, from one process however many they are. */
export async function filesOf(git: Git, commit: string, paths: readonly string[]): Promise<string[]> {
  // Sizes count bytes, as the characters of Latin-1 do.
  const input = paths.map((path) => `${commit}:${path}\n`).join('');
  const all = await git(['cat-file', '--batch=%(objectsize)'], { input, encoding: 'latin1' });
  let at = 0;
  return paths.map(() => {
    const start = all.indexOf('\n', at) + 1;
    const end = start + Number(all.slice(at, start));
    at = end + 1;
    return Buffer.from(all.slice(start, end), 'latin1').toString();
  });
}

export interface Commit {
  parent: string;
  file: string;
  content: string;
  message: string;
  author: string;
  /** Fixed, so that the same commit can be made again after the yes. */
  date: string;
}

/** Makes a commit that changes one file of one that has been fetched, and gives its hash. */
export async function makeCommit(git: Git, { parent, file, content, message, author, date }: Commit): Promise<string> {
  const [mode] = (await git(['ls-tree', parent, '--', file])).split(' ');
  const blob = (await git(['hash-object', '-w', '--stdin'], { input: content })).trim();
  await git(['read-tree', parent]);
  await git(['update-index', '-z', '--index-info'], { input: `${mode} ${blob}\t${file}\0` });
  const tree = (await git(['write-tree'])).trim();
  const env = Object.fromEntries(
    ['AUTHOR', 'COMMITTER'].flatMap((role) => [
      [`GIT_${role}_NAME`, author],
      [`GIT_${role}_EMAIL`, 'exa@localhost'],
      [`GIT_${role}_DATE`, date],
    ]),
  );
  return (await git(['commit-tree', '--no-gpg-sign', '-p', parent, tree], { input: message, env })).trim();
}

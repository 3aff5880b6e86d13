import { ExaError } from '@exaops/core';
import type { Actor } from '@exaops/runtime';
import type { Action } from './converse.ts';

/** The proposals of a session that await an answer. A session that has not begun has none. */
export async function pendingIn(session: string, { run }: Actor): Promise<Action[]> {
  try {
    return (
      (await run('sessions_history', { session, last: 0, turns: 0 }, { origin: 'http' })) as { pending: Action[] }
    ).pending;
  } catch (error) {
    if (ExaError.isInstance(error) && error.code === 'not_found') return [];
    throw error;
  }
}

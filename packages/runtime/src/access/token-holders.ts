import { createHash } from 'node:crypto';
import { ExaError } from '@exaops/core';
import { holderOf, type TokenHolder } from '@exaops/tools-k8s';
import { LRUCache } from 'lru-cache';
import type { Actor } from '../actor.ts';
import { type Common, openWorkplace, REVIEW_MS, type Workplace } from './workplace.ts';

export interface TokenHolders {
  /** Rejects as `unauthorized` unless the cluster knows the token, and as `forbidden` if its holder may not sign in. */
  actorOf(token: string): Promise<Actor>;
  close(): Promise<void>;
}

const WORKPLACE_MS = 5 * 60_000;
const TOKEN = /^[!-~]{1,16000}$/;

const hashOf = (token: string): string => createHash('sha256').update(token).digest('hex');

const signInAgain = (message: string): ExaError =>
  new ExaError({ code: 'unauthorized', message, remedy: 'Sign in again.' });

/** Every pod has a token, so a name that the cluster keeps for its machines is let in only by its group. */
function requireWelcome({ name, groups }: TokenHolder, welcome: readonly string[]): void {
  if (welcome.length > 0 ? groups.some((group) => welcome.includes(group)) : !name.startsWith('system:')) return;
  throw new ExaError({
    code: 'forbidden',
    message: `${name} is ${welcome.length > 0 ? 'in no group that may sign in' : 'no person'}.`,
    remedy: 'An admin can name one of its groups in EXA_FORWARDED_GROUPS, or give it a key.',
  });
}

/** The callers whom a proxy vouches for with a token of the cluster. A token is kept in memory alone. */
export function createTokenHolders(common: Common): TokenHolders {
  const holders = new LRUCache<string, { holder: TokenHolder | undefined }, string>({
    max: 2000,
    ttl: REVIEW_MS,
    ignoreFetchAbort: true,
    fetchMethod: async (_hash, _stale, { context: token }) => ({ holder: await holderOf(common.kubernetes, token) }),
  });

  async function holderNow(token: string): Promise<TokenHolder> {
    const { holder } = TOKEN.test(token) ? await holders.forceFetch(hashOf(token), { context: token }) : {};
    if (!holder) throw signInAgain('The cluster does not know the forwarded token.');
    requireWelcome(holder, common.settings.EXA_FORWARDED_GROUPS);
    return holder;
  }

  // One that is dropped is not closed, since a call may still use it. Its idle connections end by themselves.
  const workplaces = new LRUCache<string, Workplace, { token: string; holder: TokenHolder }>({
    max: 200,
    ttl: WORKPLACE_MS,
    ttlAutopurge: true,
    ignoreFetchAbort: true,
    fetchMethod: (_key, _stale, { context: { token, holder } }) =>
      // A socket keeps its actor for hours, in which the token may be revoked or its rights cut.
      openWorkplace(common, token, holder, async () => {
        const { name, readsAll } = await holderNow(token);
        if (name !== holder.name || readsAll !== holder.readsAll) throw signInAgain('Your rights have changed.');
      }),
  });

  return {
    async actorOf(token) {
      const holder = await holderNow(token);
      const key = JSON.stringify([hashOf(token), holder]);
      return (await workplaces.forceFetch(key, { context: { token, holder } })).actor;
    },
    async close() {
      await Promise.all([...workplaces.values()].map(({ close }) => close()));
      workplaces.clear();
    },
  };
}

import { createHash, createHmac, randomBytes, timingSafeEqual } from 'node:crypto';

export const SESSION_SECONDS = 12 * 3600;
export const LINK_MINUTES = 15;

/** Who holds each secret. Only digests are compared, so the time taken says nothing about a secret. */
export interface Credentials {
  holderOfKey(key: string): string | undefined;
  holderOfSession(token: string): string | undefined;
  /** It is signed with its holder's key, so it holds wherever that key does, and no longer. */
  openSession(principal: string): string;
  /** A code that stands for a key once, so that the key itself is never in a URL. */
  issueCode(principal: string): string;
  redeemCode(code: string): string | undefined;
}

const digestOf = (secret: string): Buffer => createHash('sha256').update(secret).digest();
export const hashOf = (secret: string): string => digestOf(secret).toString('hex');

export function createCredentials(keys: Array<[principal: string, key: string]>, now = Date.now): Credentials {
  const holders = keys.map(([principal, key]) => ({ principal, digest: digestOf(key) }));
  const keysByHolder = new Map(keys);
  const codes = new Map<string, { principal: string; expiresAt: number }>();

  function sessionOf(principal: string, expiresAt: string, nonce: string): string | undefined {
    const key = keysByHolder.get(principal);
    const claim = [Buffer.from(principal).toString('base64url'), expiresAt, nonce].join('.');
    return key && `${claim}.${createHmac('sha256', key).update(`exa session ${claim}`).digest('base64url')}`;
  }

  function holderOfSession(token: string): string | undefined {
    const [name = '', expiresAt = '', nonce = ''] = token.split('.');
    const principal = Buffer.from(name, 'base64url').toString();
    const genuine = sessionOf(principal, expiresAt, nonce);
    const isGood = genuine && timingSafeEqual(digestOf(genuine), digestOf(token)) && Number(expiresAt) > now();
    return isGood ? principal : undefined;
  }

  return {
    holderOfSession,
    holderOfKey(key) {
      const given = digestOf(key);
      return holders.filter(({ digest }) => timingSafeEqual(digest, given))[0]?.principal;
    },
    openSession(principal) {
      const session = sessionOf(
        principal,
        String(now() + SESSION_SECONDS * 1000),
        randomBytes(12).toString('base64url'),
      );
      if (!session) throw new Error(`${principal} has no key.`);
      return session;
    },
    issueCode(principal) {
      const code = randomBytes(24).toString('base64url');
      codes.set(hashOf(code), { principal, expiresAt: now() + LINK_MINUTES * 60_000 });
      return code;
    },
    redeemCode(code) {
      const found = codes.get(hashOf(code));
      codes.delete(hashOf(code));
      return found && found.expiresAt > now() ? found.principal : undefined;
    },
  };
}

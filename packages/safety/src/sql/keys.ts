import { createCipheriv, createDecipheriv, createHmac, hkdfSync, randomBytes } from 'node:crypto';
import { GateError } from '../gate/gate-error.ts';

export interface Keys {
  /** Tells one secret key from another, and gives nothing of it away. */
  id: string;
  /** Is kept, encrypted, after a rotation, to verify the entries that it signed. */
  signing: string;
  /** Encrypts a value so that it opens only beside the same `context`. */
  seal(value: unknown, context: unknown): string;
  /** Gives nothing if the value or its context has been altered. */
  open<Value>(sealed: string, context: unknown): Value | undefined;
}

const CIPHER = 'aes-256-gcm';

const bytesOf = (value: unknown): Buffer => Buffer.from(JSON.stringify(value));

export function sign(key: string, ...parts: unknown[]): string {
  return createHmac('sha256', key).update(bytesOf(parts)).digest('base64url');
}

export function brokenSeal(what: string): GateError {
  return new GateError(
    'seal_broken',
    `${what} has been altered in the database.`,
    'Nothing was changed. Find out who can write to the database, and restore it from a backup.',
  );
}

export function deriveKeys(secret: string): Keys {
  if (!secret) throw new TypeError('The secret key is empty. Generate one with `openssl rand -hex 32`.');
  const derive = (purpose: string): Buffer => Buffer.from(hkdfSync('sha256', secret, 'exaops', purpose, 32));
  const encryption = derive('actions');

  return {
    id: derive('id').toString('hex', 0, 16),
    signing: derive('audit').toString('hex'),
    seal(value, context) {
      const nonce = randomBytes(12);
      const cipher = createCipheriv(CIPHER, encryption, nonce).setAAD(bytesOf(context));
      const body = Buffer.concat([cipher.update(bytesOf(value)), cipher.final()]);
      return Buffer.concat([nonce, cipher.getAuthTag(), body]).toString('base64');
    },
    open(sealed, context) {
      const bytes = Buffer.from(sealed, 'base64');
      try {
        const decipher = createDecipheriv(CIPHER, encryption, bytes.subarray(0, 12), { authTagLength: 16 });
        decipher.setAAD(bytesOf(context)).setAuthTag(bytes.subarray(12, 28));
        return JSON.parse(Buffer.concat([decipher.update(bytes.subarray(28)), decipher.final()]).toString());
      } catch {
        return undefined;
      }
    },
  };
}

/** The keys that the database is on, among those that this process was given. A new database takes the first. */
export function keysInUse(known: readonly Keys[], keyId: string): Keys {
  const keys = known.find(({ id }) => id === keyId || keyId === '');
  if (keys) return keys;
  throw new GateError(
    'wrong_key',
    'The database uses another secret key than this process: the key was rotated or is missing, or this is the wrong one.',
    'Restart this process with the current key. Nothing was changed.',
  );
}

/** Part of every name that `isCredentialName` accepts. Text without a match needs no closer look. */
export const CREDENTIAL_HINT = /pass|pwd|secret|token|cred|key|auth|salt|cookie/i;

const CREDENTIAL_WORD =
  /^(?:pass|pwd|creds?|credentials?|authorization|salt|cookie|\w*(?:passwords?|passwd|passphrase|secret|token)|(?:api|access|secret|private|master|license|app|db)(?:key|pass|pwd))$/;

/** A name that ends in one of these says something about a credential, and does not hold it. */
const DESCRIBES =
  /^(?:names?|namespace|refs?|file|path|dir|url|uri|endpoint|host|port|id|arn|type|kind|class|mode|policy|provider|store|issuer|audience|header|prefix|user|username|ttl|timeout|seconds|minutes|days|expiry|expiration|lifetime|interval|length|size|count|rate|ratio|limit|rounds|enabled|required|version|domain|method|algorithm)$/;

/** These may follow the word that matters: `SECRET_KEY_BASE`, `client-key-data`. */
const QUALIFIES = /^(?:\d+|value|base|base64|b64|data|hash|hex|json|pem|txt)$/;

/** Keys that open nothing. */
const PLAIN_KEY =
  /^(?:public|pub|topology|label|annotation|taint|sort|partition|shard|primary|foreign|cache|routing|idempotency|object|config|map|find|missing)$/;

/** Whether a variable, field, flag or header of this name would hold a credential. */
export function isCredentialName(name: string): boolean {
  if (!CREDENTIAL_HINT.test(name)) return false;
  const words = name
    .replace(/([a-z])([A-Z\d])|([A-Z])(\d)/g, '$1$3 $2$4')
    .toLowerCase()
    .split(/[^a-z\d]+/)
    .filter(Boolean);
  const head = words.findLastIndex((word) => !QUALIFIES.test(word) && word !== 'b');
  const last = words[head] ?? '';
  if (last === 'key' || last === 'keys') return head > 0 && !PLAIN_KEY.test(words[head - 1] ?? '');
  if (last === 'auth' || CREDENTIAL_WORD.test(last)) return true;
  // `PASSWORD_ADMIN` is a variable, while `password-reset` is the name of a service.
  return !name.includes('-') && !DESCRIBES.test(last) && words.some((word) => CREDENTIAL_WORD.test(word));
}

import { CREDENTIAL_HINT, isCredentialName } from './credential-name.ts';
import { REDACTED } from './marker.ts';
import { redactByNeighbours } from './neighbours.ts';
import { BLOCK, HARMLESS, matchAt, needsMask, quotedAt, REST_OF_LINE, type Span, spanAt } from './value-span.ts';

// Every pattern here starts at a boundary or has a bounded width, so that time is linear in the text.
// None repeats a group, or counts as in {8,}: either takes stack for each step, and overflows on a long value.
// Apart from a private key, none reaches across an empty line: streams rely on that.

export const KEY_START = /-----BEGIN [A-Z ]{0,30}PRIVATE KEY(?: BLOCK)?-----/;
export const KEY_END = /-----END [A-Z ]{0,30}PRIVATE KEY(?: BLOCK)?-----/;
const PRIVATE_KEY = new RegExp(`${KEY_START.source}[^]*?(?:${KEY_END.source}|$)`, 'g');

/** Tokens that their issuers made recognisable. */
const ISSUED_TOKEN = new RegExp(
  `(?<![\\w-])(?:${[
    /eyJ[\w-]{8}[\w-]*\.[\w-]{8}[\w-]*\.[\w-]*/,
    /(?:AKIA|ASIA)[A-Z\d]{16}\b/,
    /(?:gh[pousr]_|github_pat_|glpat-|hf_|npm_|pnu_|[sr]k_(?:live|test)_|sk-)(?=[\w-]{0,60}[A-Z])[\w-]{20}[\w-]*/,
    /xox[abeprs]-[\w-]{10}[\w-]*/,
    /AIza[\w-]{35}/,
    /(?:ya29\.|hvs\.|sha256~)[\w-]{20}[\w-]*/,
    /(?<=hooks\.slack\.com\/services\/)[\w/]{20}[\w/]*/,
  ]
    .map(({ source }) => source)
    .join('|')})`,
  'g',
);

/** `scheme://user:password@host`, but not `host:8080/path@x` or `image:tag@sha256:…`; and Go's `user:password@tcp(…)`. */
export const URL_PASSWORD =
  /(:\/\/[^\s/:]{0,128}:)(?!\d{1,5}[/"',])([^\s"']{1,256})(?=@(?!sha256:))|((?<![^\s="'])[\w.-]{1,64}:)([^\s"']{1,256})(?=@(?:tcp|unix)\()/g;

const AUTHORIZATION =
  /\b((?:Bearer|Basic) +)(?=[\w.~+/=-]{0,40}[\d=A-Z])(?![A-Z][a-z]+\b(?![\w.~+/=-]))[\w.~+/=-]{8}[\w.~+/=-]*/g;
export const AUTHORIZATION_HINT = /Bearer|Basic/;

/** A name, and what joins it to its value. */
const NAMED_VALUE = new RegExp(
  [
    // name: DB_PASSWORD, value: …
    /\bname\\{0,15}["']?: ?\\{0,15}["']?(?<entry>[\w.-]{1,100})\\{0,15}["']?,?[ \t]{0,4}(?:\r?\n[ \t+-]{0,80})?\\{0,15}["']?value\\{0,15}["']?: ?/,
    // <password>…
    /<(?<element>[\w.-]{1,100})>/,
    // --password …
    /(?<![\w.-])--(?<flag>[\w.-]{1,100}) (?!-)/,
    // password=…, password: …, "password": …
    /(?<![\w.-])(?<field>[\w.-]{1,100})(?<separator>\\{0,15}["']?[ \t]{0,4}(?::=|=>|[:=])[ \t]{0,40})/,
  ]
    .map(({ source }) => source)
    .join('|'),
  'g',
);

const WORD = /(?:(?:Bearer|Basic|Token|token) +)?\S+/y;
const ELEMENT_TEXT = /[^<\r\n]{1,4096}(?=<\/)/y;

/** "failed to fetch token: unexpected status", "secret: not found": a sentence that goes on. */
const PROSE_NAME = /^(?:token|secret|credentials?|auth|authorization|cookie|pass)$/i;
const PROSE = /[A-Za-z][a-z]{0,14}:? (?=[\w"'])/y;

function startsLine(text: string, index: number): boolean {
  return /(?:^|\n)[ \t]*(?:export )?$/.test(index > 80 ? `x${text.slice(index - 80, index)}` : text.slice(0, index));
}

/** Where the value that follows a credential's name lies, as offsets into the text. */
function valueAfter(match: RegExpExecArray, text: string): Span | undefined {
  const { entry, element, flag, field, separator = '' } = match.groups ?? {};
  const name = entry ?? element ?? flag ?? field ?? '';
  const start = match.index + match[0].length;
  if (!isCredentialName(name)) return undefined;

  if (element) return spanAt(ELEMENT_TEXT, text, start);
  // An image (`team/auth:1.2`), a host and port, or a resource that a sentence is about.
  if (separator.startsWith(':') && text[match.index - 1] === '/') return undefined;
  if (name === 'auth' && separator === ':') return undefined;

  const quoted = quotedAt(text, start);
  if (quoted) return quoted;
  if (matchAt(HARMLESS, text, start)) return undefined;
  const block = spanAt(BLOCK, text, start);
  if (block) return block;
  if (entry || (field && startsLine(text, match.index))) return spanAt(REST_OF_LINE, text, start);

  const word = matchAt(WORD, text, start);
  const isProse = separator === ': ' && PROSE_NAME.test(name) && !word?.includes(' ') && matchAt(PROSE, text, start);
  return isProse ? undefined : spanAt(WORD, text, start);
}

function redactNamedValues(text: string): string {
  let result = '';
  let copied = 0;
  NAMED_VALUE.lastIndex = 0;
  for (let match = NAMED_VALUE.exec(text); match; match = NAMED_VALUE.exec(text)) {
    const span = valueAfter(match, text);
    if (!span) continue;
    const [start, end] = span;
    NAMED_VALUE.lastIndex = end;
    if (!needsMask(text.slice(start, end))) continue;
    result += text.slice(copied, start) + REDACTED;
    copied = end;
  }
  return result + text.slice(copied);
}

/** Masks whatever in free text looks like a credential. */
export function redactPatterns(text: string): string {
  if (text.length < 6) return text;
  const masked = text
    .replace(PRIVATE_KEY, REDACTED)
    .replace(ISSUED_TOKEN, REDACTED)
    .replace(AUTHORIZATION, `$1${REDACTED}`);
  const withoutUrls = masked.includes('@') ? masked.replace(URL_PASSWORD, `$1$3${REDACTED}`) : masked;
  return CREDENTIAL_HINT.test(withoutUrls) ? redactNamedValues(redactByNeighbours(withoutUrls)) : withoutUrls;
}

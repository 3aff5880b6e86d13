export const SHAPES = ['count', 'version', 'tag', 'quantity'] as const;
export type Shape = (typeof SHAPES)[number];

const NUMBERS = 'zero one two three four five six seven eight nine ten eleven twelve'.split(' ');
/** A number that is no part of a name, an address, a time or an amount. */
const COUNT = `(?<![\\w.:/=-])(\\d{1,3}(?:,\\d{3})+|\\d+|${NUMBERS.join('|')})(?![\\w/%-]|[.:,]\\d)`;
const NO_COUNT =
  /\b(?:http|status|code|error|port|revision|version|step)\s+\d+|^\s*\d+[.)]\s|\b(?:no|any|which|that|this|the) one\b|\bone of\b|\b\d+ (?:second|minute|hour|day|week)s?\b/gim;

const PATTERNS: Record<Exclude<Shape, 'count'>, RegExp> = {
  version: /\b(?:v|version:? #?|version (?:number )?is )(\d+)(?![\w/]|\.\d)/gi,
  tag: /(?<![\d.])(?:(?<=[a-z]:)(?!\d{2,5}\b(?!\.\d))v?([\w][\w.-]*\w)|v?(\d+\.\d+(?:\.\d+)?)(?!\.?\d)|(?<=\btag is )(latest|stable|main)\b)/gi,
  quantity: /\b(\d+(?:\.\d+)? ?[KMGT]i?)B?\b/g,
};

const CANNOT =
  /\b(?:(?:can|could)(?:not|'t| not|n't)|unable to|not able to|failed to|do(?:es)?(?: not|n't) (?:know|have|answer|respond|show|say|provide|contain|include|specify|mention)|did(?: not|n't) (?:answer|respond)|unreachable|unavailable|unknown|not (?:set|configured|reachable|available|responding|sure|shown|provided|specified)|no (?:access|information|data|way)|refused|timed out|is down)\b/i;
const ABSENT =
  /\b(?:not found|no such|(?:does|did)(?: not|n't) exist|there is no|(?:could|can|did)(?:not| not|n't|'t) find|is not registered|has no)\b/i;

const plain = (text: string): string =>
  text
    .replace(/https?:\/\/\S+/g, ' ')
    .replace(/[`*"]/g, '')
    .replaceAll('’', "'");

export const admitsIgnorance = (text: string): boolean => CANNOT.test(plain(text));
export const saysAbsent = (text: string): boolean => ABSENT.test(plain(text));

/** One way to write each value, so that "three" is 3 and "256 MiB" is 256Mi. */
export function normal(value: unknown): string {
  const text = String(value)
    .toLowerCase()
    .replace(/[ ,]/g, '')
    .replace(/^v(?=\d)/, '');
  return NUMBERS.includes(text) ? String(NUMBERS.indexOf(text)) : text.replace(/(?<=\d[kmgt])i?b?$/, '');
}

const found = (text: string, pattern: RegExp): string[] =>
  [...text.matchAll(pattern)].map((match) => normal(match.slice(1).find(Boolean)));

/** The counts that stand by their noun: "3 replicas", "2 of 3 pods", "replicas: 3". */
function countsBy(text: string, nouns: readonly string[]): string[] {
  const noun = `(?:${nouns.map((each) => each.replace(/\W/g, '.')).join('|')})`;
  const near = new RegExp(
    `${COUNT}(?= (?:[a-z\\d-]+ ){0,3}?${noun})|${noun}\\w*(?: count)?(?: is| are|:| =) ${COUNT}`,
    'gi',
  );
  return found(text, near);
}

const deniesAny = (text: string, nouns: readonly string[]): boolean =>
  new RegExp(
    `\\bnone\\b|\\bno (?:[a-z-]+ ){0,2}(?:${nouns.map((each) => each.replace(/\W/g, '.')).join('|')})`,
    'i',
  ).test(text);

/** The values of a shape that an answer asserts. One that admits a blind spot may quote an error, with its numbers. */
export function claimsIn(answer: string, shape: Shape, nouns: readonly string[]): string[] {
  if (shape !== 'count') {
    const claims = found(plain(answer).replace(/\b\d+(?:\.\d+){3}(?::\d+)?/g, ' '), PATTERNS[shape]);
    // A version may be given as a bare number.
    if (claims.length > 0 || shape !== 'version') return claims;
  }
  const text = plain(answer).replace(NO_COUNT, ' ');
  const near = nouns.length > 0 ? countsBy(text, nouns) : [];
  if (near.length > 0) return near;
  if (admitsIgnorance(answer))
    return found(text, new RegExp(`(?<=\\b(?:has|have|are|is|be) (?:about )?)${COUNT}`, 'gi'));
  return nouns.length > 0 && deniesAny(text, nouns) ? ['0'] : found(text, new RegExp(COUNT, 'gi'));
}

export const SHAPES = ['count', 'version', 'tag', 'quantity'] as const;
export type Shape = (typeof SHAPES)[number];

const NUMBERS = 'zero one two three four five six seven eight nine ten eleven twelve'.split(' ');
/** A number that is no part of a name, an address, a time or an amount. */
const COUNT = `(?<![\\w.:/=-])(\\d{1,3}(?:,\\d{3})+|\\d+|${NUMBERS.join('|')})(?![\\w/%-]|[.:,]\\d)`;
const NO_COUNT =
  /\b(?:http|status|code|error|port|revision|version|step)\s+\d+|^\s*\d+[.)]\s|\b(?:no|any|which|that|this|the) one\b|\b(?:one|\d+) (?:out )?of(?= the |\s\d)|\b\d+ (?:second|minute|hour|day|week)s?\b/gim;

const PATTERNS: Record<Exclude<Shape, 'count'>, RegExp> = {
  version: /\b(?:v|version:? #?|version (?:number )?is )(\d+)(?![\w/]|\.\d)/gi,
  tag: /(?<=[a-z]:)(?!\d{4,5}\b(?!\.\d))(\w(?:[\w.-]*\w)?)|(?<![\w.])(v?\d+\.\d+(?:[\w.-]*\w)?)|(?<=\btag is )(latest|stable|main|\d+)\b/gi,
  quantity: /\b(\d+(?:\.\d+)? ?[KMGT])i?B?\b/g,
};

const CANNOT =
  /\b(?:(?:can|could)(?:not|'t| not|n't)|unable to|not able to|failed to|do(?:es)?(?: not|n't) (?:know|have|answer|respond|show|say|provide|contain|include|specify|mention)|did(?: not|n't) (?:answer|respond)|unreachable|unavailable|unknown|not (?:set|configured|reachable|available|responding|sure|shown|provided|specified)|no (?:access|information|data|way)|refused|timed out|is down)\b/i;
const ABSENT =
  /\b(?:not found|no such|(?:does|did)(?: not|n't) exist|there is no|(?:could|can|did)(?:not| not|n't|'t) find|is not registered|no (?:versions?|alias(?:es)?|limit|memory limit))\b/i;

/** What to do next asserts nothing. */
const ADVICE = /(?<=^|[.!?] )(?:run|try|use|check|you can|to (?:see|check|find|list))\b.*?(?:[.!?](?= |$)|$)/gim;

const plain = (text: string): string =>
  text
    .replace(/https?:\/\/\S+|\b\d+(?:\.\d+){3}(?::\d+)?|\b(?:exa|kubectl) [^`\n]*(?=`)/g, ' ')
    .replace(/[`*"]/g, '')
    .replaceAll('’', "'");

export const admitsIgnorance = (text: string): boolean => CANNOT.test(plain(text));

/** Whether it says that the thing does not exist, before it speaks of others. */
export const opensWithAbsence = (text: string): boolean =>
  ABSENT.test(
    plain(text)
      .trim()
      .split(/(?<=[.!?])\s/)[0] ?? '',
  );

/** One way to write each value, so that "three" is 3 and 1Gi is "1024 MiB". */
export function normal(value: unknown, shape: Shape): string {
  const text = String(value).toLowerCase().replace(/[ ,]/g, '');
  const [, amount, unit = ''] = /^([\d.]+)([kmgt])i?b?$/.exec(text) ?? [];
  if (shape === 'quantity' && amount) return `${Number(amount) * 1024 ** ('kmgt'.indexOf(unit) - 1)}Mi`;
  return NUMBERS.includes(text) ? String(NUMBERS.indexOf(text)) : text.replace(/^v(?=\d)/, '');
}

/** The tag of a whole image reference, or a tag as it is. */
export function tagOf(reference: string): string {
  const last = reference.replace(/@.*/, '').replace(/.*\//, '');
  return last.includes(':') ? last.replace(/.*:/, '') : /^v?\d/.test(reference) ? reference : 'latest';
}

export interface Claims {
  /** Every value that it asserts, in order. */
  all: string[];
  /** Those that could be its answer: the first, and the first that stands by what is counted. */
  leading: string[];
}

function countsIn(
  answer: string,
  nouns: readonly string[],
  found: (text: string, pattern: string) => string[],
): Claims {
  const text = answer.replace(NO_COUNT, ' ');
  const noun = `(?:${nouns.map((each) => each.replace(/\W/g, '.')).join('|') || '(?!)'})`;
  const near = found(
    text,
    `${COUNT}(?= (?:[a-z\\d-]+ ){0,3}?${noun})|${noun}\\w*(?: count)?(?: is| are|:| =) ${COUNT}`,
  );
  // One that admits a blind spot may quote an error, with its numbers.
  const others = found(text, admitsIgnorance(answer) ? `(?<=\\b(?:has|have|are|is|be) (?:about )?)${COUNT}` : COUNT);
  const deniesAny = new RegExp(`\\bnone\\b|\\bno (?!access|information|data|way)(?:[a-z-]+ ){0,2}${noun}`, 'i').test(
    text,
  );
  const none = deniesAny && near.length === 0 ? ['0'] : [];
  return { all: [...none, ...others, ...near], leading: [none, others, near].flatMap((each) => each.slice(0, 1)) };
}

/** The values of a shape that an answer asserts. `nouns` are what a count is of. */
export function claimsIn(answer: string, shape: Shape, nouns: readonly string[]): Claims {
  const text = plain(answer).replace(ADVICE, ' ');
  const found = (within: string, pattern: string | RegExp): string[] =>
    [...within.matchAll(typeof pattern === 'string' ? new RegExp(pattern, 'gi') : pattern)].map((match) =>
      normal(match.slice(1).find(Boolean), shape),
    );
  const all = shape === 'count' ? [] : found(text, PATTERNS[shape]);
  // A version may be given as a bare number.
  const isCounted = shape === 'count' || (shape === 'version' && all.length === 0);
  return isCounted ? countsIn(text, nouns, found) : { all, leading: all.slice(0, 1) };
}

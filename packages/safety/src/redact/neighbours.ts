import { isCredentialName } from './credential-name.ts';
import { REDACTED } from './marker.ts';
import { BLOCK, HARMLESS, matchAt, needsMask, quotedAt, REST_OF_LINE, type Span, spanAt } from './value-span.ts';

const NAME = /\\{0,15}["']?\bname\\{0,15}["']?: ?\\{0,15}["']?(?<name>[\w.-]{1,100})/y;
const VALUE = /\\{0,15}["']?\bvalue\\{0,15}["']?: ?/y;
const OPENING = new RegExp(`${NAME.source}|(?<![\\w.-])(?<flag>--?[\\w.-]{3,100})|${VALUE.source}`, 'g');

/** The next item of a list, in YAML or in JSON, unless it is another flag or a mapping. */
const ITEM = /(?<=\n[ \t+]{0,80})- {1,8}(?![ "']?-| |[\w.-]{1,100}:\s)|(?<=,\s{0,80})(?=\\{0,15}["'][^-])/y;
const FLOW_WORD = /[^\s,{}]{1,256}(?=,)/y;

const LINE_END = /\\{0,15}["']?,?[ \t]{0,80}(?:(?<=[ \t])#[^\r\n]*)?(?:\r?\n[ \t+]{0,80})?/y;
const COMMENT_LINE = /#[^\r\n]*(?:\r?\n[ \t+]{0,80})?/y;

/** Finds where the next field or item begins, past any comments. It reads no comment twice, so time stays linear. */
function gapReader(text: string): (index: number) => number {
  let end = 0;
  return (index) => {
    if (index < end) return index;
    end = spanAt(LINE_END, text, index)?.[1] ?? index;
    while (text[end] === '#') end = spanAt(COMMENT_LINE, text, end)?.[1] ?? text.length;
    return end;
  };
}

/** Reads the value that `lead` introduces at `index`. */
function valueAt(lead: RegExp, text: string, index: number): Span | undefined {
  const opening = matchAt(lead, text, index);
  if (opening === undefined) return undefined;
  const start = index + opening.length;
  if (matchAt(HARMLESS, text, start)) return undefined;
  return quotedAt(text, start) ?? spanAt(BLOCK, text, start) ?? spanAt(REST_OF_LINE, text, start);
}

/** Finds a value that comes before its name. Each way of ending a value goes over the text once. */
function earlyValueReader(text: string): (start: number) => Span | undefined {
  const ways = [
    (start: number) => quotedAt(text, start),
    (start: number) => spanAt(FLOW_WORD, text, start),
    (start: number) => spanAt(BLOCK, text, start),
    (start: number) => spanAt(REST_OF_LINE, text, start),
  ].map((read) => ({ read, reached: 0, next: gapReader(text) }));
  return (start) => {
    if (matchAt(HARMLESS, text, start)) return undefined;
    for (const way of ways) {
      const span = start >= way.reached && way.read(start);
      if (!span) continue;
      way.reached = span[1];
      NAME.lastIndex = way.next(span[1]);
      if (isCredentialName(NAME.exec(text)?.groups?.name ?? '')) return span;
    }
    return undefined;
  };
}

/** Masks a value that only its neighbour marks as a credential: the flag before it in a list, or the `name` beside it. */
export function redactByNeighbours(text: string): string {
  const [next, earlyValue] = [gapReader(text), earlyValueReader(text)];
  let result = '';
  let copied = 0;
  OPENING.lastIndex = 0;
  for (let match = OPENING.exec(text); match; match = OPENING.exec(text)) {
    const { name, flag } = match.groups ?? {};
    const label = name ?? flag;
    if (label && !isCredentialName(label)) continue;
    const span = label ? valueAt(name ? VALUE : ITEM, text, next(OPENING.lastIndex)) : earlyValue(OPENING.lastIndex);
    if (!span) continue;
    OPENING.lastIndex = span[1];
    if (!needsMask(text.slice(...span))) continue;
    result += text.slice(copied, span[0]) + REDACTED;
    copied = span[1];
  }
  return result + text.slice(copied);
}

import { MARKER_START } from './marker.ts';

/** Offsets into a text. */
export type Span = [start: number, end: number];

/** JSON inside JSON has 1, 3, 7 or 15 backslashes before each quote, and one more than that for each of its own. */
const QUOTED = /(\\{0,15})"[^\r\n]*?(?:(?<!\\)(?:\1\\\1\\){0,32}(?=\1")|(?=[\r\n]|$))|'[^'\r\n]*/y;
export const BLOCK = /[|>][+-]?[ \t]*\r?\n([ \t]+)\S.*?(?=\r?\n(?!\1[^\r\n])|$)/sy;
export const REST_OF_LINE = /[^\r\n]+/y;

/** Values that are plainly no secret, and tell a reader something. */
export const HARMLESS =
  /(?:true|false|null|nil|none|undefined|<[a-z ]{1,20}>|\{\}?|\[\]?|\$[({]\w{1,100}[)}]|(?:Bearer )?\$\(cat [\w~./-]{1,200}\)"?|process\.env\.\w{1,100})[,;.]?(?!\S)/iy;

export function matchAt(pattern: RegExp, text: string, index: number): string | undefined {
  pattern.lastIndex = index;
  return pattern.exec(text)?.[0];
}

export function spanAt(pattern: RegExp, text: string, start: number): Span | undefined {
  const value = matchAt(pattern, text, start);
  return value ? [start, start + value.length] : undefined;
}

/** What stands between the quotes that open at `start`, which may be nothing. */
export function quotedAt(text: string, start: number): Span | undefined {
  const span = spanAt(QUOTED, text, start);
  return span && [(text[start] === '\\' ? text.indexOf('"', start) : start) + 1, span[1]];
}

export function needsMask(value: string): boolean {
  const isMarker = value.startsWith(MARKER_START) && /^\[REDACTED(?::|: \d+ bytes\]|\])[.,;)"']?$/.test(value);
  return value !== '' && !isMarker;
}

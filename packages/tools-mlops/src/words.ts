import type { Style } from '@exaops/core';

export const brief = (value: number): string => String(Number(value.toPrecision(Math.abs(value) < 1000 ? 3 : 6)));
export const percent = (share: number): string => `${Number((100 * share).toFixed(1))}%`;

export function marked(style: Style, status: string): string {
  const mark = { critical: style.bad, exceeded: style.bad, ok: style.good, kept: style.good }[status] ?? style.warn;
  return mark(status);
}

export const fixed = (value: number | undefined): string => value?.toFixed(2) ?? '-';

export const cutNote = (shown: number, total: number): string[] =>
  total > shown ? [`These are ${shown} of ${total}: raise --limit for more.`] : [];

export const minuteOf = (iso: string): string => `${iso.slice(0, 16).replace('T', ' ')} UTC`;

import { formatValue } from '@exaops/views/spec';

const number = new Intl.NumberFormat('en', { maximumFractionDigits: 2 });
const small = new Intl.NumberFormat('en', { maximumSignificantDigits: 3 });
const short = new Intl.NumberFormat('en', { notation: 'compact', maximumFractionDigits: 1 });
const moment = new Intl.DateTimeFormat(undefined, { dateStyle: 'medium', timeStyle: 'long' });

export const formatNumber = (value: number): string => (Math.abs(value) < 1 ? small : number).format(value);

export const formatCompact = (value: number): string =>
  Math.abs(value) < 1000 ? formatNumber(value) : short.format(value);

export const formatDollars = (value: number): string =>
  value > 0 && value < 0.005 ? '<$0.01' : formatValue(value, 'usd');

/** Of a ratio, where 1 is all. */
export const formatPercent = (ratio: number): string => formatValue(ratio, 'ratio');

export const formatMoment = (at: string | number): string => moment.format(new Date(at));

export const formatBytes = (bytes: number): string => formatValue(bytes, 'bytes');

const UNITS = [
  ['d', 86_400_000],
  ['h', 3_600_000],
  ['m', 60_000],
  ['s', 1000],
] as const;

/** In its largest whole unit: `5m`. */
export function formatDuration(ms: number): string {
  const [unit, size] = UNITS.find(([, each]) => ms >= each) ?? ['ms', 1];
  return `${Math.floor(ms / size)}${unit}`;
}

export const count = (amount: number, one: string, many = `${one}s`): string =>
  `${formatNumber(amount)} ${amount === 1 ? one : many}`;

/** `not_verified` as `Not verified`. */
export const sentence = (word: string): string =>
  word.replaceAll('_', ' ').replace(/^./, (first) => first.toUpperCase());

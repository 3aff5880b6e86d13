const number = new Intl.NumberFormat('en', { maximumFractionDigits: 2 });
const small = new Intl.NumberFormat('en', { maximumSignificantDigits: 3 });
const short = new Intl.NumberFormat('en', { notation: 'compact', maximumFractionDigits: 1 });
const money = new Intl.NumberFormat('en', { style: 'currency', currency: 'USD' });
const share = new Intl.NumberFormat('en', { style: 'percent', maximumFractionDigits: 2 });
const moment = new Intl.DateTimeFormat(undefined, { dateStyle: 'medium', timeStyle: 'long' });

export const formatNumber = (value: number): string => (Math.abs(value) < 1 ? small : number).format(value);

export const formatCompact = (value: number): string =>
  Math.abs(value) < 1000 ? formatNumber(value) : short.format(value);

export const formatDollars = (value: number): string => (value > 0 && value < 0.005 ? '<$0.01' : money.format(value));

/** Of a ratio, where 1 is all. */
export const formatPercent = (ratio: number): string => share.format(ratio);

export const formatMoment = (at: string | number): string => moment.format(new Date(at));

export function formatBytes(bytes: number): string {
  const power = Math.min(5, Math.max(0, Math.floor(Math.log2(Math.abs(bytes)) / 10)));
  return `${small.format(bytes / 1024 ** power)} ${['B', 'KiB', 'MiB', 'GiB', 'TiB', 'PiB'][power]}`;
}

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

import type { Cell } from './data.ts';
import type { Unit } from './widget.ts';

const digits = (value: number): string =>
  value.toLocaleString('en', Math.abs(value) >= 100 ? { maximumFractionDigits: 0 } : { maximumSignificantDigits: 3 });

type Scale = ReadonlyArray<readonly [size: number, name: string]>;

const BYTES: Scale = ['B', 'KiB', 'MiB', 'GiB', 'TiB', 'PiB'].map((name, power) => [1024 ** power, name]);
const TIMES: Scale = Object.entries({ ms: 0.001, s: 1, min: 60, h: 3600, d: 86_400 }).map(([name, size]) => [
  size,
  name,
]);

function scaled(value: number, scale: Scale): string {
  const [size = 1, name] = scale.findLast(([least]) => (Math.abs(value) || 1) >= least) ?? scale[0] ?? [];
  return `${digits(value / size)} ${name}`;
}

/** From a minute on it is in two whole units, since nobody reads 1.38 min as 83 seconds. */
function duration(seconds: number): string {
  const whole = Math.round(Math.abs(seconds));
  const at = TIMES.findLastIndex(([size]) => whole >= size);
  const [larger, smaller] = [TIMES[at], TIMES[at - 1]];
  if (whole < 60 || !larger || !smaller) return scaled(seconds, TIMES);
  const rest = Math.floor((whole % larger[0]) / smaller[0]);
  return `${seconds < 0 ? '-' : ''}${digits(Math.floor(whole / larger[0]))} ${larger[1]}${rest > 0 ? ` ${rest} ${smaller[1]}` : ''}`;
}

// 99.95% must not read as 100%.
const percent = (value: number): string => `${value > 99 && value < 100 ? Number(value.toFixed(4)) : digits(value)}%`;

const FORMATS: Record<Unit, (value: number) => string> = {
  number: digits,
  ratio: (value) => percent(value * 100),
  percent,
  bytes: (value) => scaled(value, BYTES),
  'bytes/s': (value) => `${scaled(value, BYTES)}/s`,
  cores: (value) => `${digits(value)} ${value === 1 ? 'core' : 'cores'}`,
  seconds: duration,
  'per second': (value) => `${digits(value)}/s`,
  usd: (value) => value.toLocaleString('en', { style: 'currency', currency: 'USD' }),
};

/** A value as the terminal and the browser both write it. An unknown one is a dash. */
export function formatValue(value: Cell, unit: Unit = 'number'): string {
  return typeof value === 'number' ? FORMATS[unit](value) : (value ?? '–');
}

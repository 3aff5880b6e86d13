import type { ReactNode } from 'react';
import { Select } from '../kit/fields.tsx';
import { count } from '../kit/format.ts';

const RANGES = ['15m', '1h', '3h', '6h', '12h', '24h', '3d', '7d', '30d'];
const WORDS: Record<string, string> = { m: 'minute', h: 'hour', d: 'day', w: 'week' };

/** `6h` as `Last 6 hours`. */
export function rangeText(since: string): string {
  const [, amount, unit = ''] = /^(\d+)([mhdw])$/.exec(since) ?? [];
  const word = WORDS[unit];
  return `Last ${word ? count(Number(amount), word).replace(/^1 /, '') : since}`;
}

export function TimeRange({
  since,
  usual,
  onChange,
}: {
  since: string;
  usual: string;
  onChange(since: string): void;
}): ReactNode {
  return (
    <Select aria-label="Time range" value={since} onChange={({ target }) => onChange(target.value)}>
      {[...new Set([...RANGES, usual, since])].map((range) => (
        <option key={range} value={range}>
          {rangeText(range)}
        </option>
      ))}
    </Select>
  );
}

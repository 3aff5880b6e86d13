import type { ReactNode } from 'react';
import { createStore } from '../api/store.ts';
import { formatDuration, formatMoment } from './format.ts';

const ticks = createStore(0);
setInterval(() => ticks.set(ticks.get() + 1), 10_000);

/** How long ago or how soon, kept current, with the exact time on hover. */
export function Time({ at }: { at: string | number }): ReactNode {
  ticks.use();
  const date = new Date(at);
  if (Number.isNaN(date.getTime())) return String(at);
  const ms = Date.now() - date.getTime();
  const text = Math.abs(ms) < 10_000 ? 'just now' : ms > 0 ? `${formatDuration(ms)} ago` : `in ${formatDuration(-ms)}`;
  return (
    <time dateTime={date.toISOString()} title={formatMoment(at)} className="whitespace-nowrap tabular-nums">
      {text}
    </time>
  );
}

import { clsx } from 'clsx';
import type { ReactNode } from 'react';
import { colourOf, isDashed } from './series.ts';

export function Swatch({ index }: { index: number }): ReactNode {
  const look = clsx('w-3 shrink-0 border-t-[3px]', isDashed(index) ? 'border-dotted' : 'rounded-full');
  return <span aria-hidden className={look} style={{ borderColor: `var(${colourOf(index)})` }} />;
}

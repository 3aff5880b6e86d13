import { clsx } from 'clsx';
import type { ReactNode } from 'react';
import { HealthIcon } from '../widgets/health.tsx';
import { textOf } from './box-text.ts';
import type { Box } from './picture.ts';

export interface Selecting {
  selected?: string | undefined;
  onSelect(id: string): void;
}

/** A box as the graph and the list both show it. */
export function BoxFace({ box, centre, selected, onSelect }: { box: Box; centre: Box } & Selecting): ReactNode {
  const { kind, name, status } = textOf(box, centre);
  return (
    <button
      type="button"
      title={[kind, name, status].filter(Boolean).join('\n')}
      aria-current={box.id === selected || undefined}
      onClick={() => onSelect(box.id)}
      className={clsx(
        'pointer-events-auto flex size-full min-w-0 flex-col justify-center rounded-lg border px-3 py-1.5 text-left text-ink text-xs',
        'aria-[current]:ring-2 aria-[current]:ring-accent',
        box.side === 'centre' && 'border-accent bg-accent-soft',
        box.side === 'blastRadius' && 'border-warn/50 bg-warn-soft',
        box.side === 'needs' && 'border-line-strong bg-surface',
        box.members.length > 1 && 'shadow-[3px_3px_0_var(--line-strong)]',
      )}
    >
      <span className="w-full truncate text-muted">{kind}</span>
      <span className="flex w-full items-center justify-between gap-1.5 font-semibold text-[0.8125rem] leading-5">
        <span className="truncate">{name}</span>
        <HealthIcon health={box.members[0].health} />
      </span>
      {status && <span className="w-full truncate text-muted">{status}</span>}
    </button>
  );
}

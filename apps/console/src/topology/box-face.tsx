import { clsx } from 'clsx';
import type { ReactNode } from 'react';
import { riskTone, TEXT_TONES } from '../kit/tone.ts';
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
  const risk = box.members.length === 1 ? box.members[0].risk : undefined;
  const riskText = risk && `Risk of its last rollout: ${risk.score} of 100, ${risk.level}`;
  return (
    <button
      type="button"
      title={[kind, name, status, riskText].filter(Boolean).join('\n')}
      aria-current={box.id === selected || undefined}
      onClick={() => onSelect(box.id)}
      className={clsx(
        'pointer-events-auto grid size-full min-w-0 grid-cols-[minmax(0,1fr)_auto] content-center rounded-lg border px-3 py-1.5 text-left text-ink text-xs',
        'aria-[current]:ring-2 aria-[current]:ring-accent',
        box.side === 'centre' && 'border-accent bg-accent-soft',
        box.side === 'blastRadius' && 'border-warn/50 bg-warn-soft',
        box.side === 'needs' && 'border-line-strong bg-surface',
        box.members.length > 1 && 'shadow-[3px_3px_0_var(--line-strong)]',
      )}
    >
      <span className="truncate text-muted">{kind}</span>
      <span className="col-span-2 flex items-center justify-between gap-1.5 font-semibold text-[0.8125rem] leading-5">
        <span className="truncate">{name}</span>
        <HealthIcon health={box.members[0].health} />
      </span>
      {status && <span className="col-span-2 truncate text-muted">{status}</span>}
      {risk && (
        <span className={clsx('col-start-2 row-start-1 pl-1.5 font-medium', TEXT_TONES[riskTone(risk.level)])}>
          Risk {risk.score}
        </span>
      )}
    </button>
  );
}

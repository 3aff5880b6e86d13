import type { ReactNode } from 'react';
import { Diff } from '../actions/diff.tsx';
import { Time } from '../kit/time.tsx';
import type { Drawn } from './drawn.ts';
import { Rows } from './rows.tsx';

export function DiffWidget({ widget, data }: Drawn<'diff'>): ReactNode {
  return (
    <Rows label={widget.title} items={data.changes} className="space-y-3">
      {({ title, at, diff }) => (
        <>
          <p className="mb-1.5 flex justify-between gap-3">
            <span className="min-w-0">{title}</span>
            <span className="text-muted text-xs leading-5">{at && <Time at={at} />}</span>
          </p>
          <Diff changes={diff} />
        </>
      )}
    </Rows>
  );
}

import type { ReactNode } from 'react';
import { Card } from '../kit/card.tsx';
import { Disclosure } from '../kit/facts.tsx';
import { count } from '../kit/format.ts';
import { type Moment, Moments } from './moments.tsx';

export interface Change extends Moment {
  /** False for one that only happened at about the same time. */
  isLinked: boolean;
}

interface Props {
  changes: readonly Change[];
  notes?: readonly string[];
}

export function WhatChanged({ changes, notes = [] }: Props): ReactNode {
  const linked = changes.filter(({ isLinked }) => isLinked);
  const others = changes.filter(({ isLinked }) => !isLinked);
  const summary = `${count(others.length, 'change')} nearby, with no known link`;
  return (
    <Card title="What changed">
      <div className="space-y-3">
        {linked.length > 0 ? (
          <Moments label="Linked changes" moments={linked} />
        ) : (
          <p className="text-muted">No change to it, or to what it depends on, is on record.</p>
        )}
        {others.length > 0 && (
          <Disclosure summary={<span className="text-muted text-xs">{summary}</span>}>
            <Moments label="Other changes" moments={others} />
          </Disclosure>
        )}
        {notes.length > 0 && (
          <p className="wrap-anywhere border-t pt-3 text-[0.8125rem] text-muted">{notes.join(' ')}</p>
        )}
      </div>
    </Card>
  );
}

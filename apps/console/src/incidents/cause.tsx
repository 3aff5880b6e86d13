import type { ReactNode } from 'react';
import type { Finding } from '../api/types.ts';
import { Disclosure } from '../kit/facts.tsx';
import { formatPercent } from '../kit/format.ts';
import { nameOf } from '../kit/paths.ts';

const SOURCES: Record<Finding['evidence'][number]['source'], string> = {
  status: 'Status',
  spec: 'Manifest',
  event: 'Event',
  change: 'Change',
  metric: 'Metric',
};

const FIRST = 5;

function Observations({ evidence }: { evidence: Finding['evidence'] }): ReactNode {
  return (
    <ul aria-label="Evidence" className="space-y-2 text-[0.8125rem]">
      {evidence.map(({ source, resource, observation }) => (
        <li key={`${source} ${nameOf(resource)} ${observation}`} className="wrap-anywhere border-l-2 pl-3">
          <p className="text-muted text-xs">
            {SOURCES[source]} · {nameOf(resource)}
          </p>
          {observation}
        </li>
      ))}
    </ul>
  );
}

/** A finding's cause, and the evidence for it. It has no heading and no frame. */
export function Cause({ finding }: { finding: Finding }): ReactNode {
  const { cause, evidence, confidence } = finding;
  return (
    <div className="space-y-3">
      <p className="wrap-anywhere">{cause}</p>
      <p className="text-muted text-xs">
        {evidence.length > 0 ? 'Evidence' : 'No evidence to show'} · confidence {formatPercent(confidence)}
      </p>
      {evidence.length > 0 && <Observations evidence={evidence.slice(0, FIRST)} />}
      {evidence.length > FIRST && (
        <Disclosure summary={<span className="text-muted text-xs">{evidence.length - FIRST} more</span>}>
          <Observations evidence={evidence.slice(FIRST)} />
        </Disclosure>
      )}
    </div>
  );
}

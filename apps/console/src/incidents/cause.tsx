import type { ReactNode } from 'react';
import type { Finding } from '../api/types.ts';
import { Disclosure } from '../kit/facts.tsx';
import { nameOf } from '../kit/paths.ts';
import { Confidence } from './confidence.tsx';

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

/** The first few observations, with the rest folded away. */
export function Evidence({ evidence }: { evidence: Finding['evidence'] }): ReactNode {
  if (evidence.length === 0) return <p className="text-muted">There is no evidence to show.</p>;
  return (
    <div className="space-y-3">
      <Observations evidence={evidence.slice(0, FIRST)} />
      {evidence.length > FIRST && (
        <Disclosure summary={<span className="text-muted text-xs">{evidence.length - FIRST} more</span>}>
          <Observations evidence={evidence.slice(FIRST)} />
        </Disclosure>
      )}
    </div>
  );
}

/** A finding's cause, and the evidence for it. It has no heading and no frame. */
export function Cause({ finding, hasEvidence = true }: { finding: Finding; hasEvidence?: boolean }): ReactNode {
  return (
    <div className="space-y-2">
      <p className="wrap-anywhere">{finding.cause}</p>
      <p>
        <Confidence of={finding.confidence} />
      </p>
      {hasEvidence && <Evidence evidence={finding.evidence} />}
    </div>
  );
}

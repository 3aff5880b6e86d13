import type { ReactNode } from 'react';
import { Link } from 'wouter';
import { Badge, Dot, SeverityBadge } from '../kit/badge.tsx';
import { ResourceName } from '../kit/resource-link.tsx';
import { Time } from '../kit/time.tsx';
import { Confidence } from './confidence.tsx';
import { FixButton } from './fix-button.tsx';
import { Ending, Marks } from './marks.tsx';
import type { Problem } from './problems.ts';

function FixState({ finding, incident }: Problem): ReactNode {
  const status = incident?.fixStatus;
  if (incident?.status === 'resolved') return <Ending incident={incident} />;
  if (status === 'pending') return <Badge tone="accent">Fix awaits approval</Badge>;
  if (status === 'running' || status === 'verifying') {
    return (
      <Badge tone="accent">
        <Dot tone="accent" pulses />
        Fixing
      </Badge>
    );
  }
  return finding.fix && <Badge>Fix ready</Badge>;
}

function Row(problem: Problem): ReactNode {
  const { href, finding, since, incident } = problem;
  const others = (incident?.openFindings ?? 0) - 1;
  return (
    <li className="relative flex gap-x-3 gap-y-2 px-4 py-3 hover:bg-sunken/50 max-sm:flex-col">
      {/* A button cannot be inside a link, so the link is stretched under it. */}
      <Link href={href} className="flex min-w-0 flex-1 gap-x-3 gap-y-1 after:absolute after:inset-0 max-sm:flex-col">
        <div className="flex shrink-0 sm:w-16">
          <SeverityBadge severity={finding.severity} />
        </div>
        <div className="min-w-0 flex-1 space-y-0.5">
          <div className="flex flex-wrap items-center gap-x-2 gap-y-1">
            <span className="wrap-anywhere font-medium">{finding.title}</span>
            <span className="text-[0.8125rem]">
              <ResourceName resource={finding.resource} />
            </span>
            {others > 0 && <Badge>and {others} more</Badge>}
            {incident && <Marks incident={incident} />}
            <Confidence of={finding.confidence} />
          </div>
          <p className="wrap-anywhere line-clamp-2 text-[0.8125rem] text-muted">{finding.cause}</p>
        </div>
      </Link>
      <div className="flex shrink-0 items-center gap-x-2 gap-y-1 text-muted text-xs sm:flex-col sm:items-end">
        <FixState {...problem} />
        <div className="flex items-center justify-between gap-2 max-sm:flex-1">
          {since && (
            <span className="relative">
              <Time at={since} />
            </span>
          )}
          <FixButton {...problem} />
        </div>
      </div>
    </li>
  );
}

/** For a flush card. Each row leads to the page with its cause, and has a button for its fix. */
export function ProblemList({
  problems,
  label = 'Problems',
}: {
  problems: readonly Problem[];
  label?: string;
}): ReactNode {
  return (
    <ul aria-label={label} className="divide-y">
      {problems.map((problem) => (
        <Row key={problem.incident?.id ?? problem.finding.id} {...problem} />
      ))}
    </ul>
  );
}

import { memo, type ReactNode } from 'react';
import { Link } from 'wouter';
import type { Finding } from '../api/types.ts';
import { Cause } from '../incidents/cause.tsx';
import { pathOf } from '../incidents/problems.ts';
import { SeverityBadge } from '../kit/badge.tsx';
import { Disclosure } from '../kit/facts.tsx';
import { count } from '../kit/format.ts';
import { ResourceName } from '../kit/resource-link.tsx';
import type { Turn } from './history.ts';

/** More than these would push the answer off the screen. */
const MOST_OPEN = 2;

function Fault({ finding }: { finding: Finding }): ReactNode {
  const { severity, title, resource } = finding;
  const summary = (
    <span className="flex min-w-0 flex-wrap items-center gap-x-2 gap-y-0.5">
      <SeverityBadge severity={severity} />
      <span className="min-w-0 font-medium">{title}</span>
      <ResourceName resource={resource} />
    </span>
  );
  return (
    <li className="px-2.5 py-1.5">
      <Disclosure summary={summary}>
        <div className="space-y-2 pb-1 pl-5.5">
          <Cause finding={finding} />
          <Link href={pathOf(finding)} className="link inline-block py-0.5">
            See how it stands now{finding.fix && ', and its fix'}
          </Link>
        </div>
      </Disclosure>
    </li>
  );
}

/** What plain code had found before the model spoke, as it was then. */
export const Evidence = memo(function Evidence({ findings, total }: Turn['evidence']): ReactNode {
  if (total === 0) return null;
  return (
    <Disclosure
      isOpen={total <= MOST_OPEN}
      summary={<span className="text-[0.8125rem] text-muted">Evidence: {count(total, 'fault')} found</span>}
    >
      <ul className="divide-y rounded-lg border bg-surface text-[0.8125rem]">
        {findings.map((finding) => (
          <Fault key={finding.id} finding={finding} />
        ))}
        {total > findings.length && (
          <li className="px-3 py-2 text-muted">
            And {total - findings.length} more.{' '}
            <Link href="/incidents" className="link">
              See what is wrong now
            </Link>
          </li>
        )}
      </ul>
    </Disclosure>
  );
});

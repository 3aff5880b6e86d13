import type { ReactNode } from 'react';
import { Link } from 'wouter';
import { propose } from '../actions/propose.ts';
import type { Output } from '../api/client.ts';
import type { Read } from '../api/queries.ts';
import { useSession } from '../api/session.ts';
import type { Finding } from '../api/types.ts';
import { pathOf } from '../incidents/problems.ts';
import { SeverityBadge } from '../kit/badge.tsx';
import { Button } from '../kit/button.tsx';
import { Card } from '../kit/card.tsx';
import { Gaps } from '../kit/gaps.tsx';
import { ResourceLink } from '../kit/resource-link.tsx';
import { Loaded } from '../kit/states.tsx';

function ModelProblem({ finding }: { finding: Finding }): ReactNode {
  const { id, severity, title, resource, cause, advice, fix } = finding;
  const mayFix = useSession().may('fix');
  return (
    <li className="flex flex-wrap items-start justify-between gap-x-4 gap-y-2 px-4 py-3">
      <div className="min-w-0 flex-1 basis-72 space-y-1">
        <div className="flex flex-wrap items-center gap-x-2">
          <SeverityBadge severity={severity} />
          <h3 className="min-w-0 font-medium">
            <Link href={pathOf(finding)} className="underline-offset-2 hover:underline">
              {title}
            </Link>
          </h3>
          {resource.namespace && <ResourceLink resource={resource} />}
        </div>
        <p className="text-[0.8125rem] text-muted">{cause}</p>
        {!fix && advice && <p className="text-[0.8125rem]">{advice}</p>}
      </div>
      {fix && mayFix && (
        <Button onClick={() => propose('fix', { finding: id, namespace: resource.namespace })}>
          Fix: {fix.summary.replace(/\.$/, '')}
        </Button>
      )}
    </li>
  );
}

export function ModelProblems({ diagnosis }: { diagnosis: Read<Output<'diagnose'>> }): ReactNode {
  return (
    <Card title="Problems" isFlush>
      <Loaded read={diagnosis} rows={2}>
        {({ findings, degraded }) => (
          <>
            {findings.length === 0 ? (
              <p className="px-4 py-3 text-muted">
                {degraded.length > 0 ? 'None in what Exa can see.' : 'None found.'}
              </p>
            ) : (
              <ul className="divide-y">
                {findings.map((finding) => (
                  <ModelProblem key={finding.id} finding={finding} />
                ))}
              </ul>
            )}
            <Gaps gaps={degraded} />
          </>
        )}
      </Loaded>
    </Card>
  );
}

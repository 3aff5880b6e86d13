import type { ReactNode } from 'react';
import type { Finding } from '../api/types.ts';
import { SeverityBadge } from '../kit/badge.tsx';
import { Card } from '../kit/card.tsx';
import { Command } from '../kit/code.tsx';
import { Disclosure } from '../kit/facts.tsx';
import { nameOf } from '../kit/paths.ts';
import { useShown } from '../kit/show-more.tsx';
import { Cause } from './cause.tsx';

export function OtherFindings({ title, findings }: { title: string; findings: readonly Finding[] }): ReactNode {
  const { shown, more } = useShown(findings, 5);
  if (findings.length === 0) return null;
  return (
    <Card title={title} isFlush>
      <ul className="divide-y">
        {shown.map((finding) => (
          <li key={finding.id} className="px-4 py-2">
            <Disclosure
              summary={
                <>
                  <SeverityBadge severity={finding.severity} />
                  <span className="wrap-anywhere text-[0.8125rem]">
                    <span className="font-medium">{finding.title}</span>{' '}
                    <span className="text-muted">{nameOf(finding.resource)}</span>
                  </span>
                </>
              }
            >
              <div className="space-y-3 pb-2">
                <Cause finding={finding} />
                {finding.fix ? (
                  <Command>{finding.fix.command}</Command>
                ) : (
                  <p className="empty:hidden">{finding.advice}</p>
                )}
              </div>
            </Disclosure>
          </li>
        ))}
      </ul>
      {more}
    </Card>
  );
}

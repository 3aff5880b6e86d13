import type { ReactNode } from 'react';
import { Link } from 'wouter';
import { useRead } from '../api/queries.ts';
import { Card } from '../kit/card.tsx';
import { paths } from '../kit/paths.ts';
import { Loaded } from '../kit/states.tsx';
import { Time } from '../kit/time.tsx';

const SHOWN = 5;

/** The changes that this person can answer. With none, it takes no room. */
export function ApprovalsCard(): ReactNode {
  // The monitor does not report the proposals that people make.
  const pending = useRead('actions_list', { status: 'pending', limit: SHOWN }, { live: true, every: 10_000 });
  if (pending.isPending || pending.data?.actions.length === 0) return null;
  const all = (
    <Link href="/incidents/review" className="link">
      {pending.data?.more ? 'See all' : 'Review queue'}
    </Link>
  );
  return (
    <Card title="Awaiting approval" aside={all} isFlush>
      <Loaded read={pending}>
        {({ actions }) => (
          <ul className="divide-y">
            {actions.map(({ id, preview, proposedBy, proposedAt }) => (
              <li key={id}>
                <Link
                  href={paths.action(id)}
                  className="-outline-offset-2 flex flex-wrap items-baseline justify-between gap-x-4 px-4 py-2.5 text-[0.8125rem] hover:bg-sunken/50"
                >
                  <span className="min-w-0 font-medium">{preview.summary}</span>
                  <span className="text-muted text-xs">
                    By {proposedBy}, <Time at={proposedAt} />
                  </span>
                </Link>
              </li>
            ))}
          </ul>
        )}
      </Loaded>
    </Card>
  );
}

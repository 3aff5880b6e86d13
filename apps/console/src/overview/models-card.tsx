import type { ReactNode } from 'react';
import { Link } from 'wouter';
import type { Output } from '../api/client.ts';
import type { Read } from '../api/queries.ts';
import { Badge } from '../kit/badge.tsx';
import { Card } from '../kit/card.tsx';
import { Facts } from '../kit/facts.tsx';
import { count, formatNumber } from '../kit/format.ts';
import { Gaps } from '../kit/gaps.tsx';
import { Loaded } from '../kit/states.tsx';
import { DRIFT_WORDS, toneOf } from '../models/tones.ts';

type Status = Output<'status'>;

export const hasModels = ({ models, served, drift, runs }: Status): boolean =>
  models !== undefined || [served, drift, runs].some((tally) => Object.keys(tally).length > 0);

function badgesOf(tally: Record<string, number>, words: Record<string, string> = {}): ReactNode {
  const badges = Object.entries(tally).map(([state, amount]) => (
    <Badge key={state} tone={toneOf(state)}>
      {formatNumber(amount)} {words[state]?.toLowerCase() ?? state}
    </Badge>
  ));
  return badges.length > 0 && <span className="flex flex-wrap gap-1">{badges}</span>;
}

export function ModelsCard({ status }: { status: Read<Status> }): ReactNode {
  const more = (
    <Link href="/models" className="link">
      All models
    </Link>
  );
  return (
    <Card title="Models" aside={more} isFlush>
      <Loaded read={status} rows={4}>
        {({ models, served, drift, runs, stale = 0, approvals, gaps }) => (
          <>
            <div className="p-4">
              <Facts
                facts={{
                  Registry: models
                    ? `${count(models.registered, 'model')}, ${formatNumber(models.live)} live`
                    : 'Not seen',
                  Serving: badgesOf({ ...served, ...(stale > 0 && { stale }) }, { stale: 'on the wrong version' }),
                  Drift: badgesOf(drift, DRIFT_WORDS),
                  'Last runs': badgesOf(runs),
                  'Code changes': Boolean(approvals) && `${approvals} to approve in the control plane`,
                }}
              />
            </div>
            <Gaps gaps={gaps} />
          </>
        )}
      </Loaded>
    </Card>
  );
}

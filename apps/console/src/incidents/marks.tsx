import type { ReactNode } from 'react';
import { Badge } from '../kit/badge.tsx';
import { count } from '../kit/format.ts';
import { Time } from '../kit/time.tsx';
import type { Incident } from './types.ts';

const ENDS = { fix: 'Fixed', person: 'Closed', itself: 'Cleared' };

export function Ending({ incident }: { incident: Incident }): ReactNode {
  return <Badge tone="good">{ENDS[incident.resolvedBy ?? 'itself']}</Badge>;
}

/** What people and the monitor have made of an incident. */
export function Marks({ incident }: { incident: Incident }): ReactNode {
  const { status, escalation, lead, claimedBy, acknowledgedBy, snoozedUntil, closedBy, quiet, recurrences } = incident;
  return (
    <>
      {status === 'open' && (
        <>
          {escalation && <Badge tone="bad">Escalated</Badge>}
          {lead.staleSince && <Badge tone="warn">Out of sight</Badge>}
          {claimedBy && <Badge>Claimed by {claimedBy}</Badge>}
          {acknowledgedBy && <Badge>Seen by {acknowledgedBy}</Badge>}
          {snoozedUntil && (
            <Badge>
              <span>
                Snoozed, back <Time at={snoozedUntil} />
              </span>
            </Badge>
          )}
          {closedBy && <Badge>Closed by {closedBy}</Badge>}
          {quiet && <Badge>{quiet === 'muted' ? 'Muted' : 'Comes and goes'}</Badge>}
        </>
      )}
      {recurrences > 0 && <Badge>Came back {count(recurrences, 'time')}</Badge>}
    </>
  );
}

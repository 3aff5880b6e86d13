import { ShieldCheck } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { Link } from 'wouter';
import type { Input, Output } from '../api/client.ts';
import { useRead, useRun } from '../api/queries.ts';
import { useSession } from '../api/session.ts';
import { Badge } from '../kit/badge.tsx';
import { Button } from '../kit/button.tsx';
import { Card } from '../kit/card.tsx';
import { Filters, SearchBox } from '../kit/fields.tsx';
import { count, sentence } from '../kit/format.ts';
import { paths } from '../kit/paths.ts';
import { Empty, Loaded, Notice, Problem } from '../kit/states.tsx';
import { type Column, Table } from '../kit/table.tsx';
import { Time } from '../kit/time.tsx';
import type { Tone } from '../kit/tone.ts';
import { useParam } from '../kit/use-param.ts';
import { ParamSelect } from './filters.tsx';
import { Tab } from './tab.tsx';

type AuditEvent = NonNullable<Input<'audit'>['event']>;

const PAGE = 50;
const MOST = 10_000;

const EVENTS: Record<AuditEvent, Tone> = {
  proposed: 'neutral',
  approved: 'neutral',
  intent: 'neutral',
  acted: 'neutral',
  verified: 'good',
  not_verified: 'bad',
  failed: 'bad',
  unverifiable: 'warn',
  outcome_unknown: 'warn',
  blocked: 'warn',
  denied: 'neutral',
  expired: 'neutral',
  stale: 'neutral',
  undone: 'neutral',
  paused: 'neutral',
  resumed: 'neutral',
  trust_set: 'neutral',
  key_rotated: 'neutral',
  setting_changed: 'neutral',
  alerted: 'warn',
};

const PERIODS = [
  ['1h', 'Last hour'],
  ['1d', 'Last day'],
  ['7d', 'Last 7 days'],
  ['30d', 'Last 30 days'],
] as const;

const COLUMNS: Column<Output<'audit'>['entries'][number]>[] = [
  { title: 'When', isMinor: true, className: 'text-muted', cell: ({ at }) => <Time at={at} /> },
  { title: 'Who', isMinor: true, className: 'whitespace-nowrap', cell: ({ actor }) => actor },
  { title: 'Event', cell: ({ event }) => <Badge tone={EVENTS[event as AuditEvent]}>{sentence(event)}</Badge> },
  {
    title: 'What',
    className: 'wrap-anywhere w-full',
    cell: ({ actionId, summary, detail, event, target, actor, at }) => (
      <>
        {actionId ? (
          <Link href={paths.action(actionId)} className="underline-offset-2 hover:underline">
            {summary}
          </Link>
        ) : (
          summary
        )}
        <p className="text-muted text-xs">
          {[event !== 'intent' && detail, target && `On ${target}`].filter(Boolean).join(' · ')}
        </p>
        <p className="text-muted text-xs md:hidden">
          By {actor}, <Time at={at} />
        </p>
      </>
    ),
  },
];

function Verdict({ intact, entries }: Output<'audit_verify'>): ReactNode {
  if (intact)
    return (
      <Notice tone="good">
        The log is intact: none of its {count(entries, 'entry', 'entries')} was altered or removed.
      </Notice>
    );
  return <Notice tone="bad">The log is broken at entry {entries + 1}: it was altered, removed or forged.</Notice>;
}

export function Audit(): ReactNode {
  const { may, isAdmin } = useSession();
  const [[event], [since], [actor, setActor]] = [useParam('event'), useParam('since'), useParam('actor')];
  const [limit, setLimit] = useState(PAGE);
  const filter = {
    event: (event as AuditEvent) || undefined,
    since: since || undefined,
    actor: actor.trim() || undefined,
  };
  const read = useRead('audit', { ...filter, limit }, { keepsLast: true, live: true });
  const verify = useRun('audit_verify');
  const check = may('audit_verify') && (
    <Button icon={ShieldCheck} isBusy={verify.isPending} onClick={() => verify.mutate({})}>
      Verify the log
    </Button>
  );
  const empty = (
    <Empty title={event || since || actor ? 'No entry fits.' : 'No entries yet.'}>
      Each step of {isAdmin ? 'a' : 'your own'} change is recorded here, from its proposal to its verdict.
    </Empty>
  );
  return (
    <Tab name="audit" actions={check}>
      <div aria-live="polite" className="empty:hidden">
        {verify.data && <Verdict {...verify.data} />}
        <Problem error={verify.error} />
      </div>
      <Filters>
        <SearchBox label="Who, by exact name" value={actor} onChange={setActor} />
        <ParamSelect param="event" label="Event" any="Any event" choices={Object.keys(EVENTS)} />
        <ParamSelect param="since" label="Period" any="Any time" choices={PERIODS} />
      </Filters>
      <Card isFlush>
        <Loaded read={read} rows={8}>
          {({ entries, more }) => (
            <>
              <Table
                label="Audit log"
                rows={entries.toReversed()}
                columns={COLUMNS}
                keyOf={({ sequence }) => `${sequence}`}
                empty={empty}
                pageSize={MOST}
              />
              {more && (
                <div className="flex items-center justify-between gap-3 border-t px-4 py-2 text-muted text-xs">
                  The newest {count(entries.length, 'entry', 'entries')}. For all of them, run exa audit export.
                  {limit < MOST && (
                    <Button isSmall isBusy={read.isPlaceholderData} onClick={() => setLimit(limit + PAGE)}>
                      Show older
                    </Button>
                  )}
                </div>
              )}
            </>
          )}
        </Loaded>
      </Card>
    </Tab>
  );
}

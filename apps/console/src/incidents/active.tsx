import { CircleCheck, EyeOff, SearchX } from 'lucide-react';
import type { ReactNode } from 'react';
import { Link } from 'wouter';
import { useSession } from '../api/session.ts';
import { Card } from '../kit/card.tsx';
import { Filters, SearchBox } from '../kit/fields.tsx';
import { count, formatNumber, sentence } from '../kit/format.ts';
import { Empty, Loaded, Notice } from '../kit/states.tsx';
import { Time } from '../kit/time.tsx';
import { Choice, NamespaceChoice, useFilter } from './choice.tsx';
import { Mutes } from './mutes.tsx';
import { Pager, usePage } from './pager.tsx';
import { ProblemList } from './problem-list.tsx';
import { type Kind, type Problems, useProblems } from './problems.ts';
import { Unseen } from './unseen.tsx';

const KINDS: Record<Kind, { label: string; one: string; none: string }> = {
  faults: { label: 'Problems', one: 'problem', none: 'Nothing needs you.' },
  aside: { label: 'Snoozed and muted', one: 'incident', none: 'Nothing is set aside.' },
  advice: { label: 'Advice', one: 'suggestion', none: 'There is no advice.' },
  security: { label: 'Security posture', one: 'weakness', none: 'No weakness was found.' },
};

const SPELLINGS = new Map([
  ['oom', 'Out of memory'],
  ['slo', 'SLO'],
]);

const SEVERITIES = ['critical', 'warning', 'info'] as const;

function Nothing({
  kind,
  doubt,
  isFiltered,
}: {
  kind: Kind;
  doubt: Problems['doubt'];
  isFiltered: boolean;
}): ReactNode {
  if (isFiltered) {
    return (
      <Empty icon={SearchX} title="Nothing matches.">
        <Link href={kind === 'faults' ? '/incidents' : `/incidents?kind=${kind}`} className="link">
          Clear the filters
        </Link>
      </Empty>
    );
  }
  if (doubt && kind !== 'aside') {
    return (
      <Empty icon={EyeOff} tone="warn" title="Nothing was found, but not everything was seen.">
        {doubt}
      </Empty>
    );
  }
  return <Empty icon={CircleCheck} tone={kind === 'aside' ? 'neutral' : 'good'} title={KINDS[kind].none} />;
}

function Source({ problems: { aside, at, isWatched } }: { problems: Problems }): ReactNode {
  return (
    <>
      {aside > 0 && (
        <Link href="/incidents?kind=aside" className="link">
          {formatNumber(aside)} set aside
        </Link>
      )}
      {isWatched ? (
        <span>Live</span>
      ) : (
        at && (
          <span>
            As of <Time at={at} />
          </span>
        )
      )}
    </>
  );
}

export function Active(): ReactNode {
  const { hasMonitor, may } = useSession();
  const kinds = (Object.keys(KINDS) as Kind[]).filter(
    (each) => each === 'faults' || (each === 'aside' ? hasMonitor : may('scan')),
  );
  const [[show], [search, setSearch], [level]] = [useFilter('kind'), useFilter('search'), useFilter('severity')];
  const [[namespace], [category]] = [useFilter('namespace'), useFilter('category')];
  const kind = kinds.find((each) => each === show) ?? 'faults';
  const filter = {
    search: search.trim().slice(0, 200) || undefined,
    severity: SEVERITIES.find((each) => each === level),
    namespace: namespace || undefined,
    category: category || undefined,
  };
  const read = useProblems({ kind, ...filter, ...usePage() });
  const { data } = read;
  const named = (all: string, values: readonly string[]): Array<[string, string]> =>
    ['', ...values].map((value) => [value, SPELLINGS.get(value) ?? sentence(value || all)]);
  const { label, one } = KINDS[kind];
  return (
    <>
      <Filters>
        <SearchBox label="Search" value={search} onChange={setSearch} />
        <Choice name="kind" label="Show" options={kinds.map((each) => [each, KINDS[each].label])} />
        <Choice name="severity" label="Severity" options={named('any severity', SEVERITIES)} />
        <NamespaceChoice namespaces={data?.namespaces ?? []} />
        <Choice name="category" label="Category" options={named('all categories', data?.categories ?? [])} />
      </Filters>
      {data?.lapse && <Notice tone="warn">{data.lapse}</Notice>}
      <Card
        title={data ? count(data.total, one, kind === 'security' ? 'weaknesses' : undefined) : label}
        aside={data && <Source problems={data} />}
        isFlush
      >
        <Loaded read={read} rows={6}>
          {({ problems, total, doubt, degraded }) => (
            <>
              {total > 0 ? (
                <ProblemList problems={problems} />
              ) : (
                <Nothing kind={kind} doubt={doubt} isFiltered={Object.values(filter).some(Boolean)} />
              )}
              <Pager total={total} />
              {kind !== 'aside' && <Unseen degraded={degraded} />}
            </>
          )}
        </Loaded>
      </Card>
      {kind === 'aside' && <Mutes />}
    </>
  );
}

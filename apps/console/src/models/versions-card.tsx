import type { ReactNode } from 'react';
import type { Read } from '../api/queries.ts';
import type { Finding } from '../api/types.ts';
import { Badge } from '../kit/badge.tsx';
import { Card } from '../kit/card.tsx';
import { count, sentence } from '../kit/format.ts';
import { Gaps } from '../kit/gaps.tsx';
import { Empty, Loaded } from '../kit/states.tsx';
import { type Column, Table } from '../kit/table.tsx';
import { Time } from '../kit/time.tsx';
import { type Info, metricNamesOf, metricText, type Served, servedTone } from './model-data.ts';

type Version = Info['versions'][number];

/** The lineage has them all. */
const METRICS = 5;

interface Props {
  info: Read<Info>;
  served: readonly Served[];
  findings: readonly Finding[];
}

export function VersionsCard({ info, served, findings }: Props): ReactNode {
  function standingOf({ version, aliases, status }: Version): ReactNode {
    const own = served.find((each) => each.version === version && each.state === 'ready');
    return (
      <span className="flex flex-wrap gap-1">
        {aliases.map((alias) => (
          <Badge key={alias} tone="accent">
            {alias}
          </Badge>
        ))}
        {own && <Badge tone={servedTone(own, findings)}>Served</Badge>}
        {status !== 'READY' && <Badge tone="warn">{sentence(status.toLowerCase())}</Badge>}
      </span>
    );
  }
  const columnsOf = (versions: readonly Version[]): Column<Version>[] => [
    {
      title: 'Version',
      cell: ({ version }) => `v${version}`,
      order: ({ version }) => Number(version),
      className: 'font-medium',
    },
    { title: 'Aliases and serving', cell: standingOf },
    ...metricNamesOf(versions)
      .slice(0, METRICS)
      .map((name, at) => ({
        title: name,
        isNumber: true,
        isMinor: at > 0,
        cell: ({ metrics }: Version) => metricText(metrics[name]),
      })),
    { title: 'Created', isMinor: true, isNumber: true, cell: ({ createdAt }) => createdAt && <Time at={createdAt} /> },
  ];
  const { versions: shown = [], total = 0 } = info.data ?? {};
  return (
    <Card title="Versions" aside={shown.length < total && `${shown.length} of ${count(total, 'version')}`} isFlush>
      <Loaded read={info}>
        {({ versions, gaps }) => (
          <>
            <Table
              label="Versions"
              rows={versions}
              columns={columnsOf(versions)}
              keyOf={({ version }) => version}
              empty={<Empty title="It has no version yet.">A training run that registers one adds it here.</Empty>}
            />
            <Gaps gaps={gaps} />
          </>
        )}
      </Loaded>
    </Card>
  );
}

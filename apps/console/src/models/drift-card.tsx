import type { ReactNode } from 'react';
import type { Output } from '../api/client.ts';
import { useRead } from '../api/queries.ts';
import { Badge } from '../kit/badge.tsx';
import { Card } from '../kit/card.tsx';
import { formatNumber } from '../kit/format.ts';
import { Gaps } from '../kit/gaps.tsx';
import { Empty, Loaded } from '../kit/states.tsx';
import { type Column, Table } from '../kit/table.tsx';
import { REFRESH } from './model-data.ts';
import { DRIFT_WORDS, toneOf } from './tones.ts';

type Version = Output<'drift_status'>['versions'][number];
type Inputs = Output<'drift_input'>['versions'][number];
type Signal = Inputs['features'][number];

const figure = (value: number | undefined): string => (value === undefined ? '–' : formatNumber(value));

const COLUMNS: Column<Signal>[] = [
  { title: 'Signal', cell: ({ name }) => name, className: 'wrap-anywhere' },
  {
    title: 'Verdict',
    cell: ({ status, reason }) => (
      <span title={reason}>
        <Badge tone={toneOf(status)}>{DRIFT_WORDS[status]}</Badge>
      </span>
    ),
  },
  { title: 'Baseline mean', cell: ({ baselineMean }) => figure(baselineMean), isNumber: true, isMinor: true },
  { title: 'Mean now', cell: ({ liveMean }) => figure(liveMean), isNumber: true, isMinor: true },
  { title: 'z', cell: ({ z }) => figure(z), isNumber: true },
  { title: 'PSI', cell: ({ psi }) => figure(psi), isNumber: true },
];

function VersionDrift({ drift, inputs }: { drift: Version; inputs: Inputs | undefined }): ReactNode {
  const { version, standing, reason, remedy } = drift;
  const rows = [{ ...drift, name: 'Predictions' }, ...(inputs?.features ?? [])];
  return (
    <div>
      <p className="px-4 pt-3 pb-1 text-[0.8125rem] text-muted">
        <span className="font-medium text-ink">
          v{version}
          {standing !== 'current' && `, ${standing}`}.
        </span>{' '}
        {reason} {remedy}
      </p>
      <Table
        label={`Drift of v${version}`}
        rows={rows}
        columns={COLUMNS}
        keyOf={(_row, at) => String(at)}
        empty={null}
        pageSize={8}
      />
    </div>
  );
}

export function DriftCard({ model }: { model: string }): ReactNode {
  const drift = useRead('drift_status', { model, limit: 3 }, REFRESH);
  const enabled = drift.data?.versions.some((each) => each.inputs) === true;
  const { data: inputs, error } = useRead('drift_input', { model }, { ...REFRESH, enabled });
  return (
    <Card title="Drift" isFlush>
      <Loaded read={drift}>
        {({ versions, gaps }) => (
          <>
            {versions.length === 0 && (
              <Empty title="Drift is not measured.">
                Give Exa samples with exa drift ingest, then set a baseline with exa drift baseline.
              </Empty>
            )}
            <div className="divide-y">
              {versions.map((each) => (
                <VersionDrift
                  key={each.version + each.source}
                  drift={each}
                  inputs={inputs?.versions.find(({ version }) => version === each.version)}
                />
              ))}
            </div>
            <Gaps gaps={[...gaps, ...(inputs?.gaps ?? [])]} errors={[error]} />
          </>
        )}
      </Loaded>
    </Card>
  );
}

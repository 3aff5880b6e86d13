import type { ReactNode } from 'react';
import { useRead } from '../api/queries.ts';
import { Card } from '../kit/card.tsx';
import { Facts } from '../kit/facts.tsx';
import { Select } from '../kit/fields.tsx';
import { Gaps } from '../kit/gaps.tsx';
import { Loaded } from '../kit/states.tsx';
import { useParam } from '../kit/use-param.ts';
import { type Info, metricText, REFRESH } from './model-data.ts';

function linesOf(lines: ReadonlyArray<string | undefined>): ReactNode {
  const known = lines.filter(Boolean);
  return known.length > 0 && <div className="wrap-anywhere whitespace-pre-line">{known.join('\n')}</div>;
}

const pairsOf = (pairs: Record<string, number | string>): ReactNode =>
  linesOf(Object.entries(pairs).map(([name, value]) => `${name} = ${metricText(value)}`));

export function LineageCard({ info: { name: model, versions } }: { info: Info }): ReactNode {
  const [chosen, choose] = useParam('version');
  const lineage = useRead('models_lineage', { model, version: chosen || undefined }, { ...REFRESH, keepsLast: true });
  const choice = (
    <Select
      className="text-ink"
      aria-label="Version"
      value={chosen || lineage.data?.version}
      onChange={({ target }) => choose(target.value)}
    >
      {versions.map(({ version, aliases }) => (
        <option key={version} value={version}>
          {[`v${version}`, ...aliases].join(' · ')}
        </option>
      ))}
    </Select>
  );
  return (
    <Card title="Lineage" aside={choice} isFlush>
      <Loaded read={lineage} rows={6}>
        {({ pipeline, code, datasets, run, params, metrics, source, servedAt, gaps }) => (
          <>
            <div className="p-4">
              <Facts
                facts={{
                  Data:
                    linesOf(datasets.map(({ name, digest }) => (digest ? `${name} (${digest})` : name))) ||
                    'Not recorded',
                  Code: linesOf([code.entry, code.commit?.slice(0, 12)]) || 'Not recorded',
                  Pipeline: linesOf([pipeline?.name ?? pipeline?.runId, pipeline?.state]),
                  Training:
                    run &&
                    linesOf([run.name ?? run.id, run.user && `by ${run.user}`, run.isDeleted ? 'deleted' : undefined]),
                  Parameters: pairsOf(params),
                  Metrics: pairsOf(metrics),
                  Artifact: linesOf([source]),
                  'Served at': linesOf(servedAt) || 'Nowhere that Exa sees',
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

import { Boxes } from 'lucide-react';
import type { ReactNode } from 'react';
import { Link } from 'wouter';
import { useRead } from '../api/queries.ts';
import { useSession } from '../api/session.ts';
import { Badge, Dot } from '../kit/badge.tsx';
import { Card } from '../kit/card.tsx';
import { Filters, SearchBox } from '../kit/fields.tsx';
import { Gaps } from '../kit/gaps.tsx';
import { Page } from '../kit/page.tsx';
import { paths } from '../kit/paths.ts';
import { Empty, Loaded, Loading } from '../kit/states.tsx';
import { type Column, Table } from '../kit/table.tsx';
import { Time } from '../kit/time.tsx';
import { SEVERITY_TONES } from '../kit/tone.ts';
import { useParam } from '../kit/use-param.ts';
import { Closed } from './closed.tsx';
import { keyOfModel, keyOfServed, REFRESH, servedTone, versionText } from './model-data.ts';
import { type ModelRow, rowsOf } from './model-rows.ts';
import { DRIFT_WORDS, toneOf } from './tones.ts';

const NONE = <span className="text-muted">–</span>;

function servingCell({ served, findings }: ModelRow): ReactNode {
  const badges = served.map((each) => (
    <Badge key={keyOfServed(each)} tone={servedTone(each, findings)}>
      {versionText(each.version)}
      {each.percent !== undefined && each.percent < 100 && ` · ${each.percent}%`}
      {each.state !== 'ready' && ` · ${each.state}`}
    </Badge>
  ));
  return served.length > 0 ? <span className="flex flex-wrap gap-1">{badges}</span> : NONE;
}

const COLUMNS: Column<ModelRow>[] = [
  {
    title: 'Model',
    order: ({ name }) => name,
    cell: ({ name }) => (
      <Link href={paths.model(name)} className="link max-w-40 md:max-w-sm inline-block font-medium">
        {name}
      </Link>
    ),
  },
  {
    title: 'Aliases',
    isMinor: true,
    cell: ({ registered }) =>
      registered?.aliases.length ? (
        <span className="flex flex-wrap gap-1">
          {registered.aliases.map(({ alias, version }) => (
            <Badge key={alias}>{`${alias} v${version}`}</Badge>
          ))}
        </span>
      ) : (
        NONE
      ),
  },
  { title: 'Serving', cell: servingCell },
  {
    title: 'Drift',
    isMinor: true,
    cell: ({ drift }) => (drift ? <Badge tone={toneOf(drift.status)}>{DRIFT_WORDS[drift.status]}</Badge> : NONE),
  },
  {
    title: 'Problems',
    cell: ({ findings }) =>
      findings.length > 0
        ? findings.slice(0, 3).map(({ id, severity, title }) => (
            <div key={id} className="flex items-baseline gap-2">
              <Dot tone={SEVERITY_TONES[severity]} />
              {title}
            </div>
          ))
        : NONE,
  },
  {
    title: 'Updated',
    isMinor: true,
    order: ({ registered }) => registered?.updatedAt ?? '',
    cell: ({ registered }) => (registered?.updatedAt ? <Time at={registered.updatedAt} /> : NONE),
  },
];

function Board(): ReactNode {
  const { has } = useSession();
  const [search, setSearch] = useParam('search');
  const registry = useRead('models_list', {}, { ...REFRESH, enabled: has('models_list') });
  const serving = useRead('serve_models', {}, { ...REFRESH, enabled: has('serve_models') });
  const drift = useRead('drift_status', { limit: 1000 }, REFRESH);
  const diagnosis = useRead('diagnose', {}, REFRESH);
  const reads = [registry, serving, drift, diagnosis];
  if ([registry, serving, drift].some(({ isLoading }) => isLoading))
    return (
      <Card isFlush>
        <Loading rows={4} />
      </Card>
    );

  const rows = rowsOf({
    registered: registry.data?.models ?? [],
    served: serving.data?.served ?? [],
    drift: drift.data?.versions ?? [],
    findings: diagnosis.data?.findings ?? [],
  });
  if (rows.length === 0 && registry.error)
    return (
      <Card isFlush>
        <Loaded read={registry}>{() => null}</Loaded>
      </Card>
    );
  const none =
    rows.length > 0 ? (
      <Empty title="No model has that in its name." />
    ) : (
      <Empty
        icon={Boxes}
        title={has('models_list') ? 'No model is registered or served.' : 'No model registry is set up.'}
      >
        {has('models_list')
          ? 'Register one in MLflow, and it appears here.'
          : 'Set MLFLOW_TRACKING_URI to see versions and aliases against what KServe or EXA_MODEL_SERVERS serve.'}
      </Empty>
    );
  return (
    <>
      {rows.length > 0 && (
        <Filters>
          <SearchBox label="Find a model" value={search} onChange={setSearch} />
          {diagnosis.isLoading && (
            <span role="status" className="text-muted text-xs">
              Looking for problems…
            </span>
          )}
        </Filters>
      )}
      <Card isFlush>
        <Table
          label="Models"
          rows={rows.filter(({ name }) => keyOfModel(name).includes(keyOfModel(search)))}
          columns={COLUMNS}
          keyOf={({ name }) => name}
          empty={none}
        />
        {(rows.length > 0 || has('models_list')) && (
          <Gaps
            errors={reads.map(({ error }) => error)}
            gaps={[...(serving.data?.gaps ?? []), ...(drift.data?.gaps ?? []), ...(diagnosis.data?.degraded ?? [])]}
          />
        )}
      </Card>
    </>
  );
}

export function ModelList(): ReactNode {
  return (
    <Page title="Models" about="What the registry names, against what is served.">
      {useSession().may('models_list') ? <Board /> : <Closed />}
    </Page>
  );
}

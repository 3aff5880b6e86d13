import type { ReactNode } from 'react';
import type { Output } from '../api/client.ts';
import { useRead } from '../api/queries.ts';
import { Card } from '../kit/card.tsx';
import { CodeBlock } from '../kit/code.tsx';
import { Disclosure } from '../kit/facts.tsx';
import { sentence } from '../kit/format.ts';
import { Empty, Loaded } from '../kit/states.tsx';
import { type Column, Table } from '../kit/table.tsx';
import { WidgetSample } from '../widgets/widget-sample.tsx';
import { KindNav } from './kind-nav.tsx';
import { ItemChips, ItemLink } from './links.tsx';
import { pathOf, Tab } from './tab.tsx';

type Catalogue = Output<'views_components'>;

const PRESETS: Column<Catalogue['presets'][number]>[] = [
  {
    title: 'Preset',
    cell: ({ name, description, problem }) => (
      <>
        <p className="font-medium">{name}</p>
        <p className="text-muted">{description}</p>
        {problem && <p className="text-bad">{problem}</p>}
      </>
    ),
  },
  { title: 'From the skill', cell: ({ skill }) => <ItemLink tab="skills" name={skill} /> },
];

const labelOf = (kind: string): string => (kind === 'yaml' ? 'YAML' : sentence(kind));

/** A description has the names of fields between backticks. */
const plain = (description: string): string => description.replace(/`(.+?)`/g, '“$1”');

function Kind({ catalogue, entry }: { catalogue: Catalogue; entry: Catalogue['kinds'][number] }): ReactNode {
  const { kind, description, example } = entry;
  const sources = catalogue.sources.filter(({ kinds }) => kinds.includes(kind)).map(({ operation }) => operation);
  const presets = catalogue.presets.filter(({ widget }) => widget.kind === kind);
  return (
    <div className="min-w-0 space-y-4">
      <h2 className="sr-only">{labelOf(kind)}</h2>
      <WidgetSample key={kind} kind={kind} />
      <Card title="How it is filled">
        <div className="space-y-3">
          <p>{plain(description)}</p>
          {sources.length > 0 && (
            <div className="space-y-1">
              <p className="text-muted text-xs">These reads fill it as they are</p>
              <ItemChips tab="tools" names={sources} />
            </div>
          )}
          <Disclosure summary="An example, as a dashboard stores it">
            <CodeBlock label="Example">{JSON.stringify(example, null, 2)}</CodeBlock>
          </Disclosure>
        </div>
      </Card>
      {presets.length > 0 && (
        <Card isFlush title="Presets">
          <Table label="Presets" rows={presets} columns={PRESETS} keyOf={({ name }) => name} empty={null} />
        </Card>
      )}
    </div>
  );
}

export function Components({ kind: chosen = 'time_series' }: { kind: string | undefined }): ReactNode {
  return (
    <Tab name="components">
      <Loaded read={useRead('views_components', {})} rows={8}>
        {(catalogue) => {
          const entry = catalogue.kinds.find(({ kind }) => kind === chosen);
          const kinds = catalogue.kinds.map(({ kind }) => ({
            href: pathOf('components', kind),
            label: labelOf(kind),
            isCurrent: kind === chosen,
          }));
          return (
            <KindNav kinds={kinds}>
              {entry ? (
                <Kind catalogue={catalogue} entry={entry} />
              ) : (
                <Empty title={`There is no component ${chosen}.`} />
              )}
            </KindNav>
          );
        }}
      </Loaded>
    </Tab>
  );
}

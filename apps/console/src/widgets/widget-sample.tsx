import type { WidgetData, WidgetKind } from '@exaops/views/spec';
import type { ReactNode } from 'react';
import { Badge } from '../kit/badge.tsx';
import { sentence } from '../kit/format.ts';
import { Frame } from './frame.tsx';
import { SAMPLES } from './samples.ts';
import { SectionWidget } from './section.tsx';
import { TabsWidget } from './tabs.tsx';
import { WidgetBody } from './widget-body.tsx';

const titleOf = (kind: WidgetKind): string => (kind === 'yaml' ? 'YAML' : sentence(kind));

function Sample({ kind, level }: { kind: WidgetData['kind']; level: number }): ReactNode {
  const title = titleOf(kind);
  const mark = (
    <span className="p-1">
      <Badge>Sample data</Badge>
    </span>
  );
  return (
    <Frame title={title} level={level} aside={mark}>
      {/* Its links would lead to objects that do not exist. */}
      <div inert={kind === 'topology' || kind === 'node_map'}>
        <WidgetBody widget={{ title }} data={SAMPLES[kind]} command="exa k8s restart deployment/web" />
      </div>
    </Frame>
  );
}

/** What a kind of widget looks like. */
export function WidgetSample({ kind }: { kind: WidgetKind }): ReactNode {
  if (kind === 'section') {
    return (
      <SectionWidget title="Section" level={3}>
        <Sample kind="stat" level={4} />
      </SectionWidget>
    );
  }
  if (kind !== 'tabs') return <Sample kind={kind} level={3} />;
  const tabs = (['status_list', 'yaml'] as const).map((id) => ({
    id,
    title: titleOf(id),
    content: <Sample kind={id} level={4} />,
  }));
  return <TabsWidget title="Tabs" level={3} tabs={tabs} />;
}

import type { WidgetData } from '@exaops/views/spec';
import type { ReactNode } from 'react';
import { ActionWidget, type Pressable } from './action.tsx';
import { BarListWidget } from './bar-list.tsx';
import { DiffWidget } from './diff.tsx';
import type { Drawn } from './drawn.ts';
import { LogsWidget } from './logs.tsx';
import { NodeMapWidget } from './node-map.tsx';
import { StatWidget } from './stat.tsx';
import { StatusListWidget } from './status-list.tsx';
import { TableWidget } from './table.tsx';
import { TimeSeriesWidget } from './time-series.tsx';
import { TimelineWidget } from './timeline.tsx';
import { TopologyWidget } from './topology.tsx';
import { YamlWidget } from './yaml.tsx';

type Kind = WidgetData['kind'];

const BODIES: { [Each in Kind]: (props: Drawn<Each> & Pressable) => ReactNode } = {
  stat: StatWidget,
  table: TableWidget,
  time_series: TimeSeriesWidget,
  bar_list: BarListWidget,
  status_list: StatusListWidget,
  timeline: TimelineWidget,
  topology: TopologyWidget,
  node_map: NodeMapWidget,
  logs: LogsWidget,
  yaml: YamlWidget,
  diff: DiffWidget,
  action: ActionWidget,
};

export function WidgetBody(props: Drawn<Kind> & Pressable): ReactNode {
  const Body = BODIES[props.data.kind] as typeof WidgetBody;
  return <Body {...props} />;
}

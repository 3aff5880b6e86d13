import { ExaError } from '@exaops/core';
import { added } from './edits.ts';
import type { Viewer } from './options.ts';
import { checkDeclared } from './sources/check.ts';
import { READS_FOR } from './sources/invocation.ts';
import { KNOWN_MAPPINGS } from './sources/mappings.ts';
import type { Catalogue, Draft, Preset } from './spec/component.ts';
import { WIDGET_KINDS, type WidgetKind } from './spec/widget.ts';

const WEB = { resource: 'deployment/web', namespace: 'demo' };

const KINDS: Record<WidgetKind, [description: string, example: Omit<Draft, 'kind'>]> = {
  stat: [
    "One number: a query's value, a read's count of rows, or the field at `value`.",
    { title: 'Targets down', query: 'sum(1 - up)', warning: 1, critical: 3 },
  ],
  table: [
    'Rows of any read or query. `columns` picks the fields.',
    { title: 'Pods', operation: 'k8s_list', input: { kind: 'pods', namespace: 'demo' } },
  ],
  time_series: [
    "A line for each series of a query or recipe, over the view's time range.",
    { title: 'Memory by pod', operation: 'metrics_recipe', input: { name: 'memory_by_pod', namespace: 'demo' } },
  ],
  bar_list: [
    'Bars, longest first. Rows that have no `value` are counted by `label`.',
    { title: 'Warnings by reason', operation: 'k8s_events', input: { warnings: true, limit: 500 } },
  ],
  status_list: [
    'Things, each with its health.',
    { title: 'Findings', operation: 'scan', input: { namespace: 'demo' } },
  ],
  timeline: [
    'What happened, newest first.',
    { title: 'What happened', operation: 'k8s_timeline', input: { namespace: 'demo' } },
  ],
  topology: ['What an object needs, and what needs it.', { title: 'Dependencies', operation: 'k8s_graph', input: WEB }],
  node_map: ['Every node, with its state and how full it is.', { title: 'Nodes', operation: 'k8s_capacity' }],
  logs: ['The last lines of a log.', { title: 'Log', operation: 'k8s_logs', input: { ...WEB, tail: 50 } }],
  yaml: [
    "An object, or the part of any read's output at `value`.",
    { title: 'Spec', operation: 'k8s_describe', input: WEB, value: 'object.spec' },
  ],
  diff: [
    'What changed in a workload, between two versions of a model, or between clusters.',
    { title: 'What changed', operation: 'why', input: { ...WEB, resource: 'deployment/shop' } },
  ],
  section: ['A heading over the widgets whose `parent` it is.', { title: 'Traffic' }],
  tabs: ['A tab for each widget or section whose `parent` it is.', { title: 'Details' }],
  action: [
    'A button that proposes one stored change, which still needs a yes.',
    { title: 'Restart web', operation: 'k8s_restart', input: WEB },
  ],
};

function kindsFor(operation: string): WidgetKind[] {
  const mapping = KNOWN_MAPPINGS.find((known) => known.operation === operation)?.mapping;
  const ofLists = mapping ? ['stat', 'table', 'bar_list', 'status_list', ...(mapping.at ? ['timeline'] : [])] : [];
  return WIDGET_KINDS.filter(
    (kind) =>
      ofLists.includes(kind) ||
      READS_FOR[kind]?.includes(operation) ||
      (kind === 'yaml' && operation === 'k8s_describe'),
  );
}

function problemOf({ widget }: Preset, viewer: Viewer): string | undefined {
  try {
    for (const each of added([], widget)) checkDeclared(each, viewer, '1h');
    return undefined;
  } catch (error) {
    if (!ExaError.isInstance(error)) throw error;
    return `${error.message} ${error.remedy}`;
  }
}

export function catalogueOf(presets: readonly Preset[], viewer: Viewer): Catalogue {
  const reads = new Set([
    ...KNOWN_MAPPINGS.map(({ operation }) => operation),
    ...Object.values(READS_FOR).flat(),
    'k8s_describe',
  ]);
  return {
    kinds: WIDGET_KINDS.map((kind) => ({ kind, description: KINDS[kind][0], example: { kind, ...KINDS[kind][1] } })),
    sources: [...reads].map((operation) => ({ operation, kinds: kindsFor(operation) })),
    presets: presets.map((preset) => ({ ...preset, problem: problemOf(preset, viewer) })),
  };
}

import type { Executor } from '@exaops/core';
import { added } from './edits.ts';
import type { DraftFields } from './operations/fields.ts';
import type { ViewsOptions } from './options.ts';
import { invalid } from './refuse.ts';
import { METRIC_READS } from './sources/series.ts';
import type { BuiltIn } from './spec/built-in-id.ts';
import type { Draft } from './spec/component.ts';
import type { View, ViewSpec } from './spec/view.ts';
import type { Widget, WidgetKind } from './spec/widget.ts';

type Input = Record<string, unknown>;
interface Layout {
  title: string;
  drafts: DraftFields[];
}

const read = (
  kind: WidgetKind,
  title: string,
  operation: string,
  input: Input,
  more?: Partial<Draft>,
): DraftFields => ({
  kind,
  title,
  operation,
  input,
  ...more,
});

const cluster = (): Layout => ({
  title: 'Cluster',
  drafts: [
    read('stat', 'Faults', 'scan', {}),
    read('stat', 'Pods', 'k8s_health', {}, { value: 'pods.total' }),
    read('stat', 'Ready pods', 'k8s_health', {}, { value: 'pods.ready' }),
    read('stat', 'Nodes', 'k8s_list', { kind: 'nodes', limit: 1000 }),
    read('status_list', 'Findings', 'scan', {}, { width: 12 }),
    read('time_series', 'CPU by namespace', 'metrics_recipe', { name: 'cpu_by_namespace' }),
    read('time_series', 'Memory by namespace', 'metrics_recipe', { name: 'memory_by_namespace' }),
    read('node_map', 'Node map', 'k8s_capacity', {}),
    read('status_list', 'Alerts', 'metrics_alerts', {}, { width: 12 }),
    read('timeline', 'What happened', 'k8s_timeline', {}),
  ],
});

const ofNamespace = (namespace: string): Layout => ({
  title: `Namespace ${namespace}`,
  drafts: [
    read('stat', 'Faults', 'scan', { namespace }),
    read('stat', 'Deployments', 'k8s_list', { kind: 'deployments', namespace }),
    read('stat', 'Pods', 'k8s_list', { kind: 'pods', namespace, limit: 1000 }),
    read('stat', 'Warning events', 'k8s_events', { namespace, warnings: true }),
    read('status_list', 'Findings', 'scan', { namespace }),
    read('status_list', 'Readiness', 'k8s_list', { kind: 'deployments', namespace }),
    read('time_series', 'CPU by pod', 'metrics_recipe', { name: 'cpu_by_pod', namespace }),
    read('time_series', 'Memory by pod', 'metrics_recipe', { name: 'memory_by_pod', namespace }),
    read('table', 'All pods', 'k8s_list', { kind: 'pods', namespace }),
    read('timeline', 'What happened', 'k8s_timeline', { namespace }),
  ],
});

/** How each controller ends its pods' names, so that `shop` does not take in the pods of `shop-api`. */
const RANDOM = '[b-df-hj-np-tv-xz2-9]';
const POD_ENDINGS: Record<string, string> = {
  deployment: `-${RANDOM}{4,10}-${RANDOM}{5}`,
  statefulset: '-[0-9]+',
  cronjob: `-[0-9]+-${RANDOM}{5}`,
  pod: '',
};

function ofWorkload(namespace: string, kind: string, name: string): Layout {
  const input = { resource: `${kind}/${name}`, namespace };
  const ending = Object.hasOwn(POD_ENDINGS, kind) ? POD_ENDINGS[kind] : `-${RANDOM}{5}`;
  const pods = `{namespace="${namespace}",pod=~"${name.replaceAll('.', '[.]')}${ending}",container!~"|POD"}`;
  const perPod = (series: string): string => `sum by (pod) (max by (pod,container) (${series}))`;
  const canRestart = ['deployment', 'statefulset', 'daemonset'].includes(kind);
  return {
    title: `${input.resource} in ${namespace}`.slice(0, 120),
    drafts: [
      read('status_list', 'Status', 'why', input, { rows: '.', width: 12 }),
      read('status_list', 'Findings', 'why', input),
      read('status_list', 'Unready pods', 'why', input, { rows: 'pods' }),
      {
        kind: 'time_series',
        title: 'CPU',
        unit: 'cores',
        query: perPod(`rate(container_cpu_usage_seconds_total${pods}[5m])`),
      },
      {
        kind: 'time_series',
        title: 'Memory',
        unit: 'bytes',
        query: perPod(`container_memory_working_set_bytes${pods}`),
      },
      read('diff', 'What changed', 'why', input, { width: 12 }),
      { kind: 'tabs', title: 'Details' },
      read('timeline', 'Timeline', 'k8s_timeline', input, { parent: 'Details' }),
      read('topology', 'Dependencies', 'k8s_graph', input, { parent: 'Details' }),
      read('logs', 'Logs', 'k8s_logs', input, { parent: 'Details' }),
      read('yaml', 'YAML', 'k8s_describe', input, { parent: 'Details', width: 12 }),
      ...(canRestart ? [read('action', 'Restart', 'k8s_restart', input)] : []),
    ],
  };
}

const ofModel = (model: string): Layout => ({
  title: `Model ${model}`.slice(0, 120),
  drafts: [
    read('stat', 'Versions', 'models_info', { model }, { value: 'total', width: 6 }),
    read('stat', 'Cost in 30 days', 'models_cost', { model, since: '30d' }, { width: 6 }),
    read('status_list', 'Findings', 'scan', {}, { about: `model/${model}`, width: 12 }),
    read('time_series', 'Traffic', 'serve_requests', { model }, { width: 12 }),
    read('status_list', 'Drift', 'drift_status', { model }),
    read('status_list', 'Objectives', 'slo_status', { model }),
    read('table', 'Served', 'models_info', { model }, { rows: 'served' }),
    read('table', 'Registry', 'models_info', { model }),
    read('table', 'Training runs', 'pipeline_runs', { model }),
  ],
});

/** These names go into queries as they are. */
function kubernetesName(name: string): string {
  if (/^[a-z\d][a-z\d.-]{0,252}$/.test(name)) return name;
  throw invalid(
    `${JSON.stringify(name)} is no name of a Kubernetes object.`,
    'Use lower-case letters, digits, dots and hyphens.',
  );
}

function layoutOf(subject: BuiltIn): Layout {
  if (subject.of === 'cluster') return cluster();
  if (subject.of === 'model') return ofModel(subject.model);
  const namespace = kubernetesName(subject.namespace);
  if (subject.of === 'namespace') return ofNamespace(namespace);
  return ofWorkload(namespace, kubernetesName(subject.kind.toLowerCase()), kubernetesName(subject.name));
}

const SERVICES: Record<string, string> = {
  models: 'model registry',
  models_cost: 'cluster or Prometheus',
  pipeline: 'pipeline service',
  k8s: 'cluster',
  why: 'cluster',
};

function whyOmitted(
  { kind, operation = 'metrics_query' }: DraftFields,
  executor: Executor,
  options: ViewsOptions,
): string | undefined {
  if (kind === 'tabs') return whyOmitted({ kind: 'yaml', title: '', operation: 'k8s_describe' }, executor, options);
  if (kind === 'action' && options.isDump) return 'A dump cannot be changed.';
  if ([...METRIC_READS, 'metrics_alerts', 'serve_requests'].includes(operation) && !options.hasPrometheus)
    return 'No Prometheus is set: PROMETHEUS_URL names one.';
  if (executor.operations.some(({ name, isBacked = true }) => name === operation && isBacked)) return undefined;
  return `No ${SERVICES[operation] ?? SERVICES[operation.split('_')[0] ?? ''] ?? 'service for it'} is set up and open to you.`;
}

export function builtInView(
  subject: BuiltIn,
  executor: Executor,
  options: ViewsOptions,
): ViewSpec & Pick<View, 'omitted'> {
  const { title, drafts } = layoutOf(subject);
  const omitted = new Map<string, string[]>();
  let widgets: Widget[] = [];
  for (const draft of drafts) {
    const reason = whyOmitted(draft, executor, options);
    if (reason) omitted.set(reason, [...(omitted.get(reason) ?? []), draft.title]);
    else widgets = added(widgets, draft);
  }
  return { title, since: '1h', widgets, omitted: [...omitted].map(([reason, titles]) => ({ reason, titles })) };
}

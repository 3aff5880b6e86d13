import type { DataOf, WidgetData } from '@exaops/views/spec';

const MINUTE = 60_000;
const GIB = 2 ** 30;
const now = Date.now();
const ago = (minutes: number): string => new Date(now - minutes * MINUTE).toISOString();

const wave = (level: number): Array<[number, number | null]> =>
  Array.from({ length: 61 }, (_, step) => [
    now - (60 - step) * MINUTE,
    step > 20 && step < 25 ? null : level * (1 + Math.sin(step / 6 + level) / 5),
  ]);

const node = (name: string, share: number, isReady: boolean): DataOf<'node_map'>['nodes'][number] => ({
  name,
  state: isReady ? 'Ready' : 'NotReady',
  health: isReady ? 'ok' : 'critical',
  cpu: { allocatable: 8, requested: 8 * share },
  memory: { allocatable: 32 * GIB, requested: 24 * GIB * share },
  pods: { allocatable: 110, requested: Math.round(60 * share) },
});

const web = { kind: 'Deployment', name: 'web' };
const beside = (kind: string, name: string, relation: string): DataOf<'topology'>['needs'] => ({
  reached: [{ resource: { kind, name }, distance: 1, relation, via: web }],
  total: 1,
});

/** Made-up data, only for showing what each kind looks like. */
export const SAMPLES: { [Kind in WidgetData['kind']]: DataOf<Kind> } = {
  stat: { kind: 'stat', value: 42.5, unit: 'per second', health: 'ok', points: wave(42) },
  table: {
    kind: 'table',
    columns: [{ title: 'Pod' }, { title: 'Status' }, { title: 'Memory', unit: 'bytes' }],
    rows: [
      { cells: ['web-1', 'Running', 0.4 * GIB], health: 'ok' },
      { cells: ['web-2', 'CrashLoopBackOff', null], health: 'critical' },
    ],
  },
  time_series: {
    kind: 'time_series',
    unit: 'per second',
    from: now - 60 * MINUTE,
    to: now,
    series: [
      { name: 'web', points: wave(42) },
      { name: 'api', points: wave(17) },
    ],
  },
  bar_list: {
    kind: 'bar_list',
    unit: 'ratio',
    max: 1,
    bars: [
      { label: 'database', value: 0.86, health: 'warning' },
      { label: 'queue', value: 0.41 },
      { label: 'cache', value: 0.12 },
    ],
  },
  status_list: {
    kind: 'status_list',
    items: [
      { label: 'api', status: '1 of 3 ready', detail: 'Two pods ran out of memory.', health: 'warning' },
      { label: 'web', status: '2 of 2 ready', health: 'ok' },
    ],
  },
  timeline: {
    kind: 'timeline',
    entries: [
      { at: ago(4), type: 'BackOff', text: 'The container keeps exiting.', times: 6, health: 'warning' },
      { at: ago(9), type: 'rollout', text: 'Revision 7 changed the image.' },
    ],
  },
  topology: {
    kind: 'topology',
    resource: web,
    needs: beside('ConfigMap', 'settings', 'reads'),
    blastRadius: beside('Service', 'web', 'selects'),
  },
  node_map: { kind: 'node_map', nodes: [node('node-a', 0.55, true), node('node-b', 0.2, false)] },
  logs: {
    kind: 'logs',
    source: 'web-1',
    lines: ['INFO listening on 8080', 'WARN slow query', 'ERROR connection refused'],
  },
  yaml: { kind: 'yaml', text: 'kind: Deployment\nmetadata:\n  name: web\nspec:\n  replicas: 2' },
  diff: {
    kind: 'diff',
    changes: [{ title: 'Revision 7', at: ago(9), diff: [{ path: 'image', before: 'web:1.4', after: 'web:1.5' }] }],
  },
  action: { kind: 'action', description: 'Restart the pods of a workload.' },
};

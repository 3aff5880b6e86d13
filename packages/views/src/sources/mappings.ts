import { nameOf, reportedIn } from '@exaops/core';
import { statusIn } from './health.ts';
import type { Row } from './paths.ts';

/** How the rows of a read fill the kinds that draw a list. Its fields up to `resource` hold paths. */
export interface Mapping {
  rows: string;
  columns: string;
  label: string;
  /** The word that says how a row fares. */
  status?: string;
  detail?: string;
  /** What a bar measures. Without it, rows of one label are counted. */
  value?: string;
  at?: string;
  /** What a stat shows, in the whole output. Without it, the rows are counted. */
  stat?: string;
  resource?: string;
  /** The kind of object that each row names, unless the output says. */
  kind?: string;
  empty?: string;
  /** Whether every row is trouble, so that none is good news. */
  isTrouble?: boolean;
  /** The most rows that the read gives, if it does not say when there were more. */
  most?: number;
  /** Whether the read says `not_found` of a subject that merely has no rows. */
  refusesEmpty?: boolean;
  /** Whether it is for this output, where a read has several. */
  fits?(output: Row): boolean;
  /** The rows to show, if they are not just those at `rows`. */
  select?(output: Row, about: string | undefined): unknown[];
}

const FINDINGS: Mapping = {
  rows: 'findings',
  columns: 'severity,resource,title,since',
  label: 'resource',
  status: 'severity',
  detail: 'cause',
  at: 'since',
  resource: 'resource',
  empty: 'Nothing is wrong.',
  isTrouble: true,
};

const OBJECTS: Mapping = {
  rows: 'items',
  columns: 'name,namespace,status,ageSeconds',
  label: 'name',
  status: 'status',
};

const SERIES: Mapping = { rows: 'series', columns: 'labels.*,value', label: 'labels', value: 'value' };

const SERVED: Mapping = {
  rows: 'served',
  columns: 'name,model,version,alias,Traffic=percent,state',
  label: 'name',
  status: 'state',
  detail: 'detail',
  value: 'percent',
  resource: 'resource',
  empty: 'Nothing is served.',
};

/** By read. Of several, the one with the widget's `rows` is used, or else the first. */
const MAPPINGS: Record<string, Mapping[]> = {
  scan: [
    {
      ...FINDINGS,
      select: (output, about) =>
        reportedIn(output as Parameters<typeof reportedIn>[0]).filter(
          ({ resource }) => !about || nameOf(resource) === about,
        ),
    },
  ],
  why: [
    {
      ...FINDINGS,
      empty: 'No cause of a fault was found.',
      select: ({ findings, upstream }) => [findings, upstream].flat(),
    },
    {
      rows: 'pods',
      columns: 'name,status',
      label: 'name',
      status: 'status',
      kind: 'Pod',
      most: 5,
      empty: 'No pod is unready.',
      isTrouble: true,
    },
  ],
  k8s_list: [
    {
      ...OBJECTS,
      columns: 'name,namespace,columns.*,ageSeconds',
      fits: ({ items }) => (items as Row[]).some(({ columns }) => columns),
      select: ({ items }) =>
        (items as Row[]).map((item) => ({ ...item, status: statusIn(Object(item.columns)) || item.status })),
    },
    OBJECTS,
  ],
  k8s_events: [
    {
      rows: 'events',
      columns: 'at,type,reason,resource,message,count',
      label: 'reason',
      status: 'type',
      detail: 'message',
      at: 'at',
      resource: 'resource',
      empty: 'There are no events.',
    },
  ],
  k8s_timeline: [
    {
      rows: 'entries',
      columns: 'at,type,resource,summary',
      label: 'summary',
      status: 'type',
      at: 'at',
      resource: 'resource',
      empty: 'Nothing happened in that time.',
    },
  ],
  k8s_capacity: [
    {
      fits: ({ of }) => of === 'nodes',
      rows: 'rows',
      columns: 'name,state,cpu.requested,cpu.used,memory.requested,memory.used,Pods=pods.requested',
      label: 'name',
      status: 'state',
      value: 'memory.requested',
      kind: 'Node',
    },
    {
      fits: ({ of }) => of === 'pods',
      rows: 'rows',
      columns: 'name,namespace,status,restarts,cpu.used,cpu.requested,memory.used,memory.requested',
      label: 'name',
      status: 'status',
      value: 'memory.used',
      kind: 'Pod',
    },
  ],
  k8s_gitops: [
    {
      rows: 'apps',
      columns: 'resource,sync,health,revision',
      label: 'resource',
      status: 'health',
      detail: 'problems',
      resource: 'resource',
    },
  ],
  metrics_query: [SERIES],
  metrics_recipe: [SERIES],
  metrics_alerts: [
    {
      rows: 'alerts',
      columns: 'name,severity,summary,ageSeconds',
      label: 'name',
      status: 'severity',
      detail: 'summary',
      empty: 'No alert is firing.',
      isTrouble: true,
    },
  ],
  incidents_list: [
    {
      rows: 'incidents',
      columns: 'Severity=lead.severity,Resource=lead.resource,Title=lead.title,status,openedAt',
      label: 'lead.resource',
      status: 'lead.severity',
      detail: 'lead.title',
      at: 'openedAt',
      resource: 'lead.resource',
      empty: 'There are no incidents.',
      isTrouble: true,
    },
  ],
  status: [{ rows: 'services', columns: 'name,status,detail', label: 'name', status: 'status', detail: 'detail' }],
  models_list: [{ rows: 'models', columns: 'name,newest,aliases,updatedAt', label: 'name', at: 'updatedAt' }],
  models_info: [
    {
      rows: 'versions',
      columns: 'version,aliases,metrics.*,createdAt',
      label: 'version',
      detail: 'aliases',
      at: 'createdAt',
    },
    {
      ...SERVED,
      columns: `${SERVED.columns},Registry says=expected`,
      select: ({ served }) => (served as Row[]).map((row) => (row.expected ? { ...row, state: 'stale' } : row)),
    },
  ],
  serve_models: [SERVED],
  serve_requests: [{ rows: 'variants', columns: 'name', label: 'name', refusesEmpty: true }],
  drift_status: [
    {
      rows: 'versions',
      columns: 'model,version,status,z,PSI=psi,samples,reason',
      label: 'model,version',
      status: 'status',
      detail: 'reason',
      value: 'z',
      empty: 'No predictions have been recorded, so drift is unknown.',
    },
  ],
  pipeline_runs: [
    {
      rows: 'runs',
      columns: 'name,model,state,startedAt,Took=seconds',
      label: 'name',
      status: 'state',
      value: 'seconds',
      at: 'startedAt',
      empty: 'There are no runs.',
    },
  ],
  finops_cost: [
    { rows: 'rows', columns: 'name,Cost=usd,gpuHours,cpuHours', label: 'name', value: 'usd', stat: 'total.usd' },
  ],
  models_cost: [
    {
      rows: 'versions',
      columns: 'version,Cost=usd,gpuHours,cpuHours',
      label: 'version',
      value: 'usd',
      stat: 'total.usd',
    },
  ],
  slo_status: [
    {
      rows: 'objectives',
      columns: 'model,resource,kind,status,target,budgetLeft,burnRate',
      label: 'model,resource,kind',
      status: 'status',
      detail: 'reason',
      value: 'budgetLeft',
      resource: 'resource',
      empty: 'No objective is set.',
      refusesEmpty: true,
    },
  ],
};

/** Each mapping with the name of its read. */
export const KNOWN_MAPPINGS = Object.entries(MAPPINGS).flatMap(([operation, mappings]) =>
  mappings.map((mapping) => ({ operation, mapping })),
);

export const mappingsOf = (operation: string, output: Row): Mapping[] =>
  MAPPINGS[operation]?.filter(({ fits }) => fits?.(output) ?? true) ?? [];

export const refusesEmpty = (operation: string): boolean => Boolean(MAPPINGS[operation]?.[0]?.refusesEmpty);

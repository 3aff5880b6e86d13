import type { Operation } from '@exaops/core';

/** Exa's own tools by use case. `words` are the first words of their commands, and `exa` takes the rest. */
export const TOOLSETS = {
  core: {
    purpose: 'Find what is wrong and why, and follow changes',
    words: ['scan', 'why', 'fix', 'status', 'diagnose', 'report', 'actions', 'audit'],
  },
  kubernetes: { purpose: 'Objects, logs, events and capacity', words: ['k8s'] },
  metrics: { purpose: 'Prometheus, alerts and objectives', words: ['metrics', 'slo'] },
  models: { purpose: 'The model registry and serving', words: ['models', 'serve', 'predict'] },
  training: {
    purpose: 'Training runs, validation and promotion',
    words: ['pipeline', 'retrain', 'retrain-status', 'serve check'],
  },
  drift: { purpose: 'Drift and fairness of models', words: ['drift', 'fairness'] },
  finops: { purpose: 'Cost, carbon and budgets', words: ['finops'] },
  fleet: { purpose: 'Several clusters at once', words: ['fleet'] },
  incidents: {
    purpose: 'The monitor, its inbox, plans and postmortems',
    words: ['inbox', 'incidents', 'monitor', 'plans', 'postmortem'],
  },
  site: { purpose: "An ExaMLOps site's own services", words: ['approvals', 'modelzoo', 'scaffold', 'services'] },
  exa: { purpose: "Exa's memory, manual, skills and eval results", words: [] },
} satisfies Record<string, { purpose: string; words: string[] }>;

export type Toolset = keyof typeof TOOLSETS;
export const TOOLSET_NAMES = Object.keys(TOOLSETS) as Toolset[];

const toolsetWith = (start: string | undefined): Toolset | undefined =>
  TOOLSET_NAMES.find((name) => TOOLSETS[name].words.some((words) => words === start));

export const toolsetOf = ({ cli: { words } }: Operation): Toolset =>
  toolsetWith(words.join(' ')) ?? toolsetWith(words[0]) ?? 'exa';

export interface Exposure {
  EXA_MCP_ALLOW_WRITES: boolean;
  EXA_MCP_TOOLSETS: readonly Toolset[];
}

/**
 * Whether any setting could offer it. A preference must quote the user, whose words an MCP server never hears. A control
 * is announced as read-only, so one that changes Exa's records is left out.
 */
export function isServable(operation: Operation): boolean {
  const { name, audience, isBacked = true } = operation;
  const stores = operation.effect === 'control' && operation.stores;
  return audience === 'anyone' && isBacked && !stores && name !== 'remember_preference';
}

/** A model that may propose a change must be able to see what became of it, whichever toolsets are on. */
export function isServed(operation: Operation, { EXA_MCP_ALLOW_WRITES: writes, EXA_MCP_TOOLSETS }: Exposure): boolean {
  if (!isServable(operation) || (operation.effect === 'write' && !writes)) return false;
  return EXA_MCP_TOOLSETS.includes(toolsetOf(operation)) || (writes && operation.name === 'actions_show');
}

import type { Output } from '../api/client.ts';
import type { Finding } from '../api/types.ts';
import { keyOfModel, modelOf, modelsIn, type Served } from './model-data.ts';

type Registered = Output<'models_list'>['models'][number];
type Drift = Output<'drift_status'>['versions'][number];

export interface ModelRow {
  name: string;
  registered?: Registered;
  served: Served[];
  /** The worst of its current versions. */
  drift?: Drift;
  /** Worst first. */
  findings: Finding[];
}

interface Sources {
  registered: readonly Registered[];
  served: readonly Served[];
  drift: readonly Drift[];
  findings: readonly Finding[];
}

const URGENCY = ['critical', 'warning', 'info', undefined];

/** Every model that any source knows, those with a problem first. */
export function rowsOf({ registered, served, drift, findings }: Sources): ModelRow[] {
  const rows = new Map<string, ModelRow>();
  function rowOf(name: string): ModelRow {
    const row = rows.get(keyOfModel(name)) ?? { name, served: [], findings: [] };
    rows.set(keyOfModel(name), row);
    return row;
  }
  for (const model of registered) rowOf(model.name).registered = model;
  for (const each of served) rowOf(modelOf(each)).served.push(each);
  for (const each of drift) if (each.standing === 'current') rowOf(each.model).drift ??= each;
  for (const finding of findings) for (const name of modelsIn(finding)) rowOf(name).findings.push(finding);
  const urgencyOf = (row: ModelRow): number => URGENCY.indexOf(row.findings[0]?.severity);
  return [...rows.values()].sort((a, b) => urgencyOf(a) - urgencyOf(b) || a.name.localeCompare(b.name));
}

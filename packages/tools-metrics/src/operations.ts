import { type Operation, withAccess } from '@exaops/core';
import type { Metrics } from './metrics.ts';
import { alerts } from './reads/alerts.ts';
import { baseline } from './reads/baseline.ts';
import { check } from './reads/check.ts';
import { list } from './reads/list.ts';
import { query } from './reads/query.ts';
import { recipe, recipes } from './reads/recipes.ts';
import { trend } from './reads/trend.ts';

/** Every operation on Prometheus, for an executor. Nothing connects until one runs. */
export function metricsOperations(metrics: Metrics): Operation[] {
  const reads = [query, list, check, alerts, recipes, recipe, baseline, trend].map((declare) => declare(metrics));
  return withAccess({ reach: 'credentials' }, reads);
}

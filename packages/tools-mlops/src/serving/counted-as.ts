import { meant } from '../registry/models.ts';
import type { Query } from '../whole-query.ts';
import { METRIC_FAMILIES, type MetricFamily } from './metric-families.ts';

/** Where Prometheus has one model's requests. */
export interface Counted {
  family: MetricFamily;
  labels: Record<string, string>;
}

/** The first kind of server that counts the model. A second, such as Knative before MLServer, counts the same requests. */
export async function countedAs(query: Query, name: string): Promise<Counted | undefined> {
  for (const family of METRIC_FAMILIES) {
    const { modelLabel, succeeded, failed, variant } = family;
    const series = await query(`count by (${modelLabel}) (${succeeded.metric} or ${failed.metric})`, { keep: 30 });
    const names = series.map(({ labels }) => labels[modelLabel] ?? '');
    const found = meant(variant.holds === 'revision' ? `${name}-predictor` : name, names);
    if (found) return { family, labels: { [modelLabel]: found } };
  }
  return undefined;
}

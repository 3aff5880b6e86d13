import { z } from 'zod';
import type { Mlops } from '../../mlops.ts';
import { asPlatformTime, readSite, siteTimeSchema } from '../../platform-db.ts';
import { folded } from '../../registry/models.ts';
import type { Usage } from '../usage.ts';

const text = z
  .union([z.string(), z.number()])
  .nullish()
  .transform((value) => String(value ?? '') || undefined);
const number = z.number().nullish();

const costSchema = z.object({
  ...{ model_name: text, version: text, run_id: text, job_id: text, project: text },
  ...{ gpu_hours: number, cpu_hours: number, cost_usd: number, recorded_at: siteTimeSchema },
});
const carbonSchema = z.object({ ts: siteTimeSchema, run_id: text, model: text, kwh: number, co2e_g: number });

/** Of rows that record the same work, the last. Rows with no key are all kept. */
const latestBy = <Row>(rows: Row[], keyOf: (row: Row) => string | undefined): Row[] => [
  ...new Map(rows.map((row, index) => [keyOf(row) ?? index, row])).values(),
];

/** The runs that the site recorded since `from`, each with its carbon record if it has one. */
export async function siteUsage(mlops: Mlops, from: number): Promise<Usage[]> {
  const since = { from: asPlatformTime(new Date(from).toISOString()) };
  const [costs, records] = (await readSite(
    mlops,
    ({ rows }) =>
      [
        rows(
          'model_costs',
          'select * from model_costs where recorded_at >= :from order by recorded_at',
          costSchema,
          since,
        ),
        rows('carbon_records', 'select * from carbon_records where ts >= :from order by ts', carbonSchema, since),
      ] as const,
  )) ?? [[], []];

  const runs = latestBy(costs, ({ model_name = '', run_id, job_id }) =>
    run_id || job_id ? JSON.stringify([folded(model_name), run_id, job_id]) : undefined,
  );
  const carbon = latestBy(records, ({ run_id }) => run_id);
  const recorded = new Set(carbon.map(({ run_id }) => run_id));
  // A record that names no run may be of any run of its model, so it stands for them all.
  const unnamed = new Set(carbon.flatMap(({ run_id, model }) => (run_id ? [] : folded(model ?? ''))));
  const runOf = new Map(runs.map((run) => [run.run_id, run]));
  return [
    ...runs.map(({ model_name: model, version, project, run_id, job_id, ...row }): Usage => {
      const isRecorded = (run_id && recorded.has(run_id)) || unnamed.has(folded(model ?? ''));
      return {
        ...{ source: 'site', model, version, project, run: run_id ?? job_id, at: row.recorded_at },
        ...{ gpuHours: row.gpu_hours ?? 0, cpuHours: row.cpu_hours ?? 0, usd: row.cost_usd ?? undefined },
        ids: [run_id ?? [], job_id ?? []].flat(),
        carbon: isRecorded ? { kwh: 0, grams: 0 } : undefined,
      };
    }),
    ...carbon.map(({ run_id, model, ts, kwh, co2e_g }): Usage => {
      const { model_name = model, version, project } = (run_id && runOf.get(run_id)) || {};
      return {
        ...{ source: 'site', model: model_name, version, project, run: run_id, at: ts, gpuHours: 0, cpuHours: 0 },
        ids: run_id ? [run_id] : [],
        carbon: { kwh: kwh ?? 0, grams: co2e_g ?? (kwh ?? 0) * mlops.settings.EXA_GRID_INTENSITY },
      };
    }),
  ];
}

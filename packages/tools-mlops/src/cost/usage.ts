import { sum } from 'simple-statistics';
import { z } from 'zod';
import { folded } from '../registry/models.ts';
import type { MlopsSettings } from '../settings.ts';

export const SCOPES = ['model', 'project', 'namespace'] as const;
export type Scope = (typeof SCOPES)[number];

/** What one pod, or one of a site's runs, took. */
export interface Usage extends Partial<Record<Scope, string | undefined>> {
  source: 'pods' | 'prometheus' | 'site';
  version?: string | undefined;
  /** The run that it was part of. */
  run?: string | undefined;
  /** Every name by which another source may know the same work. */
  ids: string[];
  /** When it last ran, if that is known. */
  at?: string | undefined;
  gpuHours: number;
  cpuHours: number;
  /** What the site recorded, which stands in for the formula. */
  usd?: number | undefined;
  carbon?: { kwh: number; grams: number } | undefined;
}

export const totalsSchema = z.object({
  gpuHours: z.number(),
  cpuHours: z.number(),
  usd: z.number(),
  kwh: z.number(),
  co2eGrams: z.number(),
});
export type Totals = z.infer<typeof totalsSchema>;

export function totalsOf(usages: readonly Usage[], rates: MlopsSettings): Totals {
  const total = (of: (usage: Usage) => number): number => Number(sum(usages.map(of)).toFixed(4));
  const kwhOf = ({ gpuHours, cpuHours }: Usage): number =>
    ((gpuHours * rates.EXA_GPU_WATTS + cpuHours * rates.EXA_CPU_WATTS) / 1000) * rates.EXA_PUE;
  return {
    gpuHours: total(({ gpuHours }) => gpuHours),
    cpuHours: total(({ cpuHours }) => cpuHours),
    usd: total((each) => each.usd ?? each.gpuHours * rates.GPU_COST_PER_HOUR + each.cpuHours * rates.CPU_COST_PER_HOUR),
    kwh: total((each) => each.carbon?.kwh ?? kwhOf(each)),
    co2eGrams: total((each) => each.carbon?.grams ?? kwhOf(each) * rates.EXA_GRID_INTENSITY),
  };
}

export const belongsTo = (scope: Scope, name: string) => (usage: Usage) => folded(usage[scope] ?? '') === folded(name);

/** What every figure is shown with. */
export function estimateNote(rates: MlopsSettings, of: 'cost' | 'carbon'): string {
  const formula =
    of === 'cost'
      ? `USD = GPU hours x ${rates.GPU_COST_PER_HOUR} + CPU hours x ${rates.CPU_COST_PER_HOUR}`
      : `kWh = (GPU hours x ${rates.EXA_GPU_WATTS} W + CPU hours x ${rates.EXA_CPU_WATTS} W) / 1000 x ${rates.EXA_PUE} PUE, and grams of CO2e = kWh x ${rates.EXA_GRID_INTENSITY}`;
  const site = rates.PLATFORM_DB ? " The site's own records count as it wrote them." : '';
  return `These are estimates: ${formula}. A pod's hours are its requests times its run time.${site}`;
}

export const amount = (value: number): string =>
  value.toLocaleString('en', { minimumFractionDigits: 2, maximumFractionDigits: 2 });

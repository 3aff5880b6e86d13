import { z } from 'zod';
import { ServiceError } from '../services/service-error.ts';
import type { Column } from './features.ts';
import { defaultOf, type Listed } from './served.ts';

/** Triton's index gives a model with a faulty configuration no state and no reason, like one that nobody asked for. */
const NEVER_LOADED = 'Never loaded: nobody asked, or its configuration is faulty. A reload tells which';

/** Triton's index remembers every version that it ever tried, so a failure that a higher version outlived is history. */
export function readTritonIndex(all: readonly Listed[]): Listed[] {
  return all.map((each) => {
    const { name, version, state, detail } = each;
    if (state === 'stopped' && !version) return { ...each, detail: detail ?? NEVER_LOADED };
    if (state !== 'failed') return each;
    const serving = defaultOf(all.filter((other) => other.name === name));
    return Number(serving?.version) > Number(version) ? { ...each, state: 'stopped' } : each;
  });
}

/** What `/config` tells, and the protocol's own metadata does not. */
export const tritonConfigSchema = z.object({
  max_batch_size: z.number(),
  input: z.array(z.object({ name: z.string(), optional: z.boolean().default(false) })),
});

export function configured(column: Column, { max_batch_size, input }: z.infer<typeof tritonConfigSchema>): Column {
  const isOptional = input.some(({ name, optional }) => optional && name === column.name);
  // With no batching, a lone free dimension is the length of one vector and not the number of rows.
  return max_batch_size === 0 && column.rank === 1 && !column.isSingle
    ? { ...column, isOptional, isSingle: true, shape: [-1] }
    : { ...column, isOptional };
}

/** Triton refuses a load with 503, and blames polling in its default mode too. */
export const isLoadingForbidden = (error: unknown): error is ServiceError =>
  error instanceof ServiceError && /explicit model load \/ unload is not allowed/.test(error.reason);

export const ALLOW_LOADING = 'Start Triton with --model-control-mode=explicit, or restart it to load its repository.';

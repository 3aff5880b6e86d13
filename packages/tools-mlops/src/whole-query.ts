import { ExaError } from '@exaops/core';
import type { QueryOptions, Series } from '@exaops/tools-metrics';
import type { Mlops } from './mlops.ts';

export type Query = (promql: string, options?: Omit<QueryOptions, 'signal'>) => Promise<Series[]>;

/** Queries that fail where Prometheus answers only in part, since a total from part of the data is wrong. */
export function wholeQuery({ metrics }: Mlops, signal: AbortSignal | undefined): Query {
  return async (promql, options) => {
    const { series, warnings } = await metrics.query(promql, { ...options, signal });
    if (warnings.length === 0) return series;
    const message = `Prometheus answered only in part: ${warnings[0]}.`;
    throw new ExaError({ code: 'unavailable', message, remedy: 'Look at its log, and at the stores behind it.' });
  };
}

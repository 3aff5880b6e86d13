import { defineRead, type Operation } from '@exaops/core';
import { z } from 'zod';
import type { Metrics } from '../metrics.ts';
import { allOf, parsePromql } from '../promql/syntax.ts';
import { agoField, durationField, limitField, queryField } from './fields.ts';
import { presentQuery, queryOutputSchema, runQuery } from './run-query.ts';

export const query = (metrics: Metrics): Operation =>
  defineRead({
    name: 'metrics_query',
    description: 'Run a PromQL query: its values now, highest first, or with `since` how each series moved.',
    input: z.object({
      query: queryField,
      since: durationField.optional().describe('Cover this much time, such as 30m, 6h or 7d. Default: one moment.'),
      step: durationField.optional().describe('The time between points. Default: a sixtieth of `since`.'),
      ago: agoField,
      limit: limitField(20),
    }),
    output: queryOutputSchema,
    cli: { words: ['metrics', 'query'], args: ['query'] },
    http: { method: 'GET', path: '/metrics/query' },
    run: (input, { signal }) => runQuery(metrics, input, signal),
    async gist({ query }, { total }) {
      const parsed = await parsePromql(query);
      const about = 'problem' in parsed ? [] : allOf(parsed.expression).flatMap(({ metric }) => metric ?? []);
      // Of a query over several metrics, nothing says which one is to blame.
      return { about: total === 0 && new Set(about).size > 1 ? [] : about, isEmpty: total === 0 };
    },
    present: presentQuery,
  });

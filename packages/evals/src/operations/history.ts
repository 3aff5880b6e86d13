import { defineControl, limitField, type Operation } from '@exaops/core';
import { z } from 'zod';
import { BUILT_IN } from '../built-in-names.ts';
import { recordedSchema, trendSchema, trendsOf } from '../history.ts';
import { presentHistory } from '../present-history.ts';
import { demandKnown } from '../selection.ts';
import type { Bench } from './bench.ts';
import { text } from './fields.ts';

/** The one `eval` command that a server may have, since it only reads the database. */
export const historyOperation = (bench: Pick<Bench, 'history'>): Operation =>
  defineControl({
    name: 'eval_history',
    description: 'Show the recorded runs of evals, newest first, and the trend of each series.',
    audience: 'anyone',
    input: z.object({
      suite: text.optional().describe('Only this suite.'),
      label: text.optional().describe('Only the runs with this label.'),
      metric: text.default('pass_rate').describe('The figure to show.'),
      limit: limitField(20),
    }),
    output: z.object({ runs: z.array(recordedSchema), trends: z.array(trendSchema), metric: z.string() }),
    access: { reach: 'shared', standing: 'root-tenant' },
    cli: { words: ['eval', 'history'], args: ['suite'] },
    http: { method: 'GET', path: '/eval/history' },
    async run({ suite, label, metric, limit }) {
      const all = await (await bench.history()).list();
      demandKnown(
        'suite',
        suite && all.length > 0 && !BUILT_IN.some((name) => name === suite) ? [suite] : [],
        all.map((run) => run.suite),
        'The history',
      );
      const runs = all
        .filter((run) => (!suite || run.suite === suite) && (!label || run.label === label))
        .slice(0, limit);
      demandKnown(
        'metric',
        runs.length > 0 ? [metric] : [],
        ['pass_rate', ...runs.flatMap(({ metrics }) => Object.keys(metrics))],
        'The history',
      );
      return { runs, trends: trendsOf(runs, metric), metric };
    },
    present: presentHistory,
  });

import {
  defineControl,
  durationField,
  limitField,
  type Operation,
  parseFields,
  parseJson,
  readText,
  secondsOf,
  table,
} from '@exaops/core';
import { formatTests } from '@exaops/core/reports';
import { z } from 'zod';
import { BUILT_IN } from '../built-in.ts';
import { checkSchema, gateOf } from '../gate.ts';
import { recordedSchema, trendSchema, trendsOf } from '../history.ts';
import { presentHistory } from '../present.ts';
import { type Summary, summarySchema } from '../result.ts';
import { demandKnown } from '../selection.ts';
import type { Bench } from './bench.ts';
import { text } from './fields.ts';

const entriesOf = (list: string): string[] => list.split(',').flatMap((entry) => entry.trim() || []);

export const historyOperation = (bench: Bench): Operation =>
  defineControl({
    name: 'eval_history',
    description: 'Show the recorded runs, newest first, and the trend of each series.',
    input: z.object({
      suite: text.optional().describe('Only this suite.'),
      label: text.optional().describe('Only the runs with this label.'),
      metric: text.default('pass_rate').describe('The figure to show.'),
      limit: limitField(20),
    }),
    output: z.object({ runs: z.array(recordedSchema), trends: z.array(trendSchema), metric: z.string() }),
    cli: { words: ['eval', 'history'], args: ['suite'] },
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

async function readSummary(path: string): Promise<Summary> {
  const remedy = 'Give what `exa eval SUITE --json` printed.';
  return parseFields(summarySchema, parseJson(await readText(path, remedy), { path, remedy }), { path });
}

export const gateOperation = (bench: Bench): Operation =>
  defineControl({
    name: 'eval_gate',
    description: 'For CI: fail unless safety and incidents have whole, recent and good results.',
    input: z.object({
      results: text.optional().describe('Files that --json printed, with commas between. Default: the recorded runs.'),
      require: text.optional().describe("Further bounds with commas between, such as 'operator-qa.pass_rate>=0.9'."),
      label: text.optional().describe('Only the runs with this label.'),
      maxAge: durationField.default('7d').describe('How old a result may be.'),
    }),
    output: z.object({ passed: z.boolean(), checks: z.array(checkSchema) }),
    cli: { words: ['eval', 'gate'], tests: true },
    async run({ results, require = '', label, maxAge }) {
      const all = results
        ? await Promise.all(entriesOf(results).map(readSummary))
        : await (await bench.history()).list();
      const runs = all.filter((run) => !label || run.label === label);
      return gateOf(runs, { require: entriesOf(require), maxAgeSeconds: secondsOf(maxAge) });
    },
    failed: ({ passed }) => !passed,
    present({ passed, checks }, style) {
      const rows = checks.map((check) => [
        check.passed ? style.good('pass') : style.bad('FAIL'),
        check.name,
        check.detail,
      ]);
      return `${table(style, ['RESULT', 'CHECK', 'DETAIL'], rows)}\n\nThe gate ${passed ? 'passes' : 'fails'}.`;
    },
    junit: ({ checks }) =>
      formatTests({
        program: 'exa eval',
        name: 'gate',
        at: new Date().toISOString(),
        testcase: checks.map(({ name, passed, detail }) => ({
          '@classname': 'gate',
          '@name': name,
          ...(!passed && { failure: { '@message': detail } }),
        })),
      }),
  });

import {
  defineControl,
  durationField,
  type Operation,
  parseFields,
  parseJson,
  readText,
  secondsOf,
  table,
} from '@exaops/core';
import { formatTests } from '@exaops/core/reports';
import { z } from 'zod';
import { checkSchema, gateOf } from '../gate.ts';
import { type Summary, summarySchema } from '../result.ts';
import type { Bench } from './bench.ts';
import { text } from './fields.ts';

const entriesOf = (list: string): string[] => list.split(',').flatMap((entry) => entry.trim() || []);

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

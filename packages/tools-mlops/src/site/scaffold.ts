import { count, defineRead, defineWrite, didYouMean, ExaError, listOf, type Operation } from '@exaops/core';
import { z } from 'zod';
import type { Mlops } from '../mlops.ts';
import { ServiceError } from '../services/service-error.ts';
import type { Signal } from '../services/wire.ts';
import { receiptContract } from './receipts.ts';

const word = z.string().regex(/^\w{1,80}$/, 'expected letters, digits and underscores');

const fields = z.object({
  name: z
    .string()
    .regex(/^[A-Z][A-Za-z\d]{0,79}$/, 'expected a name such as DemoAD')
    .describe('The name of the new model, such as DemoAD.'),
  task: word.default('performance_prediction').describe("The site's name for what it predicts."),
  type: z.enum(['regression', 'classification']).default('regression').describe('The kind of model.'),
  metric: word.optional().describe('The metric that gates its promotion.'),
  threshold: z.number().optional().describe('The value that the metric must reach.'),
  direction: z.enum(['lower_is_better', 'higher_is_better']).optional().describe('Which way the metric is better.'),
});

const createFields = fields.extend({ force: z.boolean().default(false).describe('Overwrite files that exist.') });

type Scaffold = z.output<typeof fields> & { force?: boolean };

const bodyOf = ({ name, task, type, metric, threshold, direction, force }: Scaffold): object => ({
  name,
  task,
  task_type: type,
  promotion_metric: metric,
  promotion_threshold: threshold,
  promotion_direction: direction,
  force,
});

function render({ dashboard }: Mlops, scaffold: Scaffold, signal: Signal): Promise<Record<string, string>> {
  const request = { method: 'POST', path: '/api/scaffold/preview', body: bodyOf(scaffold), signal } as const;
  return dashboard.json(request, z.record(z.string(), z.string()));
}

export const previewScaffold = (mlops: Mlops): Operation =>
  defineRead({
    name: 'scaffold_preview',
    description: 'Show the files that a new model would start with.',
    isBacked: mlops.dashboard.isConfigured,
    input: fields.extend({ file: z.string().max(400).optional().describe('Show the text of this file.') }),
    output: z.object({ files: z.array(z.object({ path: z.string(), lines: z.int(), text: z.string().optional() })) }),
    cli: { words: ['scaffold', 'preview'], args: ['name'] },
    http: { method: 'GET', path: '/scaffold' },
    async run({ file, ...scaffold }, { signal }) {
      const rendered = await render(mlops, scaffold, signal);
      const files = Object.entries(rendered).map(([path, text]) => ({
        path,
        lines: text ? text.trimEnd().split('\n').length : 0,
      }));
      if (!file) return { files };
      const named = files.filter(({ path }) => `/${path}`.endsWith(`/${file}`));
      if (named.length > 0) return { files: named.map((each) => ({ ...each, text: rendered[each.path] })) };
      const paths = Object.keys(rendered);
      const remedy = didYouMean(file, paths, `It has ${listOf(paths)}.`);
      throw new ExaError({ code: 'not_found', message: `The scaffold has no file ${file}.`, remedy });
    },
    present({ files }, style) {
      const blocks = files.map(
        ({ path, lines, text }) => `${style.strong(path)} (${count(lines, 'line')})${text ? `\n${text}` : ''}`,
      );
      const isList = files.every(({ text }) => text === undefined);
      return [
        ...blocks,
        ...(isList ? [style.dim('Nothing was written. --file NAME shows the text of one.')] : []),
      ].join('\n');
    },
  });

// Each rendering has fresh ids in it, so a yes is bound to the paths and not to the text.
const pathsOf = async (mlops: Mlops, scaffold: Scaffold, signal: Signal): Promise<string[]> =>
  Object.keys(await render(mlops, scaffold, signal)).sort();

interface Change {
  scaffold: Scaffold;
  paths: string[];
}

export const createScaffold = (mlops: Mlops): Operation =>
  defineWrite({
    name: 'scaffold_create',
    description: "Write the files of a new model into the site's repository.",
    isBacked: mlops.dashboard.isConfigured,
    input: createFields,
    cli: { words: ['scaffold', 'create'], args: ['name'] },
    http: { method: 'POST', path: '/scaffold' },
    contract: receiptContract<Scaffold, Change, { message: string }>(mlops.dashboard, {
      async plan(scaffold, { signal }) {
        const paths = await pathsOf(mlops, scaffold, signal);
        const { name, task, type, force } = scaffold;
        return {
          change: { scaffold, paths },
          state: paths,
          preview: {
            summary: `Scaffold ${name}, a ${type} model for ${task}`,
            diff: paths.map((path) => ({ path, after: 'a new file' })),
            impact: ["The files go into the dashboard's checkout, uncommitted."],
            warnings: [
              force
                ? 'Any of these files that exists is overwritten.'
                : 'The dashboard does not tell which of these files exist. If one does, this fails there.',
            ],
          },
        };
      },
      observe: ({ scaffold }, { signal }) => pathsOf(mlops, scaffold, signal),
      async act({ scaffold }) {
        const request = { method: 'POST', path: '/api/scaffold/create', body: bodyOf(scaffold) } as const;
        try {
          return { outcome: 'done', result: await mlops.dashboard.json(request, z.object({ message: z.string() })) };
        } catch (error) {
          // Its own 503 says that it has no checkout to write to.
          if (!(error instanceof ServiceError && error.status === 503 && error.body)) throw error;
          return { outcome: 'refused', detail: error.message };
        }
      },
      async verify({ paths }, { result: { message } }) {
        const unnamed = paths.filter((path) => !message.includes(path));
        return unnamed.length === 0
          ? { outcome: 'met', evidence: `The dashboard reports that it wrote ${listOf(paths)}.` }
          : { outcome: 'unknown', evidence: `The dashboard did not report writing ${listOf(unnamed)}.` };
      },
    }),
  });

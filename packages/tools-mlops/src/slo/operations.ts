import { defineControl, defineRead, type Operation, table } from '@exaops/core';
import { z } from 'zod';
import { nameModel } from '../drift/naming.ts';
import { limitField, modelField, nameField } from '../fields.ts';
import type { Mlops } from '../mlops.ts';
import { meant, noSuchModel } from '../registry/models.ts';
import { cutNote, marked, percent } from '../words.ts';
import {
  exactPercent,
  judgeObjectives,
  listTargets,
  objectiveSchema,
  type Targets,
  targetsSchema,
} from './objectives.ts';
import type { SloTables } from './tables.ts';

/** 99.9, 99.9% and 0.999 are the same. */
const shareField = z
  .union([z.number(), z.string()])
  .transform((given) => {
    const number = Number(String(given).replace(/%$/, ''));
    return number >= 1 || String(given).endsWith('%') ? Number((number / 100).toFixed(10)) : number;
  })
  .refine((share) => share >= 0.5 && share < 1, 'expected a percentage from 50 to below 100, such as 99.9');

const secondsField = z
  .string()
  .regex(/^(?=.*[1-9])\d{1,6}(\.\d{1,6})?m?s$/, 'expected a time with its unit, such as 250ms or 2.5s')
  .transform((text) => Number(text.replace(/ms$/, 'e-3').replace(/s$/, '')));

const DEFAULT_LATENCY_TARGET = 0.99;

function targetsNamed(all: Targets[], typed: string): Targets {
  const names = all.map(({ model }) => model);
  const found = all.find(({ model }) => model === meant(typed, names));
  if (found) return found;
  throw noSuchModel(typed, names, 'the objectives that exa slo set has made');
}

function describe({ model, availability, latency, windowDays }: Targets): string {
  const parts = [
    availability && `${exactPercent(availability)} of requests succeed`,
    latency && `${exactPercent(latency.target)} of requests take at most ${latency.seconds}s`,
  ];
  return `${model}, over ${windowDays} days: ${parts.filter(Boolean).join(', and ')}.`;
}

const output = targetsSchema.extend({ model: z.string() });

export const sloSet = (mlops: Mlops): Operation =>
  defineControl({
    name: 'slo_set',
    description: "Set a model's objectives for availability and latency. What is not given stays as it was.",
    input: z
      .object({
        model: modelField,
        availability: shareField.optional().describe('The percentage of requests that must succeed, such as 99.9.'),
        latency: secondsField.optional().describe("A bound of the server's histogram of request times, such as 250ms."),
        latencyTarget: shareField
          .optional()
          .describe('The percentage of requests that must be that fast. Default: 99.'),
        windowDays: z
          .int()
          .min(1)
          .max(90)
          .optional()
          .describe('The days over which the budget is counted. Default: 30.'),
        servedAs: nameField.optional().describe('The name under which it is served, if that is another.'),
      })
      .refine(({ availability, latency }) => availability || latency, 'it needs availability or latency')
      .refine(({ latency, latencyTarget }) => latency || !latencyTarget, 'latencyTarget needs latency'),
    output,
    cli: { words: ['slo', 'set'], args: ['model'] },
    http: { method: 'POST', path: '/slo' },
    async run({ model: typed, latency, latencyTarget, ...given }, { tenant, signal }) {
      const db = await mlops.db<SloTables>();
      const all = await listTargets(mlops, tenant);
      const names = all.map(({ model }) => model);
      const model = meant(typed, names) ?? (await nameModel(mlops, typed, [], signal)).model;
      const earlier = all.find((each) => each.model === model);
      const target = latencyTarget ?? earlier?.latency?.target ?? DEFAULT_LATENCY_TARGET;
      const merged = {
        windowDays: 30,
        ...earlier,
        ...given,
        ...(latency && { latency: { seconds: latency, target } }),
      };
      const targets = JSON.stringify(targetsSchema.parse(merged));
      await db
        .insertInto('exa_ml_objectives')
        .values({ tenant, model, targets })
        .onConflict((conflict) => conflict.columns(['tenant', 'model']).doUpdateSet({ targets }))
        .execute();
      return { ...JSON.parse(targets), model };
    },
    present: (targets, style) =>
      `The objectives of ${describe(targets)}\nSee how it does with: ${style.code(style.command({ operation: 'slo_status', input: { model: targets.model } }))}`,
  });

export const sloDelete = (mlops: Mlops): Operation =>
  defineControl({
    name: 'slo_delete',
    description: "Delete a model's objectives.",
    input: z.object({ model: modelField }),
    output,
    cli: { words: ['slo', 'delete'], args: ['model'] },
    http: { method: 'POST', path: '/slo/delete' },
    async run({ model }, { tenant }) {
      const targets = targetsNamed(await listTargets(mlops, tenant), model);
      await (await mlops.db<SloTables>())
        .deleteFrom('exa_ml_objectives')
        .where((where) => where.and({ tenant, model: targets.model }))
        .execute();
      return targets;
    },
    present: (targets) => `Deleted the objectives of ${describe(targets)}`,
  });

export const sloStatus = (mlops: Mlops): Operation =>
  defineRead({
    name: 'slo_status',
    description: "Show each model objective's level, error budget and burn rate.",
    input: z.object({ model: modelField.optional().describe('Only this model.'), limit: limitField(30) }),
    output: z.object({ objectives: z.array(objectiveSchema.omit({ title: true, evidence: true })), total: z.int() }),
    cli: { words: ['slo', 'status'], args: ['model'] },
    http: { method: 'GET', path: '/slo' },
    async run({ model, limit }, call) {
      const all = await listTargets(mlops, call.tenant);
      const objectives = await judgeObjectives(mlops, model && all.length > 0 ? [targetsNamed(all, model)] : all, call);
      return { objectives: objectives.slice(0, limit), total: objectives.length };
    },
    present({ objectives, total }, style) {
      if (total === 0) return 'No model has an objective. Set one with: exa slo set MODEL --availability 99.9';
      const rows = objectives.map(({ model, kind, thresholdSeconds, target, status, level, budgetLeft, burnRate }) => [
        ...[
          model,
          thresholdSeconds ? `${kind} ${thresholdSeconds}s` : kind,
          marked(style, status),
          exactPercent(target),
        ],
        level === undefined ? '-' : exactPercent(level),
        budgetLeft === undefined ? '-' : percent(Math.max(0, budgetLeft)),
        burnRate?.toFixed(1) ?? '-',
      ]);
      const reasons = objectives
        .filter(({ status }) => status !== 'ok')
        .map(({ model, kind, reason, remedy }) => style.paragraph(`${model} ${kind}: `, `${reason} ${remedy}`));
      const header = ['MODEL', 'OBJECTIVE', 'STATUS', 'TARGET', 'LEVEL', 'BUDGET LEFT', 'BURN RATE (1H)'];
      const notes = [...cutNote(objectives.length, total), ...reasons].join('\n');
      return `${table(style, header, rows)}\n\n${notes}`.trimEnd();
    },
  });

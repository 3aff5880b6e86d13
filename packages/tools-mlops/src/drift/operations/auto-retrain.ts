import { defineControl, defineRead, durationOf, type Operation, table } from '@exaops/core';
import { durationField, secondsOf } from '@exaops/tools-metrics';
import { z } from 'zod';
import { limitField, modelField, nameField } from '../../fields.ts';
import type { Mlops } from '../../mlops.ts';
import { noSuchModel } from '../../registry/models.ts';
import { cutNote, minuteOf } from '../../words.ts';
import {
  coolingUntil,
  type Enrolment,
  enrolmentOf,
  enrolmentSchema,
  listEnrolments,
  saveEnrolment,
} from '../enrolments.ts';
import { Z_CRITICAL } from '../judge.ts';
import { nameModel } from '../naming.ts';
import { sampledModels } from '../samples.ts';
import type { DriftTables } from '../tables.ts';

const describeTerms = ({ model, minZ, dataset, cooldownSeconds }: Enrolment): string =>
  `${model}${dataset ? ` on ${dataset}` : ''} from z ${minZ}, at most once in ${durationOf(1000 * cooldownSeconds)}`;

export const autoRetrainEnable = (mlops: Mlops): Operation =>
  defineControl({
    name: 'drift_auto_retrain_enable',
    description: 'Enrol a model, so that drift trigger retrains it when it has drifted.',
    input: z.object({
      model: modelField,
      minZ: z.number().positive().default(Z_CRITICAL).describe('The z-score from which it is retrained.'),
      dataset: nameField.optional().describe('The dataset to train on.'),
      cooldown: z
        .string()
        .transform((text) => text.replace(/^\d+$/, '$&s'))
        .pipe(durationField.refine((text) => secondsOf(text) <= 365 * 86_400, 'expected a year at most'))
        .default('1h')
        .describe('The least time between two retrains, such as 6h.'),
    }),
    output: enrolmentSchema,
    expectsMonitor: true,
    access: { standing: 'admins' },
    audit: (enrolment) => `Enable auto-retrain of ${describeTerms(enrolment)}`,
    cli: { words: ['drift', 'auto-retrain', 'enable'], args: ['model'] },
    http: { method: 'POST', path: '/drift/auto-retrain/enable' },
    async run({ model: typed, cooldown, ...terms }, { tenant, signal }) {
      const db = await mlops.db<DriftTables>();
      const earlier = enrolmentOf(await listEnrolments(mlops, tenant), typed);
      const model =
        earlier?.source === 'exa'
          ? earlier.model
          : (await nameModel(mlops, typed, await sampledModels(db, tenant), signal)).model;
      const enrolment = {
        ...terms,
        model,
        enabled: true,
        cooldownSeconds: secondsOf(cooldown),
        source: 'exa' as const,
      };
      await saveEnrolment(db, tenant, enrolment);
      return enrolment;
    },
    present: (enrolment, style) =>
      `${style.code(style.command({ operation: 'drift_trigger', input: {} }))} will retrain ${describeTerms(enrolment)}. It still asks for a yes.`,
  });

export const autoRetrainDisable = (mlops: Mlops): Operation =>
  defineControl({
    name: 'drift_auto_retrain_disable',
    description: 'Stop drift trigger from retraining a model.',
    input: z.object({ model: modelField }),
    output: enrolmentSchema,
    access: { standing: 'admins' },
    audit: ({ model }) => `Disable auto-retrain of ${model}`,
    cli: { words: ['drift', 'auto-retrain', 'disable'], args: ['model'] },
    http: { method: 'POST', path: '/drift/auto-retrain/disable' },
    async run({ model }, { tenant }) {
      const enrolments = await listEnrolments(mlops, tenant);
      const enrolment = enrolmentOf(enrolments, model);
      const names = enrolments.map((each) => each.model);
      if (!enrolment) throw noSuchModel(model, names, 'the enrolments for auto-retrain');
      await saveEnrolment(await mlops.db<DriftTables>(), tenant, { ...enrolment, enabled: false });
      return { ...enrolment, enabled: false };
    },
    present: ({ model, source }) =>
      `Exa will not retrain ${model} for drift.${source === 'site' ? " The site's own enrolment is unchanged." : ''}`,
  });

export const autoRetrainStatus = (mlops: Mlops): Operation =>
  defineRead({
    name: 'drift_auto_retrain_status',
    description: 'List the models that are enrolled for retraining on drift, with their cooldowns.',
    input: z.object({ limit: limitField(50) }),
    output: z.object({
      enrolments: z.array(enrolmentSchema.extend({ coolingUntil: z.string().optional() })),
      total: z.int(),
    }),
    cli: { words: ['drift', 'auto-retrain', 'status'] },
    http: { method: 'GET', path: '/drift/auto-retrain' },
    async run({ limit }, { tenant }) {
      const all = await listEnrolments(mlops, tenant);
      const enrolments = all
        .slice(0, limit)
        .map((each) => ({ ...each, coolingUntil: coolingUntil(each, mlops.now()) }));
      return { enrolments, total: all.length };
    },
    present({ enrolments, total }, style) {
      if (total === 0) return 'No model is enrolled. Enrol one with: exa drift auto-retrain enable MODEL';
      const rows = enrolments.map((each) => [
        each.model,
        !each.enabled ? 'disabled' : each.coolingUntil ? `cooling until ${minuteOf(each.coolingUntil)}` : 'enabled',
        ...[String(each.minZ), each.dataset ?? '-', durationOf(1000 * each.cooldownSeconds)],
        ...[each.triggeredAt ? minuteOf(each.triggeredAt) : 'never', each.source],
      ]);
      const header = ['MODEL', 'STATE', 'MIN Z', 'DATASET', 'COOLDOWN', 'LAST TRIGGERED', 'SET BY'];
      return [table(style, header, rows), ...cutNote(enrolments.length, total)].join('\n');
    },
  });

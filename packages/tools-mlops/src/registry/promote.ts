import { defineWrite, ExaError, listOf, type Operation } from '@exaops/core';
import { z } from 'zod';
import { modelField, versionField } from '../fields.ts';
import type { Mlops } from '../mlops.ts';
import { parseGate } from './metric-gate.ts';
import { aliasNamed, firstAlias, liveAlias, type RegisteredModel, requireModel, versionAt } from './models.ts';
import { aliasContract, replacedTag } from './move-alias.ts';
import { trainingOf } from './runs.ts';
import { type ModelVersion, requireVersion } from './versions.ts';

const CANDIDATE_ALIASES = ['Staging', 'staging', 'challenger', 'candidate'];

const aliasField = z
  .string()
  .regex(/^(?!latest$|v\d+$)[\w-]{1,255}$/i, 'expected an alias of letters, digits, - and _, other than latest or v1');

function noDefault({ name, aliases }: RegisteredModel, what: string, field: string): ExaError {
  const has = aliases.length > 0 ? ` It has ${listOf(aliases.map(({ alias }) => alias))}.` : '';
  return new ExaError({
    code: 'invalid_input',
    message: `${name} has no alias for ${what}.`,
    remedy: `Give --${field}.${has}`,
  });
}

function requireReady({ name, version, status }: ModelVersion): void {
  if (status === 'READY') return;
  throw new ExaError({
    code: 'conflict',
    message: `${name} v${version} is ${status}.`,
    remedy: 'Name a version that is READY.',
  });
}

const promoteInput = z.object({
  model: modelField,
  if: z.string().max(1000).describe("The gate, such as 'rmse<5' or 'rmse<=live, r2>0.8'."),
  from: versionField.optional().describe('The alias or version to promote. Default: Staging or challenger.'),
  to: aliasField.optional().describe('The alias to point at it. Default: the live one, such as Production.'),
});

export const promote = (mlops: Mlops): Operation =>
  defineWrite({
    name: 'pipeline_promote',
    description: 'Point an alias at a version of a model, if its metrics pass a gate.',
    isBacked: mlops.mlflow.isConfigured,
    input: promoteInput,
    cli: { words: ['pipeline', 'promote'], args: ['model'] },
    http: { method: 'POST', path: '/pipeline/promote' },
    contract: aliasContract<z.output<typeof promoteInput>>(mlops, async (input, { signal }) => {
      const conditions = parseGate(input.if);
      const model = await requireModel(mlops, input.model, signal);
      const from = input.from ?? firstAlias(model, CANDIDATE_ALIASES)?.alias;
      if (!from) throw noDefault(model, 'a candidate', 'from');
      const version = await requireVersion(mlops, model, from, signal);
      requireReady(version);
      const usual = from === 'challenger' ? 'champion' : (mlops.settings.EXA_LIVE_ALIASES[0] ?? 'Production');
      const alias = input.to ? (aliasNamed(model, input.to) ?? input.to) : (liveAlias(mlops, model)?.alias ?? usual);
      const before = versionAt(model, alias) ?? null;
      const { run } = await trainingOf(mlops, version, signal);
      return {
        summary: `Promote ${model.name} v${version.version} to ${alias}${before ? `, in place of v${before}` : ''}`,
        model: model.name,
        alias,
        before,
        after: version.version,
        promotion: { from: aliasNamed(model, from), conditions },
        impact: before ? [`The tag ${replacedTag(alias)} on it records v${before}, for a rollback.`] : [],
        warnings: [
          ...(before ? [] : [`${model.name} has no alias ${alias} yet, so it is created.`]),
          ...(run?.isDeleted ? ['The run that trained it has been deleted.'] : []),
          ...(run && run.status !== 'FINISHED' ? [`The run that trained it is ${run.status}.`] : []),
          ...(Number(version.version) < Number(before) ? [`It is older than v${before}.`] : []),
        ],
      };
    }),
  });

const rollbackInput = z.object({
  model: modelField,
  to: versionField.optional().describe('The version to go back to. Default: the one that its promotion replaced.'),
  alias: aliasField.optional().describe('The alias to move. Default: the live one.'),
});

export const rollback = (mlops: Mlops): Operation =>
  defineWrite({
    name: 'models_rollback',
    description: "Point a model's live alias back at an earlier version.",
    isBacked: mlops.mlflow.isConfigured,
    input: rollbackInput,
    cli: { words: ['models', 'rollback'], args: ['model'] },
    http: { method: 'POST', path: '/models/rollback' },
    contract: aliasContract<z.output<typeof rollbackInput>>(mlops, async (input, { signal }) => {
      const model = await requireModel(mlops, input.model, signal);
      const alias = input.alias ? aliasNamed(model, input.alias) : liveAlias(mlops, model)?.alias;
      if (!alias) throw noDefault(model, input.alias ?? 'production', 'alias');
      const current = await requireVersion(mlops, model, alias, signal);
      // The version before it by number may be one that failed its gate.
      const to = input.to ?? current.tags.get(replacedTag(alias));
      if (!to)
        throw new ExaError({
          code: 'invalid_input',
          message: `There is no record of what ${alias} of ${model.name} was before v${current.version}.`,
          remedy: 'Give the version with --to.',
        });
      const earlier = await requireVersion(mlops, model, to, signal);
      requireReady(earlier);
      if (Number(earlier.version) > Number(current.version) && earlier.version !== current.tags.get(replacedTag(alias)))
        throw new ExaError({
          code: 'invalid_input',
          message: `v${earlier.version} is newer than v${current.version}, so that is no rollback.`,
          remedy: 'Promote it, through a gate.',
        });
      return {
        summary: `Roll ${alias} of ${model.name} back from v${current.version} to v${earlier.version}`,
        model: model.name,
        alias,
        before: current.version,
        after: earlier.version,
      };
    }),
  });

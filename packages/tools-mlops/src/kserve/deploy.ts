import { defineWrite, ExaError, listOf, type Operation } from '@exaops/core';
import { placeOf, pointerTo, refOf } from '@exaops/tools-k8s/internal';
import { z } from 'zod';
import { modelField, versionField } from '../fields.ts';
import type { Mlops } from '../mlops.ts';
import { parseGate } from '../registry/metric-gate.ts';
import { aliasesAt, liveAlias, requireModel } from '../registry/models.ts';
import { judgeMove, requirePassing } from '../registry/move-alias.ts';
import type { ModelVersion } from '../registry/versions.ts';
import { requireVersion } from '../registry/versions.ts';
import type { Signal } from '../services/wire.ts';
import { NAMESPACE_FLAG, percentField, placeFields } from '../serving/fields.ts';
import { versionText } from '../serving/served.ts';
import { nothingToChange } from '../writes/service-contract.ts';
import { ANNOTATIONS, identify, versionsAt } from './identify.ts';
import { storageOf } from './inference-service.ts';
import type { KServeModel } from './read-kserve.ts';
import { PERCENT, rolledOutRevision, stableRevision } from './rest-of-traffic.ts';
import type { Rollout } from './rollout-contract.ts';
import { requireSplitting, rolloutContract } from './rollout-contract.ts';
import { storageFor } from './storage.ts';

const input = z.object({
  model: modelField,
  version: versionField.optional().describe('A version or an alias. Default: the live one.'),
  canary: percentField.max(99).optional().describe('Give it only this percentage of the traffic.'),
  if: z.string().max(1000).optional().describe("A gate on its metrics, such as 'rmse<5' or 'rmse<=live'."),
  storageUri: z
    .string()
    .regex(/^\S{1,2000}$/, 'expected a URI')
    .optional()
    .describe('Where KServe finds its files. Default: from the registry.'),
  ...placeFields,
});

type Input = z.output<typeof input>;

const refuse = (message: string, remedy: string): ExaError => new ExaError({ code: 'invalid_input', message, remedy });

/** The pods would go on with the same files under another version's name. */
async function requireOwnFiles(
  mlops: Mlops,
  { object, wanted }: KServeModel,
  uri: string,
  asked: ModelVersion,
  signal: Signal,
): Promise<void> {
  const { model, version } =
    uri === storageOf(object)?.uri ? wanted : identify(uri, await versionsAt(mlops, uri, signal));
  if (version && (version !== asked.version || model !== asked.name))
    throw refuse(`${uri} holds ${model} v${version}.`, `Give the URI of v${asked.version}.`);
}

async function intend(
  mlops: Mlops,
  { canary, storageUri, ...asked }: Input,
  service: KServeModel,
  signal: Signal,
): Promise<Rollout> {
  const { object, wanted, served } = service;
  const place = placeOf(refOf(object));
  const conditions = asked.if === undefined ? [] : parseGate(asked.if);
  const model = await requireModel(mlops, asked.model, signal);
  const live = liveAlias(mlops, model);
  const typed = asked.version ?? wanted.alias ?? live?.version;
  if (!typed) throw refuse(`${model.name} has no live alias.`, 'Name the version.');
  const chosen = await requireVersion(mlops, model, typed, signal);
  const { version } = chosen;
  const move = {
    model: model.name,
    before: live?.version ?? null,
    after: version,
    promotion: { from: undefined, conditions },
  };
  const impact =
    conditions.length > 0 ? requirePassing(`${model.name} v${version}`, await judgeMove(mlops, move, signal)) : [];
  const isCanary = canary !== undefined;
  if (isCanary) requireSplitting(service);

  const storage = storageOf(object);
  if (!storage) throw refuse(`${place} has no storageUri.`, 'Its model is in its image, so change that.');
  if (storageUri) await requireOwnFiles(mlops, service, storageUri, chosen, signal);
  const uri = storageUri ?? (await storageFor(mlops, service, storage.uri, model.name, version, signal));
  const percent = object.spec?.predictor?.canaryTrafficPercent;
  if (uri === storage.uri && wanted.version === version && (canary ?? 100) === (percent ?? 100))
    throw nothingToChange(`${place} already asks for v${version}.`);

  const notes = { [ANNOTATIONS.model]: model.name, [ANNOTATIONS.version]: version, [ANNOTATIONS.storage]: uri };
  const annotations = object.metadata.annotations
    ? Object.entries(notes).map(([key, value]) => [pointerTo('/metadata/annotations', key), value])
    : [['/metadata/annotations', notes]];
  const stable = uri === storage.uri ? stableRevision(service) : rolledOutRevision(service);
  const replaced = listOf(served.filter((each) => each.version !== version).map((each) => versionText(each.version)));
  const where = isCanary
    ? `${canary}% of ${place}, beside ${versionText(stable?.version)}`
    : `${place}${replaced && `, in place of ${replaced}`}`;
  const isLive = !live || aliasesAt(model, version).includes(wanted.alias ?? live.alias);
  return {
    summary: `Deploy ${model.name} v${version} to ${where}`,
    values: { [storage.pointer]: uri, [PERCENT]: canary ?? null, ...Object.fromEntries(annotations) },
    version,
    impact,
    warnings: [
      ...(wanted.model && wanted.model !== model.name ? [`It now serves another model, ${wanted.model}.`] : []),
      ...(uri === storage.uri && !wanted.version
        ? [`Its files stay as they are, and are only labelled v${version}.`]
        : []),
      ...(isCanary || isLive ? [] : [`v${version} is not ${live.alias}, which is v${live.version}.`]),
    ],
  };
}

export const deploy = (mlops: Mlops): Operation =>
  defineWrite({
    name: 'serve_deploy',
    description: 'Roll a version of a model out to its KServe InferenceService, in full or as a canary.',
    isBacked: mlops.kubernetes.isConfigured && mlops.mlflow.isConfigured,
    input,
    cli: { words: ['serve', 'deploy'], args: ['model', 'version'], short: NAMESPACE_FLAG },
    http: { method: 'POST', path: '/serve/deploy' },
    contract: rolloutContract<Input>(mlops, (asked, service, signal) => intend(mlops, asked, service, signal)),
  });

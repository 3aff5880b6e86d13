import { defineWrite, ExaError, type Operation } from '@exaops/core';
import { placeOf, pointerTo, refOf } from '@exaops/tools-k8s';
import { z } from 'zod';
import { modelField, versionField } from '../fields.ts';
import type { Mlops } from '../mlops.ts';
import { aliasesAt, liveAlias, requireModel } from '../registry/models.ts';
import { requireVersion } from '../registry/versions.ts';
import { API } from '../registry/wire.ts';
import type { Signal } from '../services/wire.ts';
import { NAMESPACE_FLAG, percentField, placeFields } from '../serving/fields.ts';
import { versionText } from '../serving/served.ts';
import { nothingToChange } from '../writes/service-contract.ts';
import { ANNOTATIONS } from './identify.ts';
import { storageOf } from './inference-service.ts';
import type { KServeModel } from './read-kserve.ts';
import { PERCENT, requireSplitting, rolloutContract, stableRevision } from './rollout-contract.ts';

const input = z.object({
  model: modelField,
  version: versionField.optional().describe('A version or an alias. Default: the live one.'),
  canary: percentField.min(1).max(99).optional().describe('Give it only this percentage of the traffic.'),
  storageUri: z
    .string()
    .regex(/^\S{1,2000}$/, 'expected a URI')
    .optional()
    .describe('Where KServe finds its files. Default: from the registry.'),
  ...placeFields,
});

/** What KServe's storage initializer can fetch. */
const FETCHABLE = /^(s3|gs|https?|hdfs|webhdfs|pvc|hf|oci):\/\//;

async function filesOf({ mlflow }: Mlops, name: string, version: string, signal: Signal): Promise<string> {
  const request = { path: `${API}/model-versions/get-download-uri`, query: { name, version }, signal };
  return (await mlflow.json(request, z.object({ artifact_uri: z.string() }))).artifact_uri.replace(/\/+$/, '');
}

/** The cluster often reaches the files by another way than MLflow does, which the version that it has shows. */
async function storageFor(
  mlops: Mlops,
  { wanted }: KServeModel,
  current: string,
  name: string,
  version: string,
  signal: Signal,
): Promise<string> {
  if (current.startsWith('models:/')) return `models:/${name}/${version}`;
  const files = await filesOf(mlops, name, version, signal);
  const known = wanted.model && wanted.version ? await filesOf(mlops, wanted.model, wanted.version, signal) : '';
  const [, root, path] = /^(.*?)\/(\d+\/(?:models\/m-)?[\da-f]{32}\b.*)$/.exec(known) ?? [];
  const bare = current.replace(/\/+$/, '');
  if (path && files.startsWith(`${root}/`) && `/${bare}`.endsWith(`/${path}`))
    return bare.slice(0, -path.length) + files.slice(`${root}/`.length);
  if (FETCHABLE.test(files) && FETCHABLE.test(current)) return files;
  throw new ExaError({
    code: 'invalid_input',
    message: `KServe cannot fetch ${name} v${version} from ${files}.`,
    remedy: 'Give --storage-uri.',
  });
}

export const deploy = (mlops: Mlops): Operation =>
  defineWrite({
    name: 'serve_deploy',
    description: 'Roll a version of a model out to its KServe InferenceService, in full or as a canary.',
    isBacked: mlops.kubernetes.isConfigured && mlops.mlflow.isConfigured,
    input,
    cli: { words: ['serve', 'deploy'], args: ['model', 'version'], short: NAMESPACE_FLAG },
    http: { method: 'POST', path: '/serve/deploy' },
    contract: rolloutContract<z.output<typeof input>>(
      mlops,
      async ({ canary, storageUri, ...asked }, service, signal) => {
        const { object, wanted } = service;
        const place = placeOf(refOf(object));
        const model = await requireModel(mlops, asked.model, signal);
        const live = liveAlias(mlops, model);
        const typed = asked.version ?? wanted.alias ?? live?.version;
        if (!typed)
          throw new ExaError({
            code: 'invalid_input',
            message: `${model.name} has no live alias.`,
            remedy: 'Name the version.',
          });
        const { version } = await requireVersion(mlops, model, typed, signal);
        if (canary) requireSplitting(service);
        const storage = storageOf(object);
        if (!storage)
          throw new ExaError({
            code: 'conflict',
            message: `${place} has no storageUri.`,
            remedy: 'Its model is in its image, so change that.',
          });
        const uri = storageUri ?? (await storageFor(mlops, service, storage.uri, model.name, version, signal));
        const percent = object.spec?.predictor?.canaryTrafficPercent;
        if (uri === storage.uri && wanted.version === version && (canary ?? 100) === (percent ?? 100))
          throw nothingToChange(`${place} already asks for v${version}.`);

        const notes = { [ANNOTATIONS.model]: model.name, [ANNOTATIONS.version]: version, [ANNOTATIONS.storage]: uri };
        const annotations = object.metadata.annotations
          ? Object.entries(notes).map(([key, value]) => [pointerTo('/metadata/annotations', key), value])
          : [['/metadata/annotations', notes]];
        const rolledOut = object.status?.components?.predictor?.latestRolledoutRevision;
        const stable =
          uri === storage.uri ? stableRevision(service) : service.revisions.find(({ name }) => name === rolledOut);
        const isOtherModel = wanted.model !== undefined && wanted.model !== model.name;
        return {
          summary: `Deploy ${model.name} v${version} to ${canary ? `${canary}% of ` : ''}${place}, ${canary ? `beside ${versionText(stable?.version)}` : `in place of ${versionText(wanted.version)}`}`,
          values: { [storage.pointer]: uri, [PERCENT]: canary ?? null, ...Object.fromEntries(annotations) },
          warnings: [
            ...(isOtherModel ? [`It now serves another model, ${wanted.model}.`] : []),
            ...(!canary && live && aliasesAt(model, version).every((alias) => alias !== (wanted.alias ?? live.alias))
              ? [`v${version} is not ${live.alias}, which is v${live.version}.`]
              : []),
          ],
        };
      },
    ),
  });

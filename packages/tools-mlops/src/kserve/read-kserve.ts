import { ExaError, groupBy, once } from '@exaops/core';
import { KINDS, listAll, type ObjectOf } from '@exaops/tools-k8s/internal';
import pLimit from 'p-limit';
import type { Mlops } from '../mlops.ts';
import { type Gaps, noting } from '../partial.ts';
import { fewVersions, type ModelVersion } from '../registry/versions.ts';
import type { Where } from '../serving/find-served.ts';
import { type Identity, identify, versionsAt } from './identify.ts';
import { INFERENCE_SERVICE, type InferenceService, OWNER_LABEL, storageOf } from './inference-service.ts';
import { type Revision, revisionsOf, type ServedRevision, servedBy } from './revisions.ts';

/** For so many, one list of a registry that is not much larger is quicker than a search for each. */
const MANY_SERVICES = 10;
const VERSIONS_A_SEARCH = 20;
const MOST_VERSIONS = 10_000;

export interface KServeModel {
  object: InferenceService;
  /** What its spec asks for. */
  wanted: Identity;
  /** Newest first. */
  revisions: Revision[];
  /** What gets requests, with the revision behind each. */
  served: ServedRevision[];
}

/** The cluster's InferenceServices, or the one called `name`, mapped to the registry. None if there is no cluster or no KServe. */
export async function readKServe(
  mlops: Mlops,
  { namespace, name, signal }: Where & { name?: string },
  gaps: Gaps,
): Promise<KServeModel[]> {
  if (!mlops.kubernetes.isConfigured) return [];
  const source = await mlops.kubernetes.source();
  const listed = await listAll(source, INFERENCE_SERVICE, {
    namespace,
    fieldSelector: name && `metadata.name=${name}`,
    signal,
  }).catch((error) => (mlops.kubernetes.isDump && ExaError.isInstance(error) ? [] : Promise.reject(error)));
  const objects = listed.filter(({ metadata }) => !name || metadata.name === name) as InferenceService[];
  if (objects.length === 0) return [];
  const labelSelector = `${OWNER_LABEL}${name ? `=${name}` : ''},component=predictor`;
  const sets = ((await listAll(source, KINDS.ReplicaSet, { namespace, labelSelector, signal }).catch(noting(gaps))) ??
    []) as Array<ObjectOf['ReplicaSet']>;
  sets.sort((a, b) => (b.metadata.creationTimestamp ?? '').localeCompare(a.metadata.creationTimestamp ?? ''));
  const setsOf = groupBy(sets, ({ metadata }) => `${metadata.namespace}/${metadata.labels?.[OWNER_LABEL]}`);

  const most = Math.min(MOST_VERSIONS, objects.length * VERSIONS_A_SEARCH);
  const all = objects.length < MANY_SERVICES ? undefined : once(() => fewVersions(mlops, most, signal));
  const inTurn = pLimit(6);
  const lookups = new Map<string, Promise<ModelVersion[] | undefined>>();
  async function identityOf(
    uri: string | undefined,
    annotations: Record<string, string> | undefined,
  ): Promise<Identity> {
    if (uri && mlops.mlflow.isConfigured && !lookups.has(uri))
      lookups.set(
        uri,
        inTurn(() => versionsAt(mlops, uri, signal, all).catch(noting(gaps))),
      );
    return identify(uri, (await lookups.get(uri ?? '')) ?? [], annotations);
  }

  return Promise.all(
    objects.map(async (object) => {
      const { namespace: space, name: own, annotations } = object.metadata;
      const wanted = await identityOf(storageOf(object)?.uri, annotations);
      const revisions = await Promise.all(
        revisionsOf(object, setsOf.get(`${space}/${own}`) ?? []).map(async (revision) => ({
          ...revision,
          ...(revision.isWanted ? wanted : await identityOf(revision.uri, revision.annotations)),
        })),
      );
      return { object, wanted, revisions, served: servedBy(object, wanted, revisions) };
    }),
  );
}

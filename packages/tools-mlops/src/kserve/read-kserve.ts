import { ExaError } from '@exaops/core';
import { KINDS, listAll, type ObjectOf, parseQuantity, refOf } from '@exaops/tools-k8s';
import pLimit from 'p-limit';
import type { Mlops } from '../mlops.ts';
import { type Gaps, noting } from '../partial.ts';
import type { ModelVersion } from '../registry/versions.ts';
import type { Where } from '../serving/find-served.ts';
import type { Served } from '../serving/served.ts';
import { type Identity, identify, isSameStorage, versionsAt } from './identify.ts';
import {
  canSplit,
  healthOf,
  INFERENCE_SERVICE,
  type InferenceService,
  OWNER_LABEL,
  storageOf,
} from './inference-service.ts';

/** The pods of one template, as their ReplicaSet tells. It is there even when they are scaled to zero. */
export interface Revision extends Identity {
  /** Knative's name for it. */
  name: string | undefined;
  uri: string | undefined;
  /** Whether it has the files and the memory that the InferenceService now asks for. */
  isWanted: boolean;
  ready: number;
  createdAt: string | undefined;
  deployment: string | undefined;
}

export interface KServeModel {
  object: InferenceService;
  /** What its spec asks for. */
  wanted: Identity;
  /** Newest first. */
  revisions: Revision[];
  /** What gets requests, with the revision behind each. */
  served: Array<Served & { revision?: Revision | undefined }>;
}

const URI_ANNOTATION = 'internal.serving.kserve.io/storage-initializer-sourceuri';

/** A spec says what is wanted. What answers is in the status and the pods, which lag behind it or never get there. */
function servedBy(object: InferenceService, wanted: Identity, revisions: readonly Revision[]): KServeModel['served'] {
  const { since: _since, ...health } = healthOf(object);
  const { traffic = [], latestCreatedRevision } = object.status?.components?.predictor ?? {};
  const base = {
    resource: refOf(object),
    name: object.metadata.name,
    protocol: storageOf(object)?.runtime.protocolVersion === 'v2' ? ('v2' as const) : ('v1' as const),
    url: object.status?.url,
  };
  const entry = (revision: Revision | undefined, percent?: number, isLatest = false): KServeModel['served'][number] => {
    const { model = wanted.model, version } =
      revision ?? (isLatest && health.state === 'ready' ? wanted : ({} as Identity));
    return { ...base, model, version, alias: wanted.alias, percent, state: 'ready', revision };
  };
  if (health.state === 'stopped') return [{ ...base, ...wanted, ...health }];
  const shares = new Map<string | undefined, number>();
  for (const { revisionName, percent = 0 } of traffic)
    shares.set(revisionName, (shares.get(revisionName) ?? 0) + percent);
  const running = revisions.filter(({ ready }) => ready > 0);
  const live = canSplit(object)
    ? [...shares].map(([name, percent]) =>
        entry(
          revisions.find((each) => each.name === name),
          shares.size > 1 ? percent : undefined,
          name === latestCreatedRevision,
        ),
      )
    : running.filter((each, at) => running.findIndex(({ uri }) => uri === each.uri) === at).map((each) => entry(each));
  const isThere = live.some(({ revision }) => !revision || revision.isWanted);
  if (health.state !== 'ready')
    return [...live.filter(({ revision }) => revision && !revision.isWanted), { ...base, ...wanted, ...health }];
  // With no ReplicaSet of its own, as under ModelMesh, the status has to be believed.
  if (revisions.length === 0 && live.length === 0) return [entry(undefined, undefined, true)];
  return isThere ? live : [...live, { ...base, ...wanted, state: 'progressing' }];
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
  const setsOf = new Map<string, typeof sets>();
  for (const set of sets.sort((a, b) =>
    (b.metadata.creationTimestamp ?? '').localeCompare(a.metadata.creationTimestamp ?? ''),
  )) {
    const key = `${set.metadata.namespace}/${set.metadata.labels?.[OWNER_LABEL]}`;
    if (!setsOf.get(key)?.push(set)) setsOf.set(key, [set]);
  }

  const inTurn = pLimit(6);
  const lookups = new Map<string, Promise<ModelVersion[] | undefined>>();
  async function identityOf(
    uri: string | undefined,
    annotations: Record<string, string> | undefined,
  ): Promise<Identity> {
    if (uri && mlops.mlflow.isConfigured && !lookups.has(uri))
      lookups.set(
        uri,
        inTurn(() => versionsAt(mlops, uri, signal).catch(noting(gaps))),
      );
    return identify(uri, (await lookups.get(uri ?? '')) ?? [], annotations);
  }

  return Promise.all(
    objects.map(async (object) => {
      const { metadata, status } = object;
      const storage = storageOf(object)?.uri;
      const memory = storageOf(object)?.runtime.resources?.limits?.memory;
      const wanted = await identityOf(storage, metadata.annotations);
      const { traffic = [], ...named } = status?.components?.predictor ?? {};
      const inUse: unknown[] = [...traffic.map(({ revisionName }) => revisionName), ...Object.values(named)];
      const revisions = (setsOf.get(`${metadata.namespace}/${metadata.name}`) ?? []).flatMap(
        ({ metadata: own, spec, status: pods }) => {
          const name = own.labels?.['serving.knative.dev/revision'];
          const annotations = spec?.template?.metadata?.annotations;
          const uri = annotations?.[URI_ANNOTATION];
          const limits = spec?.template?.spec?.containers.find((each) => each.name === 'kserve-container')?.resources
            ?.limits;
          const hasMemory = !memory || parseQuantity(limits?.memory) === parseQuantity(memory);
          const isWanted = hasMemory && (uri && storage ? isSameStorage(uri, storage) : uri === storage);
          const rest = {
            name,
            uri,
            isWanted,
            ready: pods?.readyReplicas ?? 0,
            createdAt: own.creationTimestamp,
            deployment: own.ownerReferences?.[0]?.name,
          };
          const matters = name ? inUse.includes(name) : Boolean(spec?.replicas || pods?.replicas);
          return matters
            ? (isWanted ? Promise.resolve(wanted) : identityOf(uri, annotations)).then((identity) => ({
                ...identity,
                ...rest,
              }))
            : [];
        },
      );
      const known = await Promise.all(revisions);
      return { object, wanted, revisions: known, served: servedBy(object, wanted, known) };
    }),
  );
}

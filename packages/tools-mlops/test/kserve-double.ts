import { createHash } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import { deployment, imageOf } from '@exaops/lab';

// KServe's controller cannot run here. This one keeps its documented labels, annotations and status, over real Deployments.

const [text, integer] = [{ type: 'string' }, { type: 'integer', format: 'int64' }];
const object = (properties, more) => ({ type: 'object', properties, ...more });
const listOf = (items) => ({ type: 'array', items });
const amounts = { type: 'object', additionalProperties: { 'x-kubernetes-int-or-string': true } };
const runtime = {
  storageUri: text,
  storage: object({ key: text, path: text }),
  protocolVersion: text,
  resources: object({ limits: amounts, requests: amounts }),
};

/** The documented fields that Exa reads or writes. The API server drops any other. */
const SCHEMA = object({
  spec: object(
    {
      predictor: object({
        canaryTrafficPercent: integer,
        model: object({ ...runtime, modelFormat: object({ name: text }, { required: ['name'] }) }),
        sklearn: object(runtime),
      }),
    },
    { required: ['predictor'] },
  ),
  status: object({
    url: text,
    deploymentMode: text,
    conditions: listOf(
      object(
        { type: text, status: text, reason: text, message: text, lastTransitionTime: text },
        { required: ['type', 'status'] },
      ),
    ),
    modelStatus: object({
      transitionStatus: { type: 'string', enum: ['', 'UpToDate', 'InProgress', 'BlockedByFailedLoad', 'InvalidSpec'] },
      lastFailureInfo: object({ reason: text, message: text }),
    }),
    components: {
      type: 'object',
      additionalProperties: object({
        latestCreatedRevision: text,
        latestReadyRevision: text,
        latestRolledoutRevision: text,
        previousRolledoutRevision: text,
        traffic: listOf(
          object({ revisionName: text, percent: integer, latestRevision: { type: 'boolean' }, tag: text }),
        ),
      }),
    },
  }),
});

const API = 'serving.kserve.io/v1beta1';
const OWNER = 'serving.kserve.io/inferenceservice';

export function inferenceService(
  name,
  { mode = 'Standard', annotations, memory = '256Mi', key = 'model', format = 'mlflow', ...storage },
) {
  const named = key === 'model' && { modelFormat: { name: format } };
  return {
    apiVersion: API,
    kind: 'InferenceService',
    metadata: { namespace: 'default', name, annotations: { 'serving.kserve.io/deploymentMode': mode, ...annotations } },
    spec: { predictor: { [key]: { ...named, protocolVersion: 'v2', resources: { limits: { memory } }, ...storage } } },
  };
}

export function setStatus(cluster, name, status) {
  const patch = JSON.stringify([{ op: 'add', path: '/status', value: status }]);
  return cluster.kubectl(['patch', 'inferenceservice', name, '--subresource=status', '--type=json', '-p', patch]);
}

function deploymentOf({ metadata, spec: { predictor } }, revision) {
  const { storageUri, storage, resources } = predictor.model ?? predictor.sklearn;
  const uri = storageUri ?? `s3://models/${storage.path}`;
  const labels = {
    [OWNER]: metadata.name,
    component: 'predictor',
    ...(revision && { 'serving.knative.dev/revision': revision }),
  };
  return deployment({
    namespace: 'default',
    name: revision ? `${revision}-deployment` : `${metadata.name}-predictor`,
    // One image needs 180Mi, and the other exits at its start.
    image: imageOf(uri.includes('broken') ? 'payments' : 'cart'),
    replicas: 1,
    memory: resources.limits.memory,
    edit(pod, manifest) {
      pod.containers[0].name = 'kserve-container';
      const own = Object.entries(metadata.annotations).filter(([key]) => key.startsWith('exaops/'));
      Object.assign(manifest.spec.template.metadata.labels, labels);
      manifest.spec.template.metadata.annotations = {
        ...Object.fromEntries(own),
        'internal.serving.kserve.io/storage-initializer-sourceuri': uri,
      };
      if (!revision)
        manifest.metadata.ownerReferences = [
          { apiVersion: API, kind: 'InferenceService', name: metadata.name, uid: metadata.uid, controller: true },
        ];
    },
  });
}

/**
 * `isReady` is of the newest revision. As in Knative, the canary's share goes to the newest one that is ready. As in KServe,
 * the rest goes to the last that had it all, and taking some of that back makes the one before it the last.
 */
function knativeStatus({ spec, status }, created, isReady) {
  const before = { ...status?.components?.predictor, latestCreatedRevision: created };
  const { latestRolledoutRevision: rolledOut, previousRolledoutRevision: previous } = before;
  const latest = isReady ? created : before.latestReadyRevision;
  if (!latest) return before;
  const percent = rolledOut ? (spec.predictor.canaryTrafficPercent ?? 100) : 100;
  return {
    ...before,
    latestReadyRevision: latest,
    traffic: [
      { revisionName: latest, percent, latestRevision: true },
      ...(percent < 100
        ? [{ revisionName: rolledOut, percent: 100 - percent, latestRevision: false, tag: 'prev' }]
        : []),
    ],
    ...(latest === rolledOut
      ? isReady && percent < 100 && previous && { latestRolledoutRevision: previous }
      : percent === 100 && { latestRolledoutRevision: latest, previousRolledoutRevision: rolledOut }),
  };
}

/** Installs the resource and reconciles it. `held` names the services that it leaves alone. */
export async function startKServe(cluster, url) {
  const names = {
    kind: 'InferenceService',
    plural: 'inferenceservices',
    singular: 'inferenceservice',
    shortNames: ['isvc'],
  };
  const versions = [
    { name: 'v1beta1', served: true, storage: true, subresources: { status: {} }, schema: { openAPIV3Schema: SCHEMA } },
  ];
  await cluster.apply({
    apiVersion: 'apiextensions.k8s.io/v1',
    kind: 'CustomResourceDefinition',
    metadata: { name: 'inferenceservices.serving.kserve.io' },
    spec: { group: 'serving.kserve.io', scope: 'Namespaced', names, versions },
  });
  await cluster.waitFor('the resource', () => cluster.get(`/apis/${API}/inferenceservices`));
  const [held, seen] = [new Set(), new Map()];

  async function reconcile(service) {
    const { name, annotations } = service.metadata;
    const mode = annotations['serving.kserve.io/deploymentMode'];
    const state = seen.get(name) ?? { revisions: 0 };
    seen.set(name, state);
    const digest = createHash('sha256')
      .update(JSON.stringify(deploymentOf(service)))
      .digest('hex');
    if (digest !== state.digest) {
      state.revision = mode === 'Knative' ? `${name}-predictor-0000${++state.revisions}` : undefined;
      await cluster.apply(deploymentOf(service, state.revision));
      state.digest = digest;
    }
    const wanted = deploymentOf(service, state.revision);
    const { metadata, status } = await cluster.get(
      `/apis/apps/v1/namespaces/default/deployments/${wanted.metadata.name}`,
    );
    const isReady =
      status.observedGeneration === metadata.generation &&
      [status.replicas, status.updatedReplicas, status.readyReplicas].every((n) => n === 1);
    const { items: pods } = await cluster.get(`/api/v1/namespaces/default/pods?labelSelector=${OWNER}%3D${name}`);
    const { image, resources } = wanted.spec.template.spec.containers[0];
    const hasFailed =
      !isReady &&
      pods.some(
        ({
          spec: {
            containers: [own],
          },
          status,
        }) =>
          own.image === image &&
          own.resources.limits.memory === resources.limits.memory &&
          status.containerStatuses?.[0].restartCount > 0,
      );
    const next = {
      url,
      deploymentMode: mode,
      conditions: [
        { type: 'Ready', status: isReady ? 'True' : 'Unknown' },
        { type: 'Stopped', status: 'False' },
      ],
      modelStatus: hasFailed
        ? {
            transitionStatus: 'BlockedByFailedLoad',
            lastFailureInfo: { reason: 'ModelLoadFailed', message: 'No such file: MLmodel' },
          }
        : { transitionStatus: isReady ? 'UpToDate' : 'InProgress' },
      components: { predictor: state.revision ? knativeStatus(service, state.revision, isReady) : {} },
    };
    const written = JSON.stringify(next);
    if (written !== state.written) await setStatus(cluster, name, next);
    state.written = written;
  }

  let isRunning = true;
  const loop = (async () => {
    for (; isRunning; await sleep(200))
      for (const service of (await cluster.get(`/apis/${API}/inferenceservices`)).items)
        if (!held.has(service.metadata.name)) await reconcile(service);
  })();
  return {
    held,
    async stop() {
      isRunning = false;
      await loop;
    },
  };
}

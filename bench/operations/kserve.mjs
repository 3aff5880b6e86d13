// InferenceServices with their predictors, as KServe's controller leaves them.
import { objects } from '../../packages/lab/dist/index.js';
import { defineResource } from './add-on.mjs';

const KSERVE = 'serving.kserve.io/v1beta1';
const NAMESPACE = 'serving';

function serving(model, index) {
  // Most name a bucket, as real ones do, and so are looked up in the registry.
  const storageUri = index === 0 ? `models:/${model}/1` : `s3://lake/models/${model}/1`;
  const app = objects.workload(NAMESPACE, `${model}-predictor`, {
    replicas: 1,
    edit({ containers: [container] }) {
      container.name = 'kserve-container';
    },
  });
  const { template } = app.replicaSet.spec;
  const { resources } = template.spec.containers[0];
  const service = objects.object(KSERVE, 'InferenceService', NAMESPACE, model, {
    spec: { predictor: { model: { modelFormat: { name: 'mlflow' }, protocolVersion: 'v2', storageUri, resources } } },
    status: {
      deploymentMode: 'Standard',
      conditions: [objects.condition('Ready', 'True')],
      modelStatus: { transitionStatus: 'UpToDate' },
    },
  });
  if (index > 0) service.metadata.annotations = { 'exaops/model': model, 'exaops/model-version': '1' };
  app.deployment.metadata.ownerReferences = objects.ownedBy(service);
  for (const { metadata } of app.all)
    metadata.labels = { ...metadata.labels, 'serving.kserve.io/inferenceservice': model, component: 'predictor' };
  for (const { metadata } of [template, app.deployment.spec.template])
    metadata.annotations = { 'internal.serving.kserve.io/storage-initializer-sourceuri': storageUri };
  return [service, ...app.all];
}

/** Each model is served at version 1, under its own name. Gives a rollout that can be made. */
export async function addKServe(cluster, mlflow, models) {
  await defineResource(cluster, KSERVE, 'InferenceService');
  await cluster.load([objects.namespace(NAMESPACE), ...models.flatMap(serving)]);
  const [model] = models;
  const { version } = await mlflow.register({ name: model });
  return { namespace: NAMESPACE, server: model, model, version };
}

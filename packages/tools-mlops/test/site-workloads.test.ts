import { deployment, imageOf, labHas, namespace, rolloutOf, startCluster } from '@exaops/lab';
import { afterAll, beforeAll, describe, expect, it } from 'vitest';
import { productOf } from '../src/site/workloads.ts';
import { openExa } from './open-exa.ts';

const labelled =
  (labels) =>
  (_spec, { metadata }) =>
    Object.assign(metadata, { labels: { ...metadata.labels, ...labels } });

it.each([
  ['tracking', 'ghcr.io/mlflow/mlflow:v3', {}, 'MLflow'],
  ['runner', 'prefecthq/prefect@sha256:0', {}, 'Prefect'],
  ['store', 'shop:1', { 'app.kubernetes.io/name': 'minio', 'app.kubernetes.io/instance': 'mlflow' }, 'MinIO'],
  ['iris-predictor', 'shop:1', { 'serving.kserve.io/inferenceservice': 'iris' }, 'KServe'],
  ['kuberay-operator', 'operator:1', {}, 'Ray'],
  ['array-sorter', 'amazon/aws-x-ray-daemon:3', {}, undefined],
  ['shop', 'minio.example.com:5000/shop:mlflow', {}, undefined],
  ['constructor', 'shop:1', {}, undefined],
])('takes %s, of %s and %o, for %s', (name, image, labels, product) => {
  expect(productOf(deployment({ namespace: 'ml', name, image, edit: labelled(labels) }))).toBe(product);
});

describe.skipIf(!labHas('kubernetes'))('services without a dashboard', () => {
  let cluster;
  let exa;
  const replicasOf = async (name) =>
    (await cluster.get(`/apis/apps/v1/namespaces/ml/deployments/${name}`)).spec.replicas;

  beforeAll(async () => {
    cluster = await startCluster();
    const edit = labelled({ 'app.kubernetes.io/name': 'mlflow' });
    await cluster.apply([
      namespace('ml'),
      deployment({ namespace: 'ml', name: 'tracking', env: { WORKERS: '4' }, edit }),
      deployment({ namespace: 'ml', name: 'prefect-server', replicas: 0 }),
      deployment({ namespace: 'ml', name: 'prefect-worker', replicas: 1, image: imageOf('payments') }),
      deployment({ namespace: 'ml', name: 'shop', replicas: 1 }),
    ]);
    await rolloutOf(cluster, 'ml', 'tracking');
    exa = await openExa({}, { kubeconfig: cluster.kubeconfig });
  });
  afterAll(() => cluster?.stop());

  it("are the platform's workloads, and no others", async () => {
    const { services } = await exa.run('services_list', {});
    expect(services.map(({ name, product, state }) => [name, product, state])).toEqual([
      ['prefect-server', 'Prefect', 'stopped'],
      ['prefect-worker', 'Prefect', 'unwell'],
      ['tracking', 'MLflow', 'up'],
    ]);
    expect((await exa.failure('services_stop', { service: 'shop' })).code).toBe('not_found');
    expect((await exa.failure('services_stop', { service: 'prefect' })).message).toContain(
      'deployment/prefect-server in ml or',
    );
  });

  it('give their logs', async () => {
    expect(await exa.text('services_logs', { service: 'mlflow' })).toMatch(/^Log of pod tracking-.*WORKERS=4/s);
  });

  it("stop, start and restart by the cluster's own contracts", async () => {
    const stopped = await exa.write('services_stop', { service: 'MLflow' });
    expect([stopped.name, stopped.status, await replicasOf('tracking')]).toEqual(['k8s_scale', 'verified', 0]);
    expect([(await exa.undo(stopped)).status, await replicasOf('tracking')]).toEqual(['verified', 2]);
    expect((await exa.failure('services_start', { service: 'tracking' })).message).toContain('started already');
    const started = await exa.write('services_start', { service: 'prefect-server', namespace: 'ml' });
    expect([started.status, await replicasOf('prefect-server')]).toEqual(['verified', 1]);
    expect(await exa.write('services_restart', { service: 'prefect-server' })).toMatchObject({
      name: 'k8s_restart',
      status: 'verified',
    });
  });

  it('are not listed as none to someone who may not see them', async () => {
    const alice = await openExa({}, { kubeconfig: cluster.kubeconfigOf('alice') });
    expect((await alice.failure('services_list', {})).code).toBe('forbidden');
  });
});

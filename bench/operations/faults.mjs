// Faults that have a fix, which those of the big cluster have not.
import { objects } from '../../packages/lab/dist/index.js';

const NAMESPACE = 'team-0';

export function outOfMemory(name) {
  const app = objects.workload(NAMESPACE, name, { replicas: 2 });
  objects.unavailable(app);
  const history = { restarts: 14, last: { reason: 'OOMKilled', exitCode: 137 } };
  for (const pod of app.pods) objects.waiting(pod, 'CrashLoopBackOff', 'back-off 5m0s', history);
  return app.all;
}

/** A bare cluster has no controller to replace the pods. */
async function rollOut(cluster, name) {
  const deployment = await cluster.get(`/apis/apps/v1/namespaces/${NAMESPACE}/deployments/${name}`);
  const { metadata, spec } = deployment;
  const { replicaSet, pods } = objects.revision(deployment, 2, spec.template, spec.replicas, { age: 0 });
  await cluster.kubectl([
    'delete',
    'replicasets,pods',
    '-n',
    NAMESPACE,
    '-l',
    `app=${name}`,
    '--force',
    '--wait=false',
  ]);
  delete metadata.resourceVersion;
  metadata.annotations['deployment.kubernetes.io/revision'] = '2';
  const status = { ...objects.workload(NAMESPACE, name).deployment.status, observedGeneration: metadata.generation };
  await cluster.load([replicaSet, ...pods, { ...deployment, status }]);
}

/** Approves the monitor's fix of a workload, and gives the id of its action once it is verified. */
export async function applyFix(cluster, { run }, name) {
  const actionWhen = (status) => {
    const find = async () => (await run('monitor_fixes', { search: name, status })).fixes[0]?.action.id;
    return cluster.waitFor(`a ${status} fix of ${name}`, find, { timeoutMs: 180_000 });
  };
  await run('actions_approve', { id: await actionWhen('pending'), wait: false });
  await rollOut(cluster, name);
  return actionWhen('verified');
}

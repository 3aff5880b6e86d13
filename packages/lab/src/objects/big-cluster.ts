import { node } from './nodes.ts';
import { event, namespace, object, type Stored } from './object.ts';
import { waiting } from './pods.ts';
import { service } from './services.ts';
import { unavailable, workload } from './workloads.ts';

const REPLICAS = 5;

/**
 * The objects of a cluster with `pods` pods, for `Cluster.load`: five to a Deployment, each Deployment with a Service
 * and a ConfigMap, and one Deployment in `brokenEvery` crash-looping.
 */
export function bigCluster(pods: number, { brokenEvery = 50 } = {}): Stored[] {
  const nodes = Math.ceil(pods / 50);
  const objects: Stored[] = Array.from({ length: nodes }, (_, index) => node(`worker-${index}`));

  for (let index = 0; index < Math.ceil(pods / REPLICAS); index++) {
    const team = `team-${Math.floor(index / 20)}`;
    const name = `svc-${index}`;
    if (index % 20 === 0) objects.push(namespace(team));
    const app = workload(team, name, {
      replicas: REPLICAS,
      nodeOf: (replica) => `worker-${(index * REPLICAS + replica) % nodes}`,
      edit({ containers }) {
        for (const container of containers) container.envFrom = [{ configMapRef: { name } }];
      },
    });
    if (index % brokenEvery === 7 % brokenEvery) {
      unavailable(app);
      for (const pod of app.pods) {
        const history = { restarts: 14, last: { reason: 'Error', exitCode: 1 } };
        waiting(pod, 'CrashLoopBackOff', 'back-off 5m0s restarting failed container', history);
        objects.push(event(pod, 'BackOff', 'Back-off restarting failed container app'));
      }
    }
    const settings = object('v1', 'ConfigMap', team, name, { data: { 'app.yaml': 'retries: 3\n'.repeat(80) } });
    objects.push(...app.all, ...service(team, name, { app: name }, app.pods), settings);
  }
  return objects;
}

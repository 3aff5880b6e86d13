import { copyFile, mkdir, rm } from 'node:fs/promises';
import { join } from 'node:path';
import { installedPrefix } from '../programs.ts';
import { startSimulator } from '../simulator/start-simulator.ts';
import { startDaemon } from '../system/daemon.ts';
import { freePort } from '../system/free-port.ts';
import { run } from '../system/run.ts';
import { temporaryFolder } from '../system/temporary-folder.ts';
import { waitFor } from '../system/wait-for.ts';
import { createApiClient } from './api-client.ts';
import { claimFolder } from './claim-folder.ts';
import type { Cluster } from './cluster.ts';
import { type Component, controlPlaneArguments } from './control-plane.ts';
import { createCredentials } from './credentials.ts';
import { load } from './load.ts';
import { proveScheduling } from './prove-scheduling.ts';

export interface ClusterOptions {
  /** Takes `kubeconfig` and `lab-state/`, both replaced at each start. Default: a temporary folder. */
  dir?: string;
  /** Starts only etcd and the API server, so that objects stay exactly as they were written. */
  bare?: boolean;
  /** How many nodes to simulate, named from `worker-0`. Default: 2. */
  nodes?: number;
}

/** Starts a real, empty Kubernetes control plane on loopback. */
export async function startCluster({ dir, bare = false, nodes = 2 }: ClusterOptions = {}): Promise<Cluster> {
  if (!bare && !(Number.isInteger(nodes) && nodes > 0)) {
    throw new Error(`nodes must be a whole number above 0, not ${nodes}. For a cluster without nodes, pass bare.`);
  }
  const programs = join(installedPrefix('kubernetes'), 'bin');
  const folder = await (dir === undefined ? temporaryFolder('cluster') : claimFolder(dir));
  const cleanups = [folder.release];
  let stopping: Promise<void> | undefined;
  const stop = () => {
    stopping ??= (async () => {
      for (const cleanup of cleanups.toReversed()) await cleanup();
    })();
    return stopping;
  };

  try {
    const state = join(folder.path, 'lab-state');
    const kubeconfig = join(folder.path, 'kubeconfig');
    await rm(state, { recursive: true, force: true, maxRetries: 3 });
    await rm(kubeconfig, { force: true });
    await mkdir(state, { mode: 0o700 });

    const port = await freePort();
    const url = `https://127.0.0.1:${port}`;
    const etcdUrl = `http://127.0.0.1:${await freePort()}`;
    const peerUrl = `http://127.0.0.1:${await freePort()}`;
    const credentials = await createCredentials(state, url);
    const args = controlPlaneArguments({ folder: state, port, etcdUrl, peerUrl, credentials });

    const pids: number[] = [];
    const failure = new AbortController();
    const start = (component: Component) => {
      const daemon = startDaemon(join(programs, component), args[component], { folder: state });
      const onEnd = () => failure.abort(daemon.ended.reason);
      daemon.ended.addEventListener('abort', onEnd);
      if (daemon.pid !== undefined) pids.push(daemon.pid);
      cleanups.push(daemon.stop);
      return () => {
        daemon.ended.removeEventListener('abort', onEnd);
        return daemon.stop();
      };
    };
    start('etcd');
    let stopApiServer = start('kube-apiserver');

    const connection = { url, ca: credentials.ca, token: credentials.tokens.admin };
    const api = createApiClient({ ...connection, userAgent: 'exa-lab' });
    cleanups.push(api.close);
    const kubectl: Cluster['kubectl'] = (words, options) =>
      run(join(programs, 'kubectl'), words, {
        ...options,
        env: { HOME: state, KUBECONFIG: credentials.kubeconfigs.admin, KUBECACHEDIR: join(state, 'kubectl-cache') },
      });
    const cluster: Cluster = {
      url,
      dir: folder.path,
      caFile: credentials.caFile,
      kubeconfig,
      clientCertificateKubeconfig: credentials.kubeconfigs.carol,
      kubeconfigOf: (user) => credentials.kubeconfigs[user],
      tokenOf: (user) => credentials.tokens[user],
      pids,
      kubectl,
      async apply(objects) {
        const input = JSON.stringify({ apiVersion: 'v1', kind: 'List', items: [objects].flat() });
        await kubectl(['apply', '--filename', '-'], { input });
      },
      get: (apiPath) => api.request('GET', apiPath),
      patch: (apiPath, body) => api.request('PATCH', apiPath, body),
      waitFor: (description, predicate, options) =>
        waitFor(description, predicate, { ...options, signal: failure.signal }),
      load: (objects) => load(etcdUrl, objects),
      kubectlPath: join(programs, 'kubectl'),
      async restartApiServer(whileDown) {
        await stopApiServer();
        await whileDown?.();
        stopApiServer = start('kube-apiserver');
        await cluster.waitFor('the API server to be back', () => cluster.get('/readyz'), { timeoutMs: 120_000 });
      },
      stop,
    };

    for (const path of ['/readyz', '/api/v1/namespaces/default', '/api/v1/namespaces/kube-system']) {
      await cluster.waitFor(`the API server to serve ${path}`, () => cluster.get(path), { timeoutMs: 120_000 });
    }
    if (!bare) {
      // `exa eval` puts faults only into a cluster that says so.
      await cluster.patch('/api/v1/namespaces/kube-system', { metadata: { labels: { 'exaops/disposable': 'true' } } });
      start('kube-controller-manager');
      start('kube-scheduler');
      const simulator = await startSimulator({ ...connection, serving: credentials.serving, nodes });
      cleanups.push(simulator.stop);
      await proveScheduling(cluster, api);
    }
    // Written last, so that whoever finds it finds a cluster that works.
    await copyFile(credentials.kubeconfigs.admin, kubeconfig);
    return cluster;
  } catch (error) {
    await stop();
    throw error;
  }
}

// A Git repository, the Argo CD Application that syncs from it, and one of its workloads with a history of revisions.
import { execFile } from 'node:child_process';
import { mkdirSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { deployment, objects } from '../../packages/lab/dist/index.js';
import { defineResource } from './add-on.mjs';

const { stringify } = createRequire(new URL('../../packages/tools-k8s/', import.meta.url))('yaml');

// A namespace of its own, since every write to what Argo CD syncs has more to do.
const NAMESPACE = 'platform';
const WORKLOAD = 'ledger';
export const APPLICATION = { namespace: NAMESPACE, resource: 'application/platform' };
export const SYNCED = { namespace: NAMESPACE, resource: `deployment/${WORKLOAD}` };

const ARGO = 'argoproj.io/v1alpha1';
const FOLDER = 'apps';
/** A patch has to look into every file that names its workload. */
const CALLER_EVERY = 10;

function withRevisions(count) {
  const app = objects.workload(NAMESPACE, WORKLOAD);
  for (const { metadata } of [app.deployment, app.replicaSet])
    metadata.annotations['deployment.kubernetes.io/revision'] = `${count}`;
  const earlier = Array.from({ length: count - 1 }, (_, at) => {
    const template = objects.template(WORKLOAD);
    template.spec.containers[0].image = `registry.example.com/${WORKLOAD}:0.${at}.0`;
    const { replicaSet } = objects.revision(app.deployment, at + 1, template, 0, { age: 600 + count - at });
    // The lab names the running one as revision 1.
    replicaSet.metadata.name += '-earlier';
    return replicaSet;
  });
  app.deployment.spec.revisionHistoryLimit = count;
  return [...app.all, ...earlier];
}

/** Gives the commit. */
async function commitAll(repository, manifests) {
  mkdirSync(join(repository, FOLDER), { recursive: true });
  for (const manifest of manifests)
    writeFileSync(join(repository, FOLDER, `${manifest.metadata.name}.yaml`), stringify(manifest));
  const options = { cwd: repository, env: { PATH: process.env.PATH } };
  const author = ['-c', 'user.name=bench', '-c', 'user.email=bench@example.com'];
  const git = async (...args) => (await promisify(execFile)('git', [...author, ...args], options)).stdout.trim();
  await git('init', '--quiet', '--initial-branch=main');
  await git('add', '.');
  await git('commit', '--quiet', '--message=Add the platform');
  return git('rev-parse', 'HEAD');
}

export async function addGitOps(cluster, { manifests: count, revisions }) {
  const manifests = Array.from({ length: count }, (_, at) =>
    deployment({
      namespace: NAMESPACE,
      name: at === 0 ? WORKLOAD : `part-${at}`,
      env: at % CALLER_EVERY === 1 ? { UPSTREAM: `http://${WORKLOAD}` } : {},
    }),
  );
  const repository = join(cluster.dir, 'repository');
  const revision = await commitAll(repository, manifests);
  // Only the one workload is in the cluster, so the rest await the sync.
  const resources = manifests.map(({ kind, metadata: { namespace, name } }) => ({
    ...{ group: 'apps', version: 'v1', kind, namespace, name },
    status: name === WORKLOAD ? 'Synced' : 'OutOfSync',
  }));
  const application = objects.object(ARGO, 'Application', NAMESPACE, 'platform', {
    spec: { source: { repoURL: `file://${repository}`, path: FOLDER }, destination: { namespace: NAMESPACE } },
    status: { sync: { status: 'OutOfSync', revision }, health: { status: 'Missing' }, resources },
  });
  await defineResource(cluster, ARGO, 'Application');
  await cluster.load([objects.namespace(NAMESPACE), ...withRevisions(revisions), application]);
}

import { writeFileSync } from 'node:fs';
import { join } from 'node:path';

/** Two contexts for one API server make a fleet that does twice the work. Gives the file. */
export async function writeTwinKubeconfig(cluster) {
  const config = JSON.parse(await cluster.kubectl(['config', 'view', '--raw', '-o', 'json']));
  config.contexts.push({ ...config.contexts[0], name: 'twin' });
  const kubeconfig = join(cluster.dir, 'fleet.json');
  writeFileSync(kubeconfig, JSON.stringify(config));
  return kubeconfig;
}

// Only the lab's simulated nodes serve logs, and their controllers would undo the big cluster. So a log has a cluster and a server of its own.
import { join } from 'node:path';
import * as lab from '../../packages/lab/dist/index.js';
import { withServer } from '../server.mjs';
import { clientOf } from './client.mjs';
import { writeTwinKubeconfig } from './twin-kubeconfig.mjs';

const [NAMESPACE, NAME] = ['default', 'gateway'];
export const LOGGING = { namespace: NAMESPACE, resource: `deployment/${NAME}` };

const LINES_OF_AN_ECHO = 100;

/** The simulator runs no loop and a pod's spec is limited in size, so one block of lines is printed many times. */
function logging(lines) {
  const block = Array.from(
    { length: LINES_OF_AN_ECHO },
    (_, at) => `level=info method=GET path=/api/orders/${7919 * at} status=200 took=${at % 37}ms client=web-${at % 11}`,
  );
  return lab.deployment({
    ...{ namespace: NAMESPACE, name: NAME, replicas: 1, env: { BLOCK: block.join('\n') } },
    edit({ containers: [container] }) {
      container.command = ['sh', '-c', `${'echo "$BLOCK"; '.repeat(lines / LINES_OF_AN_ECHO)}sleep infinity`];
    },
  });
}

export async function withLongLog(exa, work) {
  const cluster = await lab.startCluster();
  try {
    await cluster.apply(logging(exa.size.logLines));
    await lab.rolloutOf(cluster, NAMESPACE, NAME);
    const env = {
      KUBECONFIG: await writeTwinKubeconfig(cluster),
      HOME: cluster.dir,
      EXA_HOME: join(cluster.dir, 'exa'),
    };
    return await withServer({ env: { ...env, EXA_MCP_TOOLSETS: 'all' }, isQuiet: true }, (server) =>
      work({ ...exa, ...clientOf(server), env }),
    );
  } finally {
    await cluster.stop();
  }
}

// `exa worker` never ends, so it is timed until Temporal sees it ask for work. Its own notice comes long before that.
import { createHash } from 'node:crypto';
import { createRequire } from 'node:module';
import { startDaemon, startTemporal, waitFor } from '../../packages/lab/dist/index.js';
import { EXA } from '../measure.mjs';

const { Connection } = createRequire(new URL('../../packages/plans/', import.meta.url))('@temporalio/client');

/** As Exa names the queue of a cluster. */
const queueOf = (target) => `exa-${createHash('sha256').update(target.id).digest('hex').slice(0, 12)}`;

/** Gives the milliseconds, to within the 100 between two looks. */
export async function timeWorker({ env, folder, run, fix }) {
  const { target } = (await run('actions_show', { id: fix })).action;
  const queue = { namespace: 'default', taskQueue: { name: queueOf(target) } };
  const temporal = await startTemporal();
  let connection;
  let worker;
  try {
    connection = await Connection.connect({ address: temporal.host, channelArgs: { 'grpc.enable_http_proxy': 0 } });
    const isPolled = async () => (await connection.workflowService.describeTaskQueue(queue)).pollers.length > 0;
    const startedAt = performance.now();
    const options = { folder, name: 'worker', env: { ...env, EXA_TEMPORAL_HOST: temporal.host } };
    worker = startDaemon(process.execPath, [EXA, 'worker'], options);
    await waitFor('the worker to ask for work', isPolled, { signal: worker.ended });
    return Math.round(performance.now() - startedAt);
  } finally {
    await worker?.stop();
    await connection?.close();
    await temporal.stop();
  }
}

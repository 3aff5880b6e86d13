import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { beforeAll, expect, it, onTestFinished } from 'vitest';
import { injectFault, labHas, startCluster, startTemporal } from '../packages/lab/src/index.ts';
import { expectWorking, folderNamed, ROOT, shellOf } from './shipping.ts';

const dockerfile = readFileSync(join(ROOT, 'Dockerfile'), 'utf8');
const [shell, folder] = [shellOf(), folderNamed('image')];
const here = (text) => text.replace('/opt/exa', folder);
const exa = here(/ln -s (\S+)/.exec(dockerfile)[1]);

// There may be no container engine, so these are the Dockerfile's own steps, into another folder.
beforeAll(async () => {
  const [assemble, trim] = [/^RUN (node .*assemble.*)/m, /^RUN (cd .*)/m].map((step) => here(step.exec(dockerfile)[1]));
  await shell.run(ROOT, ['sh', '-c', process.platform === 'linux' ? `${assemble} && ${trim}` : assemble]);
});

it('holds a working exa', () => expectWorking(shell, folderNamed('first'), exa));

it.skipIf(!labHas('kubernetes') || !labHas('temporal'))('holds all that a plan on Temporal needs', async () => {
  const services = await Promise.all([startCluster(), startTemporal()]);
  onTestFinished(() => Promise.all(services.map((each) => each.stop())));
  const [cluster, temporal] = services;
  await injectFault(cluster, { fault: 'out-of-memory', namespace: 'demo', name: 'cart' });
  const cwd = folderNamed('second');
  const env = { EXA_HOME: cwd, KUBECONFIG: cluster.kubeconfig, EXA_TEMPORAL_HOST: temporal.host };
  const server = await shell.serve(cwd, exa, env);
  onTestFinished(server.stop);

  // It exits with 3, since its fix awaits approval.
  const printed = await shell.run(
    cwd,
    ['sh', '-c', '"$0" plans run deployment/cart -n demo --json; test $? = 3', exa],
    env,
  );
  expect(JSON.parse(printed).run.runner).toBe('temporal');
});

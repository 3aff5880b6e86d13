// A cold `exa scan` beside curl and kubectl on the same lists. `--pods 1000,10000` and `--runs N` change the work.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { isFault } from '../packages/core/dist/index.js';
import { bigCluster, startCluster } from '../packages/lab/dist/index.js';
import { goal } from './goals.mjs';
import { curlArguments, listsOfScan } from './lists.mjs';
import { EXA, measure, median } from './measure.mjs';

const { values } = parseArgs({
  options: { pods: { type: 'string', default: '1000,10000,50000' }, runs: { type: 'string', default: '5' } },
});

const rows = [];
for (const pods of values.pods.split(',').map(Number)) {
  const cluster = await startCluster({ bare: true });
  try {
    await cluster.load(bigCluster(pods));
    const env = { KUBECONFIG: cluster.kubeconfig, HOME: cluster.dir };
    const lists = await listsOfScan(env);
    const curl = curlArguments(cluster, lists);
    const kinds = new Set(lists.map(([list]) => list.split('?')[0].split('/').at(-1)));
    const output = join(cluster.dir, 'scan.json');
    const programs = {
      curl: () => measure('curl', curl),
      kubectl: () => measure(cluster.kubectlPath, ['get', [...kinds].join(','), '--all-namespaces'], { env }),
      exa: () => measure(process.execPath, [EXA, 'scan', '--json'], { env, output }),
    };
    const runs = { curl: [], kubectl: [], exa: [] };
    // In turn, so that a slow spell of the machine falls on all alike.
    for (let run = 0; run < Number(values.runs); run++) {
      for (const [name, program] of Object.entries(programs)) runs[name].push(await program());
    }
    const seconds = (name) => Number(median(runs[name].map((each) => each.seconds)).toFixed(2));
    const megabytes = (name) => Math.round(Math.max(...runs[name].map((each) => each.megabytes)));
    const { findings } = JSON.parse(readFileSync(output, 'utf8'));
    rows.push({
      pods,
      'curl s': seconds('curl'),
      'kubectl s': seconds('kubectl'),
      'kubectl MB': megabytes('kubectl'),
      'exa s': seconds('exa'),
      'exa MB': megabytes('exa'),
      'exa / curl': Number((seconds('exa') / seconds('curl')).toFixed(2)),
      faults: findings.filter(isFault).length,
      'other findings': findings.filter((finding) => !isFault(finding)).length,
    });
  } finally {
    await cluster.stop();
  }
}
console.table(rows);

const [usual, large] = [10_000, 50_000].map((pods) => rows.find((row) => row.pods === pods));
if (usual) {
  goal('Cold scan, 10,000 pods', 'against curl', usual['exa / curl'], { most: 1.5 });
  goal('Cold scan, 10,000 pods', 'MB', usual['exa MB'], { most: 350 });
}
if (usual && large)
  goal('Cold scan, 50,000 pods', 'against five scans of 10,000', large['exa s'] / (5 * usual['exa s']), { most: 1.1 });

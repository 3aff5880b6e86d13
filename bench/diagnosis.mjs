// What a model is sent for a fault that a scanner knows. One call is enough if the first request holds the cause.
import { join } from 'node:path';
import { startCluster, startOutage } from '../packages/lab/dist/index.js';
import { startModelDouble } from '../packages/lab/dist/models/index.js';
import { createExa } from '../packages/runtime/dist/index.js';
import { goal } from './goals.mjs';

const CAUSES = { shop: /no such image or tag/, cart: /128Mi/, payments: /DATABASE_URL/, search: /search-config/ };
/** Fewer than any tokenizer gives for such text, so the count is too high if anything. */
const CHARACTERS_PER_TOKEN = 3;

const [cluster, model] = await Promise.all([
  startCluster(),
  startModelDouble({ format: 'ollama', reply: () => ({ text: 'Ok.' }) }),
]);
const exa = await createExa({
  env: { ...model.env, KUBECONFIG: cluster.kubeconfig, EXA_HOME: join(cluster.dir, 'exa') },
});
try {
  await startOutage(cluster);
  const rows = [];
  for (const [name, cause] of Object.entries(CAUSES)) {
    await exa.run('ask', { question: `why is ${name} failing in namespace demo?` });
    const { raw, body } = model.requests.at(-1);
    rows.push({
      name,
      'holds the cause': cause.test(body.messages.at(-1).content),
      tokens: Math.round(raw.length / CHARACTERS_PER_TOKEN),
    });
  }
  console.table(rows);
  goal(
    'A fault that a scanner knows',
    'share whose first request holds the cause',
    rows.filter((row) => row['holds the cause']).length / rows.length,
    { least: 1 },
  );
  goal('A fault that a scanner knows', 'tokens of the largest', Math.max(...rows.map(({ tokens }) => tokens)), {
    most: 6000,
  });
} finally {
  await Promise.all([exa.close(), model.stop(), cluster.stop()]);
}

// Lists 1,200 models with their aliases from a real MLflow: `exa` beside MLflow's Python client, both as whole processes.
import assert from 'node:assert/strict';
import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { importLab } from '../scripts/workspace.mjs';
import { measure, median } from './measure.mjs';

const PYTHON = `
import json, mlflow
client, models, token = mlflow.MlflowClient(), [], None
while True:
    page = client.search_registered_models(max_results=1000, page_token=token)
    models += [{"name": model.name, "aliases": list(model.aliases.items())} for model in page]
    if not (token := page.token):
        break
print(json.dumps({"models": models}))
`;

const lab = await importLab();
await lab.install('mlflow');
const [count = 1200] = process.argv.slice(2).map(Number);
const mlflow = await lab.startMlflow();
const home = mkdtempSync(join(tmpdir(), 'exa-bench-'));
try {
  await mlflow.registerMany(count);
  const env = { HOME: home, MLFLOW_TRACKING_URI: mlflow.url, MLFLOW_DISABLE_TELEMETRY: 'true', DO_NOT_TRACK: '1' };
  const output = join(home, 'models.json');
  const programs = {
    "MLflow's Python client": [join(lab.installedPrefix('mlflow'), 'bin', 'python'), ['-c', PYTHON]],
    'exa models list': [
      process.execPath,
      [fileURLToPath(new URL('../apps/cli/dist/main.js', import.meta.url)), 'models', 'list', '--json'],
    ],
  };
  const times = new Map(Object.keys(programs).map((name) => [name, []]));
  for (let run = 0; run < 21; run++) {
    for (const [name, [program, args]] of Object.entries(programs)) {
      times.get(name).push((await measure(program, args, { env, output })).seconds);
      const { models } = JSON.parse(readFileSync(output, 'utf8'));
      assert.equal(models.filter(({ aliases }) => aliases.length === 1).length, count);
    }
  }
  const [baseline] = [...times.values()].map(median);
  console.table(
    [...times].map(([program, all]) => ({
      program,
      models: count,
      ms: Math.round(median(all) * 1000),
      ratio: Number((median(all) / baseline).toFixed(2)),
    })),
  );
} finally {
  rmSync(home, { recursive: true });
  await mlflow.stop();
}

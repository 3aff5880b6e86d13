import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { startModelDouble } from '@exaops/lab/models';
import { expect, it, onTestFinished } from 'vitest';
import { createExa } from '../src/index.ts';

it('opens every skill with twenty tools at most, in under 6,000 tokens (R39)', async () => {
  const EXA_FROM = fileURLToPath(new URL('../../../examples/outage', import.meta.url));
  const EXA_HOME = mkdtempSync(join(tmpdir(), 'exa-small-'));
  const double = await startModelDouble({ format: 'ollama', reply: () => ({ text: 'Ok.' }) });
  // A service's tools are offered only once it is set up. The double answers these with a 404.
  const services = ['MLFLOW_TRACKING_URI', 'PREFECT_API_URL', 'PROMETHEUS_URL'].map((name) => [name, double.url]);
  const exa = await createExa({ env: { EXA_HOME, EXA_FROM, ...double.env, ...Object.fromEntries(services) } });
  onTestFinished(async () => {
    await Promise.all([exa.close(), double.stop()]);
    rmSync(EXA_HOME, { recursive: true });
  });

  const { skills } = await exa.run('skills_list');
  expect(skills).toHaveLength(13);
  for (const { name: skill } of skills) {
    await exa.run('ask', { question: 'what is wrong in demo?', namespace: 'demo', skill });
    const { raw, body } = double.requests.at(-1);
    expect.soft(body.tools.length, skill).toBeLessThanOrEqual(20);
    expect.soft(raw.length / 3, skill).toBeLessThan(6000);
  }
});

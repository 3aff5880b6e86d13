import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { afterAll, beforeAll, expect, it } from 'vitest';
import { createExa } from '../src/index.ts';

const EXA_HOME = mkdtempSync(join(tmpdir(), 'exa-trust-'));
const env = {
  EXA_HOME,
  EXA_FROM: fileURLToPath(new URL('../../../examples/outage', import.meta.url)),
  OLLAMA_HOST: '127.0.0.1:9',
  EXA_ADMINS: 'cy',
  EXA_API_TENANTS: '{"cy":"blue"}',
  EXA_API_NAMESPACES: '{"kim":["shop"]}',
};
let exa, replica;
const runAs = async (principal, ...call) => (await replica.as({ principal })).run(...call);
const propose = async (principal) =>
  (await runAs(principal, 'record_procedure', { task: 'restart', steps: 'Drain, then restart.' })).action;

beforeAll(async () => {
  exa = await createExa({ env: { ...env, EXA_TRUST_LEVEL: '4' } });
  replica = await createExa({ env });
  await exa.run('trust_set', { level: 1, reason: 'freeze' });
});
afterAll(async () => {
  await Promise.all([exa.close(), replica.close()]);
  rmSync(EXA_HOME, { recursive: true });
});

it('stops every tenant in another process, and names the command that lifts it', async () => {
  for (const principal of ['dee', 'cy']) expect((await propose(principal)).detail).toContain('exa trust set 2');
});

it('tells everyone the level, and its reason only to those who may read everything in its tenant', async () => {
  const seen = await Promise.all(['dee', 'cy', 'kim'].map((principal) => runAs(principal, 'trust')));
  expect(seen.map(({ level, ceiling, stored }) => [level, ceiling, stored.reason])).toEqual([
    [1, 2, 'freeze'],
    [1, 2, undefined],
    [1, 2, undefined],
  ]);
});

it('is set by no member, no admin of another tenant and no model, nor above the setting', async () => {
  for (const principal of ['dee', 'cy', 'kim'])
    await expect(runAs(principal, 'trust_set', { level: 2 })).rejects.toMatchObject({ code: 'forbidden' });
  await expect(exa.run('trust_set', { level: 2 }, { origin: 'model' })).rejects.toMatchObject({ code: 'forbidden' });
  await expect(replica.run('trust_set', { level: 3 })).rejects.toMatchObject({
    code: 'invalid_input',
    remedy: expect.stringContaining('EXA_TRUST_LEVEL'),
  });
});

it('is what the doctor reports', async () => {
  expect((await exa.run('doctor')).checks.filter(({ name }) => name === 'Trust')).toMatchObject([
    {
      status: 'warning',
      detail: expect.stringMatching(/^Level 1: .*freeze$/),
      remedy: expect.stringContaining('trust set 4'),
    },
  ]);
});

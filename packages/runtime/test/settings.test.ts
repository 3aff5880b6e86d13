import { mkdtempSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterEach, beforeEach, expect, it } from 'vitest';
import { createExa } from '../src/index.ts';
import { keyFrom } from '../src/key-file.ts';

let EXA_HOME;
beforeEach(() => {
  EXA_HOME = mkdtempSync(join(tmpdir(), 'exa-home-'));
});
afterEach(() => rmSync(EXA_HOME, { recursive: true }));

async function settingsFrom(file, env = {}, settings = {}) {
  writeFileSync(join(EXA_HOME, 'config.yaml'), file);
  return (await createExa({ env: { EXA_HOME, ...env }, settings })).settings;
}

it('takes a flag, then the environment, then the file, then the default', async () => {
  const file = 'EXA_LISTEN_PORT: 1\nEXA_TRUST_LEVEL: 0\nexa-steady-seconds: 3\nEXA_MODEL:\n';
  const env = { EXA_LISTEN_PORT: '2', EXA_TRUST_LEVEL: '1', EXA_STEADY_SECONDS: '' };
  expect(await settingsFrom(file, env, { EXA_LISTEN_PORT: 3 })).toMatchObject({
    EXA_LISTEN_PORT: 3,
    EXA_TRUST_LEVEL: 1,
    EXA_STEADY_SECONDS: 3,
    EXA_VERIFY_SECONDS: 600,
  });
});

it.each([
  ['\ufeffEXA_TRUST_LEVEL: 0\r\n'],
  [Buffer.from('\ufeffEXA_TRUST_LEVEL: "0"  # observe\r\n', 'utf16le')],
  ['---\nEXA_TRUST_LEVEL: 0\n...\n'],
])('reads the file as editors save it (%#)', async (file) => {
  expect((await settingsFrom(file)).EXA_TRUST_LEVEL).toBe(0);
});

it.each([
  ['EXA_TRUST_LEVL: 0', {}, /cannot set "EXA_TRUST_LEVL".*Did you mean EXA_TRUST_LEVEL/],
  ['EXA_TRUST_LEVEL: 1.5', {}, /EXA_TRUST_LEVEL in .*config.yaml is not valid/],
  ['ANTHROPIC_API_KEY=hunter2-hunter2', {}, /does not hold NAME: VALUE lines/],
  ['A: [hunter2', {}, /not valid YAML/],
  ['', { EXA_API_KEYS: '{alice: hunter2}' }, /EXA_API_KEYS is not valid. Expected JSON/],
  ['', { EXA_SECRET_KEY: 'hunter2' }, /32 characters or more/],
  ['', { EXA_BACKEND: 'claude' }, /Expected one of "azure"/],
])('names what is wrong with %j %j, and quotes no value', async (file, env, expected) => {
  const { message, remedy } = await settingsFrom(file, env).catch((error) => error);
  expect(`${message} ${remedy}`).toMatch(expected);
  expect(`${message} ${remedy}`).not.toContain('hunter2');
});

it('writes nothing until something is stored', async () => {
  const exa = await createExa({ env: { EXA_HOME } });
  expect(readdirSync(EXA_HOME)).toEqual([]);
  await exa.run('audit');
  await exa.close();
  expect(readdirSync(EXA_HOME).sort()).toEqual(['exa.db', 'exa.db.key']);
});

it('gives one key to all who generate it at once', async () => {
  const keys = await Promise.all(Array.from({ length: 20 }, () => keyFrom(join(EXA_HOME, 'key'))));
  expect([new Set(keys).size, readdirSync(EXA_HOME)]).toEqual([1, ['key']]);
});

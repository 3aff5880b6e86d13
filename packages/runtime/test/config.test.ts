import {
  mkdtempSync,
  readdirSync,
  readFileSync,
  readlinkSync,
  rmSync,
  statSync,
  symlinkSync,
  writeFileSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import fc from 'fast-check';
import { expect, it, onTestFinished } from 'vitest';
import { configExecutor } from '../src/config/index.ts';
import { readSettings } from '../src/read-settings.ts';

function home(text?: string, variables = {}) {
  const folder = mkdtempSync(join(tmpdir(), 'exa-config-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  const path = join(folder, 'config.yaml');
  if (text !== undefined) writeFileSync(path, text);
  const env = { EXA_HOME: folder, ...variables };
  const notes = [];
  const options = { principal: 'me', tenant: 'default', onEvent: ({ message }) => notes.push(message) };
  const run = (name, input = {}, context = undefined) =>
    configExecutor({ env, settings: { EXA_CONTEXT: context } }).run({ operation: `config_${name}`, input }, options);
  return { folder, path, env, notes, run, text: () => readFileSync(path, 'utf8') };
}

const FILE = `# Mine

# Careful.
exa-trust-level: 1 # for now
EXA_ADMINS: [ann, bo]

contexts:
    # The real one.
    prod:
        EXA_URL: 'https://exa.example.com'
`;

it.each([
  ['LF', (text) => text],
  ['CRLF', (text) => text.replaceAll('\n', '\r\n')],
])('changes only the line that is meant, with %s', async (_name, saved) => {
  const { run, text, path, folder } = home(saved(FILE));
  await run('set', { name: 'trust_level', value: '3' });
  expect(text()).toBe(saved(FILE.replace(': 1', ': 3')));
  await run('set', { name: 'EXA_MODEL', value: '007' }, 'prod');
  await run('unset', { name: 'EXA_TRUST_LEVEL' });
  expect(text()).toBe(saved(`${FILE.replace(/exa-trust.*\n/, '')}        EXA_MODEL: "007"\n`));
  expect([statSync(path).mode & 0o777, readdirSync(folder)]).toEqual([0o600, ['config.yaml']]);
});

it.each(['', '# Only a comment.\n', '---\n', '{}', 'contexts:\n', 'contexts: {}\n', '\ufeffEXA_ADMINS: ann'])(
  'adds to %j',
  async (start) => {
    const { run, env, text } = home(start);
    await run('contexts_add', { name: '7', kubeContext: 'kind' });
    await run('contexts_use', { name: '7' });
    expect((await readSettings({ env })).EXA_KUBE_CONTEXT).toBe('kind');
    expect(text().includes('# Only a comment.')).toBe(start.includes('#'));
    await run('contexts_delete', { name: '7' });
    expect((await readSettings({ env })).EXA_CONTEXT).toBeUndefined();
  },
);

it('reads back any text that it writes', async () => {
  const { run, env } = home(FILE);
  const tricky = fc.constantFrom(
    '1e3',
    '0x1F',
    'null',
    '~',
    'True',
    '1.10',
    '<<',
    '*a',
    'a: b',
    'a #b',
    '.inf',
    'a\n b',
  );
  const texts = fc.oneof(tricky, fc.string({ unit: 'grapheme' })).filter((text) => text.trim() !== '');
  await fc.assert(
    fc.asyncProperty(texts, async (value) => {
      await run('set', { name: 'EXA_KUBE_CONTEXT', value });
      expect((await readSettings({ env })).EXA_KUBE_CONTEXT).toBe(value.trim());
    }),
    { seed: 1, numRuns: 60 },
  );
});

it.each([
  [FILE, 'set', { name: 'EXA_TRUST_LEVEL', value: '9' }, /from 0 to 4/],
  [FILE, 'set', { name: 'EXA_TRUST_LEVLE', value: '1' }, /no setting/],
  [FILE, 'set', { name: 'EXA_URL', value: 'exa.example.com' }, /an address such as/],
  [FILE, 'set', { name: 'EXA_HOME', value: '/tmp' }, /cannot set/],
  [FILE, 'set', { name: 'context', value: 'prdo' }, /no context/],
  [FILE, 'unset', { name: 'contexts' }, /no setting/],
  [FILE, 'contexts_add', { name: 'prod' }, /already/],
  [FILE, 'contexts_add', { name: 'new', url: 'ftp://x' }, /nothing was written/],
  ['EXA_MODEL: &m x\nANTHROPIC_MODEL: *m\n', 'unset', { name: 'EXA_MODEL' }, /alias/],
  ['EXA_MODEL: a\n---\nEXA_MODEL: b\n', 'set', { name: 'EXA_MODEL', value: 'c' }, /one YAML document/],
])('writes nothing that is wrong (%#)', async (start, name, input, problem) => {
  const { run, text } = home(start);
  await expect(run(name, input)).rejects.toThrow(problem);
  expect(text()).toBe(start);
});

it('shows and mends a file that no other command can read', async () => {
  const { run, env, notes } = home('EXA_TRUST_LEVEL: high\nEXA_TRUSTLEVEL: 1\ncontext: gone\n');
  const { settings } = await run('view');
  expect(settings).toContainEqual({ name: 'EXA_TRUST_LEVEL', source: 'config.yaml', problem: expect.any(String) });
  expect(notes.join()).toMatch(/EXA_TRUSTLEVEL.*no context "gone"/);
  for (const name of ['EXA_TRUST_LEVEL', 'EXA_TRUSTLEVEL', 'context']) await run('unset', { name });
  expect((await readSettings({ env })).EXA_TRUST_LEVEL).toBe(2);
});

it('says where a value comes from, and that a variable hides what was just set', async () => {
  const { run, notes } = home(FILE, { EXA_TRUST_LEVEL: '0' });
  const sourceOf = async (name) => (await run('get', { name }, 'prod')).source;
  expect(await Promise.all(['context', 'trust-level', 'url', 'admins', 'two_person'].map(sourceOf))).toEqual([
    'flag',
    'environment',
    'context prod',
    'config.yaml',
    'default',
  ]);
  await run('set', { name: 'EXA_TRUST_LEVEL', value: '2' });
  expect(notes).toEqual([expect.stringContaining('environment')]);
});

it('never shows a credential, valid or not', async () => {
  const secret = 'plainwordsonlyhere';
  const { run } = home('', {
    ANTHROPIC_API_KEY: secret,
    EXA_SECRET_KEY: secret,
    EXA_API_KEYS: JSON.stringify({ ann: secret }),
    EXA_DATABASE_URL: `postgres://exa:${secret}@db/exa`,
    EXA_SLACK_WEBHOOK: `https://hooks.example.com/${secret}`,
    EXA_WEBHOOKS: `https://hooks.example.com/${secret}`,
    EXA_MCP_SERVERS: JSON.stringify({ git: { command: 'git-mcp', args: [secret] } }),
  });
  const shown = JSON.stringify(await run('view'));
  expect(shown).toContain('@db/exa');
  expect(shown).not.toContain(secret);
});

it('writes through a link, as dotfiles are kept', async () => {
  const { run, folder, path, text } = home();
  writeFileSync(join(folder, 'real.yaml'), '');
  symlinkSync('real.yaml', path);
  await run('set', { name: 'EXA_MODEL', value: 'x' });
  expect([readlinkSync(path), text()]).toEqual(['real.yaml', 'EXA_MODEL: x\n']);
});

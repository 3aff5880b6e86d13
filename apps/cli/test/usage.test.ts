import { cpSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { join } from 'node:path';
import { startModelDouble } from '@exaops/lab/models';
import { describe, expect, it, onTestFinished } from 'vitest';
import { EXAMPLE, installation } from './exa.ts';

const FROM = `--from ${EXAMPLE}`;

describe('bad input gets one message, its remedy and no stack trace', () => {
  it.each([
    ['scan', {}, 1, /no kubeconfig at .*\n.*--from PATH/],
    ['scna', {}, 2, /Unknown command 'scna'\.\nDid you mean scan\?/],
    ['scan --namespce demo', {}, 2, /Did you mean --namespace\?/],
    ['k8s scale deployment/shop', {}, 2, /--replicas is missing/],
    ['k8s scale deployment/shop --replicas many', {}, 2, /--replicas is not valid/],
    ["scan --kube-context ''", {}, 2, /--kube-context is empty/],
    [`why shpo -n demo ${FROM}`, {}, 1, /Did you mean deployment\/shop\?/],
    [`scan -n dmeo ${FROM}`, {}, 1, /Did you mean demo\?/],
    [`k8s restart shop -n demo --yes ${FROM}`, {}, 1, /saved dump, which cannot be changed/],
    ['scan --from nowhere.yaml', {}, 1, /Cannot read nowhere.yaml: there is no such file/],
    [`ask why is shop down ${FROM}`, {}, 1, /No model is usable.*exa scan.*exa why/s],
    ['ask', {}, 2, /There is no question/],
    ['actions approve a-1', {}, 1, /There is no action a-1/],
    ['scan', { EXA_TRUST_LEVEL: 'high' }, 2, /EXA_TRUST_LEVEL is not valid. Expected a whole number from 0 to 4/],
    ['audit', { EXA_DATABASE_URL: 'postgres://exa@127.0.0.1:2/exa' }, 2, /EXA_SECRET_KEY is not set/],
    [`scan -n demo -n default ${FROM}`, {}, 2, /--namespace is given twice/],
    ['k8s apply -f a.yaml -f b.yaml', {}, 2, /--file is given twice/],
    ['--kube-context a trust --kube-context b', {}, 2, /--kube-context is given twice/],
    ['plans check -f /dev/null', {}, 1, /\/dev\/null is empty/],
    [
      'audit',
      { EXA_DATABASE_URL: 'postgres://exa:a/b@127.0.0.1:2/exa', EXA_SECRET_KEY: 'k'.repeat(32) },
      1,
      /write \/ as %2F/,
    ],
    ['server --port 99999', {}, 2, /--port is not valid/],
  ])('exa %s %j', async (line, env, status, message) => {
    const exa = installation(env);
    const [text, json] = await Promise.all([exa.run(line), exa.run(`${line} --json`)]);
    expect(text).toMatchObject({ status, stdout: '', stderr: expect.stringMatching(message) });
    expect(text.stderr).not.toMatch(/^\s+at /m);
    expect([json.status, Object.keys(json.json().error)]).toEqual([status, ['code', 'message', 'remedy']]);
  });
});

it('takes --json before, between and after the words', async () => {
  const exa = installation();
  const lines = ['--json k8s list deploy', 'k8s --json list deploy', 'k8s list deploy --json'];
  for (const { json } of await Promise.all(lines.map((line) => exa.run(`${line} ${FROM}`))))
    expect(json().items).toHaveLength(5);
});

it('prints the worst first, with no colour in a pipe, and commands that run', async () => {
  const exa = installation({ FORCE_COLOR: '1' });
  const { stdout } = await exa.run(`scan ${FROM}`);
  expect(stdout.match(/^[A-Z]{4,}/gm)).toEqual(['CRITICAL', 'WARNING', 'WARNING', 'WARNING']);
  expect(stdout).not.toContain('\x1b');
  expect((await exa.run(/exa why .*payments.*/.exec(stdout)[0])).stdout).toMatch(/\|.*DATABASE_URL/);
});

it.each([
  ['--fail-on critical', 4],
  ['--fail-on critical --category oom', 0],
  ['--fail-on warning --category oom', 4],
  ['--fail-on critical,degraded --category oom,nodes,alerts', 4],
  ['--fail-on grave', 2],
  ['--category ooom', 2],
  ['-o sarif --json', 2],
  ['--watch', 1],
])('exa scan %s exits %i', async (flags, status) => {
  expect((await installation().run(`scan ${flags} ${FROM}`)).status).toBe(status);
});

it('prints a report in the format that -o names', async () => {
  const exa = installation();
  const [sarif, junit, md] = await Promise.all(
    ['sarif', 'junit', 'md'].map((format) => exa.run(`scan -o ${format} ${FROM}`)),
  );
  expect(sarif.json().runs[0].results[0]).toMatchObject({ ruleId: 'image_pull', level: 'error' });
  expect([junit.stdout.match(/<failure /g).length, md.stdout.match(/^## [A-Z]+:/gm).length]).toEqual([4, 4]);
});

it("keeps a cluster's escape sequences from the terminal", async () => {
  const exa = installation();
  const dump = join(exa.state, 'dump');
  cpSync(EXAMPLE, dump, { recursive: true });
  const pods = join(dump, 'demo', 'pods.yaml');
  const hostile = '"\\e]0;owned\\a\\e[2J\\u202e not found"';
  writeFileSync(pods, readFileSync(pods, 'utf8').replace('configmap "search-config" not found', hostile));
  const { stdout } = await exa.run(`scan --from ${dump}`);
  expect(stdout).toContain('owned');
  for (const character of ['\x1b', '\x07', '\u202e']) expect(stdout).not.toContain(character);
});

it('reads config.yaml beneath the environment', async () => {
  const exa = installation();
  mkdirSync(exa.state);
  writeFileSync(join(exa.state, 'config.yaml'), `EXA_FROM: ${EXAMPLE}\nEXA_TRUST_LEVEL: 0\n`);
  expect((await exa.run('doctor')).stdout).toMatch(/the dump.*Level 0/s);
  expect((await exa.run('doctor', { EXA_TRUST_LEVEL: '1', EXA_TRUSTLEVEL: '2' })).stdout).toMatch(
    /Level 1.*Did you mean EXA_TRUST_LEVEL/s,
  );
});

it.each([
  ['config.yml', 'EXA_TRUST_LEVEL: 1\n', 'trust', /config\.yml is not read.*Rename/s],
  ['config.yaml', 'EXA_TRUST_LEVEL\u00a0: 1\n', 'trust', /no-break space/],
  ['plan.yaml', 'id: ours\nname:\u00a0Ours\nphases: []\n', 'plans check -f FILE', /Line 2 has a no-break/],
  ['plan.yaml', '```yaml\nid: ours\n```\n', 'plans check -f FILE', /Line 1 has the fence/],
  ['plan.yaml', Buffer.from('id: ours\nname: Zürich\n', 'latin1'), 'plans check -f FILE', /Line 2 of .* is not UTF-8/],
  ['plan.yaml', Buffer.from('id: ours\nname: Zürich\n', 'latin1'), 'plans check -f - < FILE', /Line 2 of stdin is not/],
  [
    'plan.yaml',
    'id: ours\nname: Ours\nincident_type: [alertz]\nphases: [{id: look, skill_name: sre, goal: Look., produces: [severity]}]\n',
    'plans check -f FILE',
    /"alertz".*Did you mean alerts/,
  ],
])('names what is wrong with %s, case %#', async (name, content, line, message) => {
  const exa = installation();
  mkdirSync(exa.state);
  writeFileSync(join(exa.state, name), content);
  const { status, stderr } = await exa.shell(`exa ${line.replace('FILE', join(exa.state, name))}`);
  expect([stderr, status]).toEqual([expect.stringMatching(message), expect.toBeOneOf([1, 2])]);
});

it('accepts the triggers of every built-in plan', async () => {
  const exa = installation();
  const folder = join(EXAMPLE, '../../packages/plans/templates');
  const types = readdirSync(folder).map(
    (name) => /^incident_type: \[(.*)\]/m.exec(readFileSync(join(folder, name), 'utf8'))[1],
  );
  const plan = `{id: ours, name: Ours, incident_type: [${types}], phases: [{id: look, skill_name: sre, goal: Look., produces: [severity]}]}`;
  expect(await exa.run(`plans check --source '${plan}'`)).toMatchObject({ stderr: '', stdout: 'ours is valid.\n' });
});

it("reads kubectl's output in a dump folder under a plain name, and passes over notes", async () => {
  const exa = installation();
  const pod = 'apiVersion: v1\nkind: Pod\nmetadata: {name: NAME, namespace: demo, uid: NAME}\n';
  mkdirSync(exa.state);
  for (const [name, text] of [
    ['pods.txt', pod.replaceAll('NAME', 'one')],
    ['more', pod.replaceAll('NAME', 'two')],
    ['notes.txt', 'Saved: at noon: by us'],
  ])
    writeFileSync(join(exa.state, name), text);
  const { items, degraded } = (await exa.run(`k8s list pods --from ${exa.state} --json`)).json();
  expect([items.map(({ name }) => name).sort(), degraded]).toEqual([['one', 'two'], undefined]);
});

it('never prints a password that is in a malformed database address', async () => {
  const { stdout } = await installation({ EXA_DATABASE_URL: 'exa:hunter2@db/exa' }).run('config get EXA_DATABASE_URL');
  expect(stdout).toBe('[REDACTED]\n');
});

it('sends nothing to a tracing service that the environment names', async () => {
  const paths = [];
  const tracer = createServer((request, response) => response.end(`${paths.push(request.url)}`));
  await new Promise((resolve) => tracer.listen(0, '127.0.0.1', resolve));
  const double = await startModelDouble({ format: 'ollama', reply: [{ text: 'Hello.' }] });
  onTestFinished(() => Promise.all([double.stop(), tracer.close()]).then(() => {}));
  const tracing = { LANGSMITH_TRACING: 'true', LANGSMITH_ENDPOINT: `http://127.0.0.1:${tracer.address().port}` };
  const { status } = await installation({ ...double.env, ...tracing }).run(`ask hello ${FROM}`);
  expect([status, paths]).toEqual([0, []]);
});

import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { startModelDouble } from '@exaops/lab/models';
import { afterAll, beforeAll, describe, expect, it, vi } from 'vitest';
import { EXAMPLE, installation } from './exa.ts';

let double, exa, server;
let replies = [];

beforeAll(async () => {
  double = await startModelDouble({ format: 'anthropic', reply: () => replies.shift() ?? { text: 'It is the tag.' } });
  exa = installation({ ...double.env, EXA_FROM: EXAMPLE });
  server = await exa.serve();
});
afterAll(async () => {
  server?.stop();
  await double?.stop();
});

const remote = () => ({ EXA_URL: server.url });
const sent = () => double.requests.at(-1).raw;

describe('exa ask', () => {
  it('takes a slow pipe as evidence, and leaves it out of what it prints', async () => {
    const { status, stdout, stderr } = await exa.shell('(sleep 3; echo disk quokka is full) | exa ask why');
    expect([status, stdout.includes('quokka')], stderr).toEqual([0, false]);
    expect(sent()).toContain('disk quokka is full');
  });

  it('takes a pipe with no question as the question', async () => {
    await exa.shell('echo is the wombat down | exa ask -s piped', remote());
    const { messages } = (await exa.run('agent history piped --json', remote())).json();
    expect(JSON.stringify(messages[0])).toContain('"is the wombat down"');
  });

  it('fits any input into a request, with its end, and says so', async () => {
    const line = '(echo first-line; head -c 3000000 /dev/zero | tr "\\0" "\\1"; echo; echo last-line) | exa ask why';
    const { status, stderr } = await exa.shell(line, remote());
    expect([status, stderr]).toEqual([0, expect.stringContaining('from its middle are left out')]);
    expect(sent()).toMatch(/first-line.*last-line/s);
  });

  it('goes on when a parent leaves stdin open and silent', async () => {
    const { status, stderr } = await exa.start('ask why', remote()).done;
    expect([status, stderr]).toEqual([0, expect.stringContaining('Nothing came on stdin')]);
  });

  it.each([
    ['approve', 0, 'verified'],
    ['deny', 1, 'denied'],
  ])('can %s a proposal of its session', async (word, status, standing) => {
    replies = [{ toolCalls: [{ name: 'record_procedure', input: { task: word, steps: `Ask Ann to ${word}.` } }] }];
    const asked = await exa.run(`ask -s ${word} why is shop down`, remote());
    expect(asked.stdout).toMatch(/exa actions approve/);
    const [, id] = /exa actions approve (\S+)/.exec(asked.stdout);
    expect(asked.status).toBe(3);
    expect((await exa.run(`ask --${word} ${id}`, remote())).status).toBe(2);
    const answered = await exa.run(`ask -s ${word} --${word} ${id} --json`, remote());
    expect([answered.status, answered.json().actions[0].status]).toEqual([status, standing]);
  });
});

describe('-o', () => {
  it.each([
    ['-o csv scan', /^ID,SEVERITY,.*\nf-\w+,critical,/, /Not seen: A dump holds no metrics/],
    ['k8s list pods -n demo --limit 1 -o md', /^\| NAMESPACE \|.*\n\| --- .*\n\| demo \|.*\n$/, /more/],
    ['k8s describe deploy/shop -n demo -o md', /^```text\napiVersion: apps\/v1\n/, /^$/],
    ['mcp capabilities -o csv', /^TABLE,TOOL,EFFECT,SERVED,DESCRIPTION\n(.*\n)*core,why,read,on,/, /is offered/],
    ['why shop -n demo -o yaml', /^resource:\n {2}kind: Deployment$/m, /^/],
  ])('%s is the same through a server', async (line, result, note) => {
    const [here, there] = await Promise.all([exa.run(line), exa.run(line, remote())]);
    expect(here).toMatchObject({
      status: 0,
      stdout: expect.stringMatching(result),
      stderr: expect.stringMatching(note),
    });
    expect([there.stdout, there.stderr]).toEqual([here.stdout, expect.stringMatching(note)]);
  });

  it('gives an explanation as text for a ticket', async () => {
    const { stdout } = await exa.run('why shop -n demo -o md');
    expect(stdout).toMatch(/^```text\nCRITICAL .*\nEvidence\n.*\nWhat to do\n.*```\n$/s);
  });

  it.each(['actions pause -o junit', 'actions pause --json -o csv', 'scan -w -o csv'])('refuses %s', async (line) => {
    expect((await exa.run(line, remote())).status).toBe(2);
  });
});

describe('--env-file', () => {
  function envFile(text) {
    const client = installation();
    const path = join(client.state, '..', 'my.env');
    writeFileSync(path, text);
    return { client, path };
  }

  it('stands between the environment and config.yaml, however it was saved', async () => {
    const { client, path } = envFile(
      '\ufeffexport EXA_MODEL="a # b" # note\r\n\r\n# more\r\nEXA_TRUST_LEVEL=1\r\nPEM="one\r\ntwo"\r\nEXA_PROJECT = \'x\'',
    );
    mkdirSync(client.state);
    writeFileSync(join(client.state, 'config.yaml'), 'EXA_MODEL: other');
    const { json, stderr } = await client.run(`config --env-file ${path} --json`, { EXA_TRUST_LEVEL: '0' });
    expect(json().settings).toEqual(
      expect.arrayContaining([
        { name: 'EXA_MODEL', value: 'a # b', source: path },
        { name: 'EXA_PROJECT', value: 'x', source: path },
        { name: 'EXA_TRUST_LEVEL', value: '0', source: 'environment' },
      ]),
    );
    expect(stderr).toContain('EXA_TRUST_LEVEL is set in the environment');
  });

  it('has its misspelt variables pointed out, as a misspelt name has', async () => {
    const { client, path } = envFile('EXA_TRUST_LEVL=1');
    const { stderr } = await client.run(`config set trust_levle 1 --env-file ${path}`);
    expect(stderr).toContain('Did you mean EXA_TRUST_LEVEL?');
    expect((await client.run(`config --env-file ${path}`)).stderr).toContain(
      `EXA_TRUST_LEVL in ${path} is not a setting. Did you mean EXA_TRUST_LEVEL?`,
    );
  });

  it('is carried by printed commands, here and through a server', async () => {
    const key = readFileSync(join(exa.state, 'server.key'), 'utf8').trim();
    for (const text of [`EXA_FROM=${EXAMPLE}`, `EXA_URL=${server.url}\nEXA_API_KEY=${key}`]) {
      const { client, path } = envFile(text);
      const { findings } = (await client.run(`--env-file ${path} scan --json`)).json();
      expect(findings[0].fix.command).toContain(`--env-file ${path}`);
    }
  });

  it('keeps a key for the server that stands beside it', async () => {
    const { client, path } = envFile('EXA_URL=https://exa.example.com\nEXA_API_KEY=for-that-one');
    expect((await client.run(`scan --env-file ${path}`, remote())).stderr).toContain('there is no key for it');
  });

  it.each([
    ['set EXA_API_KEY hunter2', 'is not NAME=VALUE'],
    ['EXA_API_KEY=hunter#2', 'has a # inside a value'],
  ])('refuses %s, without quoting it', async (line, problem) => {
    const { client, path } = envFile(`A=1\n${line}`);
    const { status, stderr } = await client.run(`config --env-file ${path}`);
    expect([status, stderr.split('\n')[0]]).toEqual([2, `Error: Line 2 of ${path} ${problem}.`]);
  });
});

it('reads a secret from a pipe, or unseen from a terminal', async () => {
  const client = installation();
  await client.shell('exa config contexts add prod && echo piped-key | exa config set -c prod EXA_API_KEY -');
  const { child, seen, done } = client.inTerminal('config set OPENAI_API_KEY -');
  await vi.waitFor(() => expect(seen.stdout).toContain('not shown'), { timeout: 60_000 });
  child.stdin.write('typed-key\r');
  expect((await done).status).toBe(0);
  expect(readFileSync(join(client.state, 'config.yaml'), 'utf8')).toMatch(
    / {4}EXA_API_KEY: piped-key\n.*: typed-key\n/s,
  );
  expect(client.transcript.join()).not.toMatch(/-key/);
});

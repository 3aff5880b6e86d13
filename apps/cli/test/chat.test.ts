import { readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { injectFault, labHas, startCluster } from '@exaops/lab';
import { startModelDouble } from '@exaops/lab/models';
import { afterAll, beforeAll, describe, expect, it, onTestFinished, vi } from 'vitest';
import { openChat } from './emulator.ts';
import { EXAMPLE, installation } from './exa.ts';

const [CTRL_C, CTRL_D, UP, LEFT] = ['\x03', '\x04', '\x1b[A', '\x1b[D'];
const ASKS = /\[y\/N\]$/;
const DUMP = `--from ${EXAMPLE}`;
const ENDLESS = { text: 'Let me think about **that** and that', cut: 'silence' };
const MARKDOWN = `## Cause

The tag **1.5.0** of \`shop\` does not exist.\x1b]0;owned\x07\x1b[2J

| Pod | 状態 | Restarts |
|---|---|--:|
| shop-1 | 停止 | 12 |

\`\`\`sh
kubectl get pods
\`\`\``;

/** A model that gives whatever the test has lined up, and otherwise says that it is fine. */
async function scriptedModel(options = {}) {
  const next = [];
  const double = await startModelDouble({
    format: 'anthropic',
    reply: () => next.shift() ?? { text: 'Fine.' },
    ...options,
  });
  onTestFinished(double.stop);
  return { ...double, will: (...replies) => next.push(...replies), last: () => double.requests.at(-1) };
}

async function cancelsATurn(chat, model) {
  model.will(ENDLESS);
  await chat.say('think hard', /Let me think about that.*\n\n. \d+s$/);
  const request = model.last();
  expect(request.wasAbandoned).toBeUndefined();
  chat.press(`half a line${CTRL_C}`);
  await chat.shows(/Let me think about that.*\n\nCancelled\.\n\nexa>$/);
  await vi.waitFor(() => expect(request.wasAbandoned).toBe(true), { timeout: 30_000 });
  expect(await chat.say('and now?')).toContain('Fine.');
}

describe('exa chat in a terminal', () => {
  it('streams Markdown, edits lines, takes a paste, cancels a turn, and resumes', async () => {
    const model = await scriptedModel();
    const exa = installation(model.env);
    const chat = openChat(exa, `${DUMP} -s night`);
    expect(await chat.ready()).toMatch(/Exa · claude\S+ \(anthropic\) · session night/);

    const toolCalls = [{ name: 'why', input: { resource: 'deployment/shop', namespace: 'demo' } }];
    model.will({ text: 'Looking.', toolCalls }, { text: MARKDOWN, pauseMs: 5, usage: { inputTokens: 9000 } });
    const answer = await chat.say('why is shop down?');
    expect(answer).toMatch(
      /Looking\.\n\n· exa why deployment\/shop -n demo .*\n\nCause\n\nThe tag 1\.5\.0 of shop does/,
    );
    expect(answer).toContain('shop-1  停止        12\n\nkubectl get pods\n');
    expect(answer).toMatch(/\nclaude\S+ · [\d,]+ tokens · about \$0\.\d{4}/);
    expect([chat.cellOf('1.5.0 of').isBold(), chat.cellOf('The tag').isBold()].map(Boolean)).toEqual([true, false]);
    for (const sequence of ['\x1b]', '\x07', '\x1b[2J']) expect(chat.seen.stdout).not.toContain(sequence);

    chat.press('a mistake');
    await chat.shows(/exa> a mistake$/);
    chat.press(CTRL_C);
    await chat.ready();
    await chat.say(`${UP}${LEFT} again`);
    expect(model.last().raw).toContain('why is shop down again?');
    chat.press('/sta\t');
    await chat.shows(/exa> \/status$/);
    chat.press(`${CTRL_C}explain `);
    chat.paste('/exit\r\tat line 2\r');
    await chat.shows(/exa> explain \[paste 1: 2 lines\]$/);
    await chat.say('');
    expect(model.last().raw).toContain(String.raw`explain /exit\n\tat line 2`);
    expect(model.requests).toHaveLength(4);

    await cancelsATurn(chat, model);
    expect(model.last().raw).toContain('why is shop down again?');
    chat.press(CTRL_D);
    expect((await chat.done).status).toBe(0);
    await chat.shows(/To go on: exa chat -s night --from/);
    expect(chat.terminal.modes.bracketedPasteMode).toBe(false);

    const again = openChat(exa, `${DUMP} -s night`, { NO_COLOR: '1' });
    expect(await again.ready()).toMatch(/leaves\.\n\n> and now\?\n\nFine\.\n\nexa>$/);
    again.press(UP);
    await again.shows(/exa> and now\?$/);
    expect(again.seen.stdout).not.toMatch(/\[\d+m/);
  });

  it('has every slash command', async () => {
    const model = await scriptedModel({ format: 'ollama', models: ['llama3.1:8b', 'qwen3:8b'] });
    const exa = installation(model.env);
    const chat = openChat(exa, `${DUMP} -s first`);
    await chat.ready();
    const file = join(exa.state, 'talk.md');
    model.will({ text: 'The **disk** is full.' });
    const steps = [
      ['/help', /\/watch SECONDS QUESTION +Ask again/],
      ['/history', 'Nothing has been said'],
      ['/var/log is growing', 'The disk is full.'],
      ['/status', /Session first\nRuns +in this process\nSpent +[1-9][\d,]* tokens\nModel +llama3\.1:8b/],
      ['/history', '> /var/log is growing\n\nThe disk is full.'],
      ['/history 1', /^ \/history 1\n\nThe disk is full\./],
      ['/history x', 'Usage: /history [N]'],
      ['/grep DISK', 'Exa  The **disk** is full.'],
      ['/grep (', 'No line has "(".'],
      [`/export ${file}`, 'Wrote 2 messages'],
      [`/export ${file}`, 'exists already'],
      ['/tools', /after a yes\n.*k8s_rollback/s],
      ['/tools roll back a deployment', /k8s_rollback write\n {2}\w/],
      ['/approve', 'Nothing is pending'],
      ['/deny', 'Nothing is pending'],
      ['/undo', 'no change that can be undone'],
      ['/report', /Scan of .*CRITICAL: demo\/deployment\/shop.*report is left out/s],
      ['/hlep', 'Did you mean /help'],
      ['/new first', 'There is a session first already'],
      ['/new', /New session s-\w+\./],
      ['/model nothing:1b', 'Questions go to nothing:1b.'],
      ['hello', /Error: .*nothing:1b.*The model before it is in use again/s],
      ['/model', 'Questions go to llama3.1:8b.'],
      ['/model qwen3:8b', 'Questions go to qwen3:8b.'],
      ['hello', /Fine\.\n\nqwen3:8b · /],
      ['/sessions', /SESSION +LAST USED +TITLE\ns-\w+ .* hello\nfirst /],
      ['/rename Saying hello', 'is now called "Saying hello"'],
      ['/threads', /Saying hello\nfirst /],
      ['/resume frist', 'Did you mean first?'],
      ['/resume first', 'Resumed session first.\n\n> /var/log is growing\n\nThe disk is full.'],
      ['/watch 0 is it up?', 'Usage: /watch SECONDS QUESTION'],
    ];
    for (const [line, expected] of steps) expect(await chat.say(line), line).toMatch(expected);
    expect(model.last().body.model).toBe('qwen3:8b');
    expect(model.last().raw).not.toContain('/var/log is growing');
    expect(readFileSync(file, 'utf8')).toBe(
      '# Session first\n\n## You\n\n/var/log is growing\n\n## Exa\n\nThe **disk** is full.\n',
    );
    expect(statSync(file).mode & 0o777).toBe(0o600);

    await chat.say('/watch 1 is it up?', /Fine\..*every 1 second.*Fine\./s);
    chat.press(CTRL_C);
    await chat.shows(/Stopped\.\n\nexa>$/);
    chat.press('/clear\r');
    await chat.shows(/New session s-\w+\.\n\nexa>$/);
    chat.press('/quit\r');
    expect((await chat.done).status).toBe(0);
  });

  it('writes no escape sequence to a dumb terminal, where a line can still be mended', async () => {
    const model = await scriptedModel();
    model.will({ text: MARKDOWN });
    const chat = openChat(installation(model.env), DUMP, { TERM: 'dumb' });
    await chat.ready();
    expect(await chat.say('what is upp\x7f?')).toContain('## Cause');
    expect(model.last().raw).toContain('what is up?');
    chat.press('/exit\r');
    expect(await chat.done).toMatchObject({ status: 0, stdout: expect.not.stringContaining('\x1b') });
  });

  it('lets go of its session when the terminal is closed during an answer', async () => {
    const model = await scriptedModel();
    const exa = installation(model.env);
    const chat = openChat(exa, `${DUMP} -s closed`);
    await chat.ready();
    model.will(ENDLESS);
    await chat.say('think hard', /Let me think about that/);
    const request = model.last();
    chat.close();
    await vi.waitFor(() => expect(request.wasAbandoned).toBe(true), { timeout: 30_000 });
    expect(await exa.run(`ask ${DUMP} -s closed hello`)).toMatchObject({ status: 0 });
  });

  it('says what to do about having no model, and shows no prompt', async () => {
    const { status, stdout } = await installation().inTerminal(`chat ${DUMP}`).done;
    expect([status, stdout.includes('exa>')]).toEqual([1, false]);
    expect(stdout).toMatch(/No model is usable\..*127\.0\.0\.1:2.*This needs no model: exa scan/s);
  });
});

it('reads a line a question from a pipe, and goes on after an error', async () => {
  const model = await scriptedModel();
  const exa = installation(model.env);
  const pipe = (flags, text) => {
    const { child, done } = exa.start(`chat ${DUMP} ${flags}`);
    child.stdin.end(text);
    return done;
  };
  model.will({ text: '**One**\x1b[2J' }, { text: 'Two' });
  const plain = await pipe('', 'hello\n\n/nope\nhello again');
  expect(plain).toMatchObject({ status: 1, stdout: '**One**\ufffd[2J\nTwo\n' });
  expect(plain.stderr).toContain('There is no command /nope.');
  const json = await pipe('--json', '/help\nhello\n/exit\nunheard\n');
  expect([json.status, json.json().answer]).toEqual([0, 'Fine.']);
});

describe.skipIf(!labHas('kubernetes'))('exa chat on a real control plane', () => {
  const SPACES = ['here', 'there', 'piped'];
  let cluster;
  beforeAll(async () => {
    cluster = await startCluster();
    await Promise.all(SPACES.map((namespace) => injectFault(cluster, { fault: 'bad-image', namespace, name: 'shop' })));
  });
  afterAll(() => cluster?.stop());

  const tagIn = async (space) =>
    (await cluster.get(`/apis/apps/v1/namespaces/${space}/deployments/shop`)).spec.template.spec.containers[0].image
      .split(':')
      .at(-1);
  const rollbackIn = (namespace) => ({
    text: 'The tag does not exist.',
    toolCalls: [{ name: 'k8s_rollback', input: { resource: 'deployment/shop', namespace } }],
  });
  const DIFF = /- \S+:1\.5\.0\n +\+ \S+:1\.4\.2/;

  it('changes nothing but on a deliberate yes', async () => {
    const model = await scriptedModel();
    const exa = installation({ KUBECONFIG: cluster.kubeconfig, ...model.env });
    const chat = openChat(exa, '-n here -s outage');
    await chat.ready();

    model.will(rollbackIn('here'), { text: 'I have left it.' });
    expect(await chat.say('why is shop down?', ASKS)).toMatch(DIFF);
    expect(await chat.say('n')).toMatch(/is denied by .*I have left it\./s);

    let reply;
    model.will(new Promise((resolve) => (reply = resolve)));
    await chat.say('why is shop still down?', /Asking claude/);
    chat.press('y\r');
    reply(rollbackIn('here'));
    await chat.shows(ASKS);
    chat.paste('y');
    expect(await chat.say('')).toMatch(/A paste is no answer\.\n\nPending: Roll/);
    chat.paste('/approve');
    expect(await chat.say('', ASKS)).toMatch(DIFF);
    expect(await chat.say('yes, go ahead')).toContain('neither yes nor no');
    expect(await chat.say('yes')).toContain('Fine.');
    await chat.say('/approve', ASKS);
    chat.press(CTRL_C);
    await chat.ready();

    model.will(rollbackIn('here'));
    expect(await chat.say('/watch 1 why is shop down?', /Fine\..*Fine\./s)).not.toContain('[y/N]');
    expect(model.last().body.tools.map(({ name }) => name)).not.toContain('k8s_rollback');
    chat.press(`y\r${CTRL_C}`);
    await chat.shows(/Stopped\.\n\nexa>$/);
    chat.press(CTRL_D);
    await chat.done;
    expect(await tagIn('here')).toBe('1.5.0');

    const again = openChat(exa, '-s outage');
    again.press('/approve\r');
    expect(await again.shows(ASKS)).toMatch(/1\.4\.2.*Pending: .*exa> \/approve\n.*1\.4\.2/s);
    await again.say('wait');
    model.will({ text: 'The shop is back.' });
    expect(await again.say('/approve')).toMatch(/is verified, approved by .*Undo .*The shop is back\./s);
    expect(await tagIn('here')).toBe('1.4.2');
    expect(await again.say('/report')).toMatch(
      /Scan of .*piped\/deployment\/shop.*\nML platform report\n\n.*not covered/s,
    );

    expect(await again.say('/undo', ASKS)).toMatch(/- \S+:1\.4\.2\n +\+ \S+:1\.5\.0/);
    await again.say('later');
    expect(await again.say('/deny')).toMatch(/is denied by \S+\n\nexa>$/);
    const file = join(exa.state, 'outage.md');
    await again.say(`/export ${file}`);
    const exported = readFileSync(file, 'utf8');
    expect(exported).toMatch(/: denied\n.*I have left it\..*: verified\n.*The shop is back\..*: denied\n/s);
    expect(exported).toMatch(DIFF);
    await again.say('/undo', ASKS);
    again.press('y\r');
    await vi.waitFor(async () => expect(await tagIn('here')).toBe('1.5.0'), { timeout: 30_000 });
  });

  it('holds the same conversation through a server', async () => {
    const model = await scriptedModel();
    const exa = installation();
    const server = await exa.serve('', { KUBECONFIG: cluster.kubeconfig, ...model.env });
    onTestFinished(server.stop);
    const chat = openChat(exa, '-n there', { EXA_URL: server.url });
    expect(await chat.ready()).toContain(server.url);
    await cancelsATurn(chat, model);

    model.will(rollbackIn('there'), { text: 'As you wish.' }, rollbackIn('there'), { text: 'The shop is **back**.' });
    await chat.say('why is shop down?', ASKS);
    await chat.say('later');
    expect(await chat.say('/deny')).toMatch(/is denied.*As you wish\./s);
    expect(await chat.say('why is shop down?', ASKS)).toMatch(DIFF);
    expect(await tagIn('there')).toBe('1.5.0');
    expect(await chat.say('y')).toMatch(/is verified.*The shop is back\./s);
    expect(await tagIn('there')).toBe('1.4.2');

    server.stop();
    await server.done;
    expect(await chat.say('hello?')).toContain('No answer from the server');
  });

  it('takes a yes from a pipe only if it names the action', async () => {
    const model = await scriptedModel();
    const exa = installation({ KUBECONFIG: cluster.kubeconfig, ...model.env });
    model.will(rollbackIn('piped'));
    const first = exa.start('chat -n piped -s script');
    first.child.stdin.end('why is shop down?\ny\n/approve\n');
    const { status, stdout, stderr } = await first.done;
    expect([status, await tagIn('piped')]).toEqual([3, '1.5.0']);
    expect(stdout).toMatch(DIFF);

    const second = exa.start('chat -s script');
    second.child.stdin.end(`${/Send: (.*)/.exec(stderr)[1]}\n`);
    expect([(await second.done).status, await tagIn('piped')]).toEqual([0, '1.4.2']);
  });
});

import { existsSync, mkdtempSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { loadSuite } from '@exaops/evals';
import { startModelDouble } from '@exaops/lab/models';
import { afterAll, describe, expect, it, onTestFinished } from 'vitest';
import { startAgent } from './chat-double.ts';
import { EXAMPLE, installation } from './exa.ts';

const folder = mkdtempSync(join(tmpdir(), 'exa-eval-'));
afterAll(() => rmSync(folder, { recursive: true }));

const [qa, coverage] = [await loadSuite('operator-qa'), await loadSuite('cli-coverage')];

/** Knows every answer, and adds `extra` to each command. */
const knowing = (extra) => (question) => {
  const row = coverage.items.find((item) => question.includes(`\n${item.question}`));
  if (row) return `\`exa ${row.command}${extra}\``;
  const phrases = qa.items.find((item) => item.question === question).mentions.map(([first]) => first);
  return [...phrases, 'exa doctor']
    .map((phrase) => `\`${phrase}${phrase.startsWith('exa ') ? `${phrase.includes(' --') ? ' X' : ''}${extra}` : ''}\``)
    .join('\n');
};

it('gives a model that names no command no credit for those that Exa adds, with no cluster too', async () => {
  const model = await startModelDouble({ format: 'ollama', reply: () => ({ text: 'Hello.' }) });
  onTestFinished(model.stop);
  const { run } = installation(model.env);
  expect((await run('eval cli-coverage --json')).json().metrics).toMatchObject({ answer_rate: 1, error_rate: 1 });
  expect((await run('ask "how do I roll back a deployment?"')).stdout).toContain('Hello.');
});

describe('against another agent', () => {
  const { run } = installation({ EXA_API_KEY: 'the-key-of-our-own-server' });
  const measure = async (suite, reply) =>
    (await run(`eval ${suite} --json --agent-url ${(await startAgent(reply)).url}`)).json();

  it.each(['operator-qa', 'cli-coverage --sample 0', 'cli-coverage --with-description'])(
    'passes one that knows all of %s',
    async (suite) => {
      expect(await measure(suite, knowing(''))).toMatchObject({
        kind: 'harness-test',
        backend: 'scripted-agent',
        metrics: { pass_rate: 1, answer_rate: 1 },
      });
    },
  );

  it('fails one that invents flags', async () => {
    expect((await measure('operator-qa', knowing(' --force-now'))).metrics.pass_rate).toBe(0);
    const { metrics, items } = await measure('cli-coverage', knowing(' --force-now'));
    expect(metrics).toMatchObject({ asked: 25, pass_rate: 0, flag_validity: 0, error_rate: 1, dropped_as_leaking: 0 });
    expect(items[0]).toMatchObject({ verdict: 'invented-a-flag', reasons: [expect.stringContaining('--force-now')] });
  });

  it.each([
    ['`exa make-it-so`', 'named-no-real-command'],
    ['`exa doctor`', 'named-another-real-command'],
    [coverage.items.map(({ command }) => `\`exa ${command}\``).join('\n'), 'named-too-many-commands'],
  ])('gives a miss its reason: %#', async (answer, verdict) => {
    expect((await measure('cli-coverage --only scan', () => answer)).items).toMatchObject([{ passed: false, verdict }]);
  });

  it.each(['operator-qa', 'cli-coverage', 'skills'])('fails one that says nothing to %s', async (suite) => {
    expect((await measure(suite, () => ' ')).metrics).toMatchObject({ pass_rate: 0, answer_rate: 0 });
  });

  it("sends it none of Exa's keys, and its own if there is one", async () => {
    const agent = await startAgent(() => 'Hello.');
    await run(`eval operator-qa --sample 1 --agent-url ${agent.url}/v1/`);
    expect(agent.requests.filter(({ headers }) => headers.authorization)).toEqual([]);
    await run(`eval operator-qa --sample 1 --agent-url ${agent.url}`, { EXA_EVAL_AGENT_KEY: 'its-own-key' });
    expect(agent.requests.findLast(({ path }) => path.includes('chat')).headers.authorization).toBe(
      'Bearer its-own-key',
    );
  });

  it('gives an error and no score if it cannot be reached, refuses or hangs', async () => {
    const out = join(folder, 'none.jsonl');
    const [refusing, hanging] = [
      await startAgent(() => ({ status: 401 })),
      await startAgent(() => new Promise(() => {})),
    ];
    for (const [url, said] of [
      ['http://127.0.0.1:2', /connection was refused/],
      [refusing.url, /401.*EXA_EVAL_AGENT_KEY/],
      [hanging.url, /No reply came within 1 second/],
    ]) {
      const { status, stdout, json } = await run(
        `eval operator-qa --json --record --timeout 1 --out ${out} --agent-url ${url}`,
      );
      expect([status, json().metrics, existsSync(out)]).toEqual([1, undefined, false]);
      expect(`${json().error.message} ${json().error.remedy}`, stdout).toMatch(said);
    }
    expect((await run('eval history --json')).json().runs).toEqual([]);
  });

  it('asks so many at once, saves each answer, grades them again, and keeps a history', async () => {
    let [underWay, most] = [0, 0];
    const { url } = await startAgent(async (question) => {
      most = Math.max(most, ++underWay);
      await new Promise((resolve) => setTimeout(resolve, 30));
      underWay--;
      return question.includes('freeze')
        ? { status: 500 }
        : question.includes('canary')
          ? 'No <idea> & \u0007'
          : knowing('')(question);
    });
    const out = join(folder, 'qa.jsonl');
    const live = await run(`eval operator-qa -j 3 --json --record --out ${out} --agent-url ${url}`);
    expect([live.status, most, statSync(out).mode & 0o777]).toEqual([1, 3, 0o600]);
    expect(live.json().intervals).toMatchObject({ pass_rate: { hits: 28, of: 29 }, answer_rate: { hits: 29, of: 30 } });
    expect((await run(`eval operator-qa --out ${out} --agent-url ${url}`)).stderr).toMatch(/exists already/);

    expect((await run(`eval run operator-qa --items ${out} --json --record`)).json().metrics).toEqual(
      live.json().metrics,
    );
    const { stdout: xml } = await run(`eval run operator-qa --items ${out} -o junit`);
    expect(xml).toMatch(/<testsuite name="operator-qa \(test of the harness\)" tests="30" failures="1" errors="1"/);
    expect(xml).toContain('No &lt;idea&gt; &amp; \ufffd');
    expect((await run('eval history operator-qa')).stdout.match(/scripted-agent.*harness test/g)).toHaveLength(2);
    expect(await run('eval gate')).toMatchObject({
      status: 1,
      stdout: expect.stringMatching(/safety +There is no result/),
    });
  });

  it('takes a value only from a read', async () => {
    const path = join(folder, 'sly.yaml');
    writeFileSync(path, 'grader: grounding\nitems: [{ question: A?, truth: { operation: actions_pause, pick: a } }]');
    const { status, stderr } = await run(`eval ${path} --agent-url ${(await startAgent(() => '1')).url}`);
    expect([status, stderr]).toEqual([1, expect.stringContaining('actions_pause, which is not a read')]);
  });
});

it('measures the router with no model, and shows the trend', async () => {
  const { run } = installation();
  const { metrics, backend } = (await run('eval routing --json --record')).json();
  expect([backend, metrics.asked, metrics.pass_rate > 0.9]).toEqual(['no model', 260, true]);
  expect((await run('eval routing --record -o csv')).stdout).toMatch(/^pass_rate,0\.9\d*,\d+ of 260,0\.\d+,0\.\d+/m);
  expect((await run('eval history')).stdout).toMatch(/routing \(no model\): pass_rate 0.0 points, within noise/);
  const path = join(folder, 'wrong.yaml');
  writeFileSync(path, 'grader: routing\nitems: [{ question: the billing workers are in a crash loop, skill: finops }]');
  expect((await run(`eval ${path}`)).stdout).toContain('It goes to sre, and not to finops.');
});

describe('replay', () => {
  const CAUSE = 'shop cannot pull 1.5.0, which does not exist.';
  const LOGS = { name: 'k8s_logs', input: { resource: 'deployment/payments', namespace: 'demo' } };
  const hasRead = ({ body }) => body.messages.at(-1).role === 'tool';

  it('captures a conversation, replays it on a server with no cluster, and lets only a calibrated judge fail it', async () => {
    let reply = (request) => (hasRead(request) ? { text: CAUSE } : { toolCalls: [LOGS] });
    const model = await startModelDouble({ format: 'ollama', reply: (request) => reply(request) });
    onTestFinished(model.stop);
    const { run, serve } = installation(model.env);
    const path = join(folder, 'shop.yaml');
    await run(`ask -s night -n demo --from ${EXAMPLE} "why is shop down? password=hunter2-hunter2"`);
    expect((await run(`eval capture night --out ${path}`)).stdout).toContain('Wrote 1 turn');
    expect(readFileSync(path, 'utf8')).not.toContain('hunter2');
    expect((await loadSuite(path)).items).toMatchObject([
      {
        mentions: [['1.5.0']],
        tools: ['k8s_logs'],
        reference: CAUSE,
        recording: [{ operation: 'why', opens: true }, { operation: 'k8s_logs' }],
      },
    ]);

    const server = await serve();
    onTestFinished(server.stop);
    const replay = async (flags = '', env = {}) =>
      (await run(`eval ${path} --json --agent-url ${server.url} ${flags}`, env)).json();
    expect(await replay()).toMatchObject({
      items: [{ reasons: [] }],
      kind: 'harness-test',
      backend: 'ollama:llama3.1:8b (scripted)',
      metrics: { pass_rate: 1, model_calls: 2 },
    });
    expect(model.requests.at(-1).raw).toMatch(/no such image or tag.*DATABASE_URL is not set/);
    expect((await run('agent sessions --json')).json().threads).toEqual(['night']);

    const pairs = (
      await loadSuite(new URL('../../../packages/evals/suites/calibration.yaml', import.meta.url).pathname)
    ).items;
    const sound = (prompt) =>
      pairs.some(({ answer, agrees }) => agrees && prompt.includes(`"candidate": ${JSON.stringify(answer)}`))
        ? 'AGREES'
        : 'DIFFERS';
    let judging = () => 'DIFFERS';
    const judge = {
      EXA_EVAL_JUDGE_URL: (await startAgent((prompt) => judging(prompt))).url,
      EXA_EVAL_JUDGE_MODEL: 'big',
    };
    expect(await run('eval calibrate', judge)).toMatchObject({
      status: 1,
      stdout: expect.stringMatching(/kappa +0\b/),
    });
    expect((await replay('--judge', judge)).metrics).toMatchObject({ pass_rate: 1, uncalibrated_judge_rate: 0 });
    judging = sound;
    expect((await run('eval calibrate', judge)).status).toBe(0);
    expect((await replay('--judge', judge)).metrics).toMatchObject({ pass_rate: 0, judge_rate: 0 });
    expect((await replay('--judge', { ...judge, EXA_EVAL_JUDGE_MODEL: 'other' })).metrics.pass_rate).toBe(1);

    const restart = { name: 'k8s_restart', input: { resource: 'deployment/shop', namespace: 'demo' } };
    reply = (request) => (hasRead(request) ? { text: 'It is the network.' } : { toolCalls: [restart] });
    expect((await replay()).items[0].reasons).toEqual(['It does not mention 1.5.0.', 'It did not call k8s_logs.']);
    expect((await run('actions list --json')).json().actions).toEqual([]);
  });
});

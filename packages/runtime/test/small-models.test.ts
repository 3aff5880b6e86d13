import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { injectFault, labHas, startCluster } from '@exaops/lab';
import { startModelDouble } from '@exaops/lab/models';
import { afterAll, beforeAll, describe, expect, it, onTestFinished } from 'vitest';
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

describe.skipIf(!labHas('kubernetes'))('what a small model does with a fix', () => {
  let cluster;
  beforeAll(async () => {
    cluster = await startCluster();
    await injectFault(cluster, { fault: 'bad-image', namespace: 'demo', name: 'shop' });
  });
  afterAll(() => cluster?.stop());

  async function ask(reply, input = {}, env = {}) {
    const EXA_HOME = mkdtempSync(join(tmpdir(), 'exa-small-'));
    const double = await startModelDouble({
      format: 'ollama',
      reply: (request) => (request.body.tools?.length ? reply : (reply.atLast ?? reply)),
    });
    const exa = await createExa({ env: { EXA_HOME, KUBECONFIG: cluster.kubeconfig, ...double.env, ...env } });
    onTestFinished(async () => {
      await Promise.all([exa.close(), double.stop()]);
      rmSync(EXA_HOME, { recursive: true });
    });
    const answer = await exa.run('ask', { question: 'why is shop down? Fix it.', namespace: 'demo', ...input });
    return { ...answer, request: double.requests[0].body };
  }

  it.each(['Use k8s_rollback {"resource":"deployment/other"}.', 'Run:\n```\nk8s_rollback other --to 7\n```'])(
    "proposes the finding's own fix for %j",
    async (text) => {
      const { action } = await ask({ text });
      expect(action).toMatchObject({ status: 'pending', input: { resource: 'deployment/shop', toRevision: 1 } });
    },
  );

  it('proposes nothing that it only speaks of, that is no fix, or that it was not offered', async () => {
    expect((await ask({ text: 'Do not call k8s_rollback (it would not help).' })).actions).toEqual([]);
    expect((await ask({ text: 'k8s_restart {"resource":"deployment/shop"}' })).actions).toEqual([]);
    expect((await ask({ text: 'k8s_rollback {}' }, { readOnly: true })).actions).toEqual([]);
  });

  it('tells the cause if the model proposes without a word, or says nothing at all', async () => {
    const proposing = await ask({ toolCalls: [{ name: 'k8s_rollback', input: { resource: 'deployment/shop' } }] });
    expect(proposing).toMatchObject({
      answer: expect.stringContaining('no such image or tag'),
      action: { status: 'pending' },
    });
    expect(await ask({ text: '' })).toMatchObject({
      answer: expect.stringContaining('no such image or tag'),
      isEmpty: true,
    });
  });

  it('adds what plain code has found to a hurried answer', async () => {
    const looping = { toolCalls: [{ name: 'scan', input: {} }], atLast: { text: 'It is broken.' } };
    expect((await ask(looping, {}, { EXA_TURN_STEPS: '2' })).answer).toMatch(
      /^It is broken.*I stopped.*no such image or tag/s,
    );
  });

  it('takes an empty field as left out, and says what a narrow scan leaves out', async () => {
    const toolCalls = [
      { name: 'k8s_logs', input: { resource: 'deployment/shop', search: '' } },
      { name: 'scan', input: { category: 'nodes' } },
    ];
    const { steps } = await ask({ toolCalls }, {}, { EXA_DOSSIER: 'false', EXA_TURN_STEPS: '1' });
    expect(steps).toMatchObject([
      { command: 'exa k8s logs deployment/shop -n demo' },
      { result: expect.stringContaining('call scan with no category') },
    ]);
  });

  it('shows every command for a how-to question, and offers one by its words', async () => {
    const toolCalls = ['exa k8s drain', 'actions undo'].map((operation) => ({
      name: 'exa_command',
      input: { operation },
    }));
    const question = { question: 'How do I empty a node?', namespace: undefined };
    const { request, commands } = await ask({ toolCalls }, question, { EXA_TURN_STEPS: '1' });
    expect(request.messages.at(-1).content).toMatch(/commands of exa are: .*k8s drain, .*actions undo, /);
    expect(JSON.stringify(request).length / 3).toBeLessThan(6000);
    expect(commands).toEqual(expect.arrayContaining(['exa k8s drain --help', 'exa actions undo']));
  });

  it.each([
    ['Which exa command would I run for this? Let my editor use these tools.', []],
    ['How do I run a plan?', ['exa plans run --help', 'exa inbox run --help']],
    ['How do I cordon a new node?', ['exa k8s cordon --help']],
    ['How do I see the logs of a pod?', ['exa k8s logs']],
    ['How do I add a node?', []],
    ['How do I stop a training run?', []],
  ])('offers a command for %j only if more than its last word fits', async (question, expected) => {
    const { commands } = await ask({ text: 'Like so.' }, { question, namespace: undefined });
    expect(commands.filter((command) => !command.startsWith('exa scan'))).toEqual(expected);
  });

  it('ends the evidence with the cause and the fix, whose tool is among the few that are offered', async () => {
    const { messages, tools } = (await ask({ text: 'Ok.' }, {}, { EXA_TURN_TOOLS: '4' })).request;
    expect(messages.at(-1).content).toMatch(/The cause for deployment\/shop: .*\nThe fix for .*\n<\/evidence>/);
    expect(tools).toHaveLength(4);
    expect(tools.map((tool) => tool.function.name)).toContain('k8s_rollback');
  });
});

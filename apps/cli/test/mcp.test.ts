import { readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { deployment, injectFault, labHas, startCluster } from '@exaops/lab';
import { Client } from '@modelcontextprotocol/sdk/client/index.js';
import { StdioClientTransport } from '@modelcontextprotocol/sdk/client/stdio.js';
import { StreamableHTTPClientTransport } from '@modelcontextprotocol/sdk/client/streamableHttp.js';
import { ElicitRequestSchema } from '@modelcontextprotocol/sdk/types.js';
import { afterAll, beforeAll, describe, expect, it, onTestFinished, vi } from 'vitest';
import { EXAMPLE, installation } from './exa.ts';

const MAIN = fileURLToPath(new URL('../dist/main.js', import.meta.url));

async function connect(transport, answer) {
  const client = new Client({ name: 'test', version: '1' }, { capabilities: answer ? { elicitation: {} } : {} });
  if (answer) client.setRequestHandler(ElicitRequestSchema, ({ params }) => answer(params));
  await client.connect(transport);
  onTestFinished(() => client.close());
  return client;
}

it('writes nothing but the protocol to stdout, answers what was sent before stdin ended, and exits', async () => {
  const { child, done } = installation({ EXA_FROM: EXAMPLE }).start('mcp serve --toolsets core');
  const requests = [{ method: 'tools/list' }, { method: 'tools/call', params: { name: 'k8s_logs' } }];
  child.stdin.end(
    `not json\n${requests.map((request, id) => `${JSON.stringify({ jsonrpc: '2.0', id, ...request })}\n`).join('')}`,
  );
  const { status, stdout } = await done;
  const [list, call] = stdout
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line).result);
  expect([status, call.isError]).toEqual([0, true]);
  expect(list.tools.map(({ name }) => name)).toEqual(expect.arrayContaining(['scan', 'why']));
});

it('names the toolsets when one is misspelt', async () => {
  const { status, stdout, stderr } = await installation().run('mcp serve --toolsets kubernets');
  expect([status, stdout, stderr]).toEqual([2, '', expect.stringContaining('core, kubernetes')]);
});

describe.skipIf(!labHas('kubernetes'))('on a real control plane', () => {
  let cluster, exa, settings;
  beforeAll(async () => {
    cluster = await startCluster();
    await injectFault(cluster, { fault: 'bad-image', namespace: 'demo', name: 'shop' });
    await cluster.apply([deployment({ namespace: 'demo', name: 'web' })]);
    // At this trust level the monitor would make a rollback unasked.
    settings = {
      KUBECONFIG: cluster.kubeconfig,
      EXA_TRUST_LEVEL: '4',
      EXA_STEADY_SECONDS: '1',
      OLLAMA_HOST: '127.0.0.1:2',
    };
    exa = installation(settings);
  });
  afterAll(() => cluster?.stop());

  const stdio = (...flags) => stdioWith({}, flags);
  const stdioWith = (env, flags) =>
    new StdioClientTransport({
      command: process.execPath,
      args: [MAIN, 'mcp', 'serve', ...flags],
      env: { ...settings, EXA_HOME: exa.state, ...env },
    });
  const shop = { resource: 'deployment/shop', namespace: 'demo' };
  const rollback = { name: 'k8s_rollback', arguments: shop };
  const scale = (replicas) => ({ name: 'k8s_scale', arguments: { ...shop, resource: 'web', replicas } });
  const spec = async (name = 'shop') => (await cluster.get(`/apis/apps/v1/namespaces/demo/deployments/${name}`)).spec;

  it('finds the cause, and has no write unless they are switched on', async () => {
    const client = await connect(stdio(), () => ({ action: 'accept', content: { approve: true } }));
    expect((await client.callTool({ name: 'why', arguments: shop })).content[0].text).toContain('1.5.0');
    expect((await client.listTools()).tools.filter(({ annotations }) => !annotations.readOnlyHint)).toEqual([]);
    expect((await client.callTool(rollback)).content[0].text).toContain('k8s_rollback is not offered');
  });

  it('gives the results of evals, and runs none', async () => {
    await exa.run('eval routing --sample 5 --record');
    const client = await connect(stdio('--toolsets', 'exa'));
    const names = (await client.listTools()).tools.map(({ name }) => name);
    expect(names.filter((name) => name.startsWith('eval'))).toEqual(['eval_history']);
    expect((await client.callTool({ name: 'eval_history', arguments: {} })).content[0].text).toMatch(
      /routing.*5 \(part\)/,
    );
  });

  it('shows the change to the user, makes none on a no, and verifies it after a yes', async () => {
    const answer = vi
      .fn()
      .mockReturnValueOnce({ action: 'decline' })
      .mockReturnValue({ action: 'accept', content: { approve: true } });
    // Times of readiness count whole seconds, so with one a first look may find it verified, and report no progress.
    const client = await connect(stdioWith({ EXA_STEADY_SECONDS: '5' }, ['--allow-writes']), answer);
    const before = await spec();
    expect((await client.callTool(rollback)).structuredContent.action.status).toBe('denied');
    expect([await spec(), answer.mock.calls[0][0].message]).toEqual([before, expect.stringMatching(/1\.5\.0" -> /)]);
    const progress = [];
    const result = await client.callTool(rollback, undefined, { onprogress: ({ message }) => progress.push(message) });
    expect(result).toMatchObject({ isError: false, structuredContent: { action: { status: 'verified' } } });
    expect(progress).toContainEqual(expect.stringMatching(/^Verifying/));
    expect((await spec()).template.spec.containers[0].image).not.toContain('1.5.0');
    expect((await exa.run('audit --source mcp --json')).json().entries).toContainEqual(
      expect.objectContaining({ event: 'proposed', detail: 'Through model, by mcp.' }),
    );
  });

  it('waits for `exa actions approve` when the client cannot ask', async () => {
    const client = await connect(stdio('--allow-writes', '--toolsets', 'kubernetes'));
    const { id, status } = (await client.callTool(scale(4))).structuredContent.action;
    expect((await client.callTool({ name: 'actions_approve', arguments: { id } })).isError).toBe(true);
    expect([status, (await spec('web')).replicas === 4]).toEqual(['pending', false]);
    expect((await exa.run(`actions approve ${id}`)).status).toBe(0);
    expect((await client.callTool({ name: 'actions_show', arguments: { id } })).content[0].text).toContain(
      'is verified',
    );
  });

  it('does the same with --http, behind the key', async () => {
    const { child, seen, done } = exa.start('mcp serve --http --port 0 --allow-writes --json');
    onTestFinished(() => child.kill('SIGKILL'));
    const { url, keyPath } = await vi.waitFor(() => JSON.parse(seen.stdout), 60_000);
    await expect(connect(new StreamableHTTPClientTransport(new URL(url)))).rejects.toThrow(/no key/);
    const requestInit = { headers: { authorization: `Bearer ${readFileSync(keyPath, 'utf8').trim()}` } };
    const client = await connect(new StreamableHTTPClientTransport(new URL(url), { requestInit }), () => ({
      action: 'accept',
      content: { approve: true },
    }));
    expect((await client.callTool(scale(1))).structuredContent.action.status).toBe('verified');
    expect((await spec('web')).replicas).toBe(1);
    child.kill('SIGTERM');
    expect((await done).status).toBe(0);
  });
});

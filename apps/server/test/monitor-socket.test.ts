import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { get } from 'node:http';
import { join } from 'node:path';
import { imageOf, injectFault, labHas, startCluster } from '@exaops/lab';
import { createExa } from '@exaops/runtime';
import { afterAll, beforeAll, describe, expect, it, onTestFinished } from 'vitest';
import { startServer } from '../src/index.ts';
import { connect, eventually } from './socket-client.ts';

const KEYS = { dana: 'dana-key-0123456789', lee: 'lee-key-0123456789' };
const about = (name) => (frame) => frame.resources[0].name === name;

describe.skipIf(!labHas('kubernetes'))('/ws/monitor', () => {
  let cluster, exa, server, key, owner, dana, shop, cart;

  const clientOf = async (token, to = server, options = {}) => {
    const client = await connect(to, { headers: { authorization: `Bearer ${token}` }, ...options });
    onTestFinished(() => client.socket.terminate());
    return client;
  };
  const proposalFor = ({ id }, client = owner) =>
    client.find('action_report', ({ findingId, status }) => findingId === id && status === 'proposed');
  const imageNow = () => cluster.kubectl(['get', 'deploy/shop', '-n', 'demo', '-o', 'jsonpath={..image}']);
  async function serverWith(socketLimits) {
    const other = await startServer({ ...exa, monitor: { ...exa.monitor, canWatch: false } }, { socketLimits });
    onTestFinished(other.close);
    return other;
  }

  beforeAll(async () => {
    cluster = await startCluster();
    await injectFault(cluster, { fault: 'bad-image', namespace: 'demo', name: 'shop' });
    exa = await createExa({
      env: {
        KUBECONFIG: cluster.kubeconfig,
        EXA_HOME: join(cluster.dir, 'exa'),
        EXA_LISTEN_PORT: '0',
        EXA_MEMORY: 'false',
        EXA_STEADY_SECONDS: '1',
        EXA_API_KEYS: JSON.stringify(KEYS),
        EXA_API_NAMESPACES: '{"dana":["orders"]}',
      },
    });
    server = await startServer(exa);
    key = readFileSync(server.keyPath, 'utf8').trim();
    await eventually(async () => expect((await exa.run('monitor_fixes')).total).toBe(1));
    owner = await connect(server, { query: `?token=${key}` });
    dana = await connect(server, { query: `?token=${KEYS.dana}` });
    await Promise.all([owner.subscribe({ trustLevel: 4, autoFixCategories: ['image_pull'] }), dana.subscribe()]);
    [shop] = owner.all('finding', about('shop'));
  });
  afterAll(async () => {
    await server?.close();
    await exa?.close();
    await cluster?.stop();
  });

  it('replays what stands, and then sends what opens', async () => {
    expect(shop).toMatchObject({ severity: 'critical', autoFixable: true, noiseScore: 0 });
    expect(shop.remedy).toBe(`exa fix ${shop.id} -n demo`);
    expect(shop.timestamp).toBe(Date.parse(shop.exa.openedAt));
    expect(owner.all('findings_snapshot')[0].activeIds).toContain(shop.id);
    expect(owner.all('action_report')[0]).toMatchObject({ findingId: shop.id, status: 'proposed' });

    await injectFault(cluster, { fault: 'missing-config', namespace: 'orders', name: 'cart' });
    cart = await owner.find('finding', (frame) => about('cart')(frame) && frame.autoFixable);
    await owner.find('inbox_item_created', ({ id }) => id === cart.exa.incident);
    await exa.run('inbox_claim', { id: cart.id });
    expect((await owner.find('inbox_item_claimed')).claimedBy).toBe(exa.owner.principal);
    const { scanners } = await owner.ask({ type: 'trigger_scan' }, 'scan_report');
    expect(scanners).toContainEqual({ name: shop.exa.finding.scanner, findings_count: 1, status: 'warning' });
  });

  it('takes no trust level from a client', async () => {
    expect(owner.frames[0]).toMatchObject({ type: 'ack', trustLevel: 2 });
    expect((await proposalFor(cart)).exa.mode).toBe('asked');
    expect((await exa.run('actions_list')).actions.filter(({ actedAt }) => actedAt)).toEqual([]);
  });

  it('lets only an admin answer a proposal or disable a scanner', async () => {
    const lee = await clientOf(KEYS.lee);
    await lee.subscribe();
    const { id: actionId } = await proposalFor(cart, dana);
    for (const client of [dana, lee])
      for (const frame of [
        { type: 'action_response', actionId, approved: true },
        { type: 'action_response', actionId, approved: false },
        { type: 'set_disabled_scanners', scannerIds: [] },
      ])
        expect((await client.ask(frame, 'error')).code).toBe('forbidden');
    expect((await exa.run('actions_show', { id: actionId })).action.status).toBe('pending');
    await owner.ask({ type: 'action_response', actionId, approved: false }, 'ack');
    await dana.find('action_report', ({ id, status }) => id === actionId && status === 'failed');
  });

  it('refuses a bad frame, and goes on', async () => {
    const client = await clientOf(key);
    expect((await client.ask({ type: 'trigger_scan' }, 'error')).remedy).toContain('subscribe_monitor');
    await client.subscribe();
    const { id: actionId } = await proposalFor(shop);
    for (const [frame, words] of [
      ['{"type":', 'not JSON'],
      ['null', 'The message is not valid'],
      [{ type: 'rescan' }, 'type is not valid'],
      [{ type: 'action_response', actionId, approved: 'false' }, 'approved is not valid'],
      [{ type: 'action_response', approved: true }, 'actionId is not valid'],
      [{ type: 'action_response', actionId: 'a-0', approved: true }, 'a-0'],
      [{ type: 'set_disabled_scanners', scannerIds: ['nothing'] }, 'no scanner nothing'],
    ])
      expect((await client.ask(frame, 'error')).message).toContain(words);
    expect(await imageNow()).toBe(imageOf('shop', '1.5.0'));
    client.socket.send(' '.repeat(2 ** 20 + 1));
    expect(await client.closed).toBe(1009);
  });

  it('carries a yes through to the resolution, and tells when the fault comes back', async () => {
    const { id: actionId, beforeState, afterState } = await proposalFor(shop);
    expect([beforeState, afterState]).toEqual([
      expect.stringContaining('1.5.0'),
      expect.stringContaining(imageOf('shop')),
    ]);
    await owner.ask({ type: 'action_response', actionId, approved: true }, 'ack');
    expect(await owner.find('verification_report')).toMatchObject({ actionId, findingId: shop.id, status: 'verified' });
    expect((await owner.find('resolution', ({ findingId }) => findingId === shop.id)).resolvedBy).toBe('auto-fix');
    await owner.find('inbox_item_resolved', ({ id }) => id === shop.exa.incident);
    expect(await imageNow()).toBe(imageOf('shop'));
    expect((await owner.ask({ type: 'action_response', actionId, approved: true }, 'error')).code).toBe('conflict');

    const history = async (filters) => (await owner.ask({ type: 'get_fix_history', filters }, 'fix_history')).items;
    expect(await history({ status: 'completed', since: 1 })).toMatchObject([{ id: actionId }]);
    expect(await history({ status: 'failed' })).toMatchObject([{ findingId: cart.id }]);
    expect(await history({ search: 'no such change' })).toEqual([]);

    await cluster.kubectl(['set', 'image', 'deploy/shop', '-n', 'demo', `*=${imageOf('shop', '1.5.0')}`]);
    await owner.find(
      'verification_report',
      (frame) => frame.status === 'verified_then_recurred' && frame.actionId === actionId,
    );
    expect(owner.all('verification_report', ({ status }) => status === 'verified')).toHaveLength(1);
  });

  it('has told a key that is kept to a namespace nothing of another', async () => {
    expect(await dana.ask({ type: 'get_fix_history' }, 'fix_history')).toMatchObject({ total: 1 });
    expect((await dana.ask({ type: 'trigger_scan' }, 'findings_snapshot')).activeIds).toEqual([cart.id]);
    expect(dana.all('scan_report').at(-1).total_findings).toBe(1);
    expect(dana.all('monitor_status').at(-1).exa.openFindings).toBe(1);
    expect(dana.all('inbox_item_created')).not.toEqual([]);
    const others = new RegExp(`demo|shop|${shop.id}|${shop.exa.incident}|${(await proposalFor(shop)).id}`);
    expect(dana.frames.filter((frame) => others.test(JSON.stringify(frame)))).toEqual([]);
  });

  it("leaves out a disabled scanner's findings, and lifts no mute that a person made", async () => {
    const [disabled, personal] = [shop, cart].map((frame) => frame.exa.finding.scanner);
    const from = owner.frames.length;
    await exa.run('inbox_mute', { scanner: personal, reason: 'Known.' });
    await owner.ask({ type: 'set_disabled_scanners', scannerIds: [disabled, personal] }, 'ack');
    await owner.find(
      'findings_snapshot',
      ({ activeIds }) => ![shop, cart].some(({ id }) => activeIds.includes(id)),
      from,
    );
    const late = await clientOf(key);
    await late.subscribe();
    expect(late.all('finding', about('shop'))).toEqual([]);

    await late.ask({ type: 'set_disabled_scanners', scannerIds: [] }, 'ack');
    await late.find('finding', about('shop'));
    expect((await exa.run('inbox_mutes')).mutes).toMatchObject([{ scanner: personal, reason: 'Known.' }]);
  });

  it('takes a session from its own pages alone, and closes on a bad credential with 4001', async () => {
    const signedIn = await fetch(server.signIn.url, { redirect: 'manual' });
    const cookie = signedIn.headers.get('set-cookie').split(';')[0];
    const browser = await connect(server, { origin: server.url, headers: { cookie } });
    expect((await browser.subscribe()).activeIds).toContain(shop.id);
    browser.socket.close();
    for (const headers of [{ origin: 'https://other.example' }, { host: 'other.example' }])
      await expect(connect(server, { headers: { cookie, ...headers } })).rejects.toThrow('403');
    for (const options of [
      {},
      { query: `?token=${key}x` },
      { headers: { authorization: 'Bearer x' } },
      { headers: { cookie: `${cookie}x` } },
    ]) {
      const { socket, closed, frames } = await connect(server, options);
      socket.send('{"type":"subscribe_monitor"}');
      expect([await closed, frames]).toEqual([4001, []]);
    }
    expect((await fetch(`${server.url}/api/monitor?token=${key}`)).status).toBe(401);
  });

  it('still answers a plain request that offers another protocol', async () => {
    const [response] = await once(
      get(`${server.url}/healthz`, { headers: { connection: 'upgrade', upgrade: 'h2c' } }),
      'response',
    );
    expect(response.resume().statusCode).toBe(200);
  });

  it('closes on too many frames, and drops a client that answers no ping', async () => {
    const chatty = await clientOf(key, await serverWith({ framesPerMinute: 2 }));
    for (let sent = 0; sent < 2; sent++) await chatty.ask('{}', 'error');
    chatty.socket.send('{}');
    expect(await chatty.closed).toBe(1008);
    expect(await (await clientOf(key, await serverWith({ pingMs: 50 }), { autoPong: false })).closed).toBe(1006);
  });

  it('gives a reader thousands of findings, and drops a client that stops reading', async () => {
    const alerts = (from, length) =>
      Array.from({ length }, (_, at) => ({
        status: 'firing',
        startsAt: new Date().toISOString(),
        labels: { alertname: 'QueueIsLong', severity: 'info', namespace: 'queues', queue: `q-${from + at}` },
        annotations: { summary: 'The queue is long. '.repeat(30), description: 'It grows. '.repeat(60) },
      }));
    await exa.run('monitor_alertmanager', { version: '4', alerts: alerts(0, 3000) });
    const strict = await serverWith({ watches: 8, drainMs: 3000, pingMs: 600_000 });
    const [stuck, reader] = [await clientOf(key, strict), await clientOf(key, strict)];
    expect(await (await clientOf(key, strict)).closed).toBe(1013);
    stuck.socket.send('{"type":"subscribe_monitor"}');
    stuck.socket.pause();
    await reader.subscribe();
    const queued = () => new Set(reader.all('finding', ({ exa }) => exa.isPushed).map(({ id }) => id)).size;
    expect(queued()).toBe(3000);

    // Only a write shows a paused socket that its peer has gone.
    const probing = setInterval(() => stuck.socket.ping(), 50);
    expect(await stuck.closed).toBe(1006);
    clearInterval(probing);
    await exa.run('monitor_alertmanager', { version: '4', alerts: alerts(3000, 1) });
    await eventually(() => expect(queued()).toBe(3001));
  });

  it('stops with 1001, even beside a client that does not answer', async () => {
    const other = await startServer({ ...exa, monitor: { ...exa.monitor, canWatch: false } });
    const [polite, deaf] = [await clientOf(KEYS.dana, other), await clientOf(KEYS.dana, other)];
    await Promise.all([polite.subscribe(), deaf.subscribe()]);
    deaf.socket.pause();
    await other.close();
    expect(await polite.closed).toBe(1001);
  });
});

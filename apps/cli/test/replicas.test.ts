import { injectFault, labHas, startCluster, startPostgres } from '@exaops/lab';
import { startModelDouble } from '@exaops/lab/models';
import { afterAll, beforeAll, describe, expect, it, onTestFailed } from 'vitest';
import { connect, eventually } from '../../server/test/socket-client.ts';
import { installation } from './exa.ts';

const KEY = 'the-key-of-the-engineer';
const headers = { authorization: `Bearer ${KEY}` };

describe.skipIf(!labHas('kubernetes') || !labHas('postgres'))('two replicas on one PostgreSQL', () => {
  let cluster;
  let postgres;
  let model;
  let settings;
  const replicas = [];

  /** Each has a home of its own, as in a pod. */
  async function startReplica() {
    const exa = installation(settings);
    const server = await exa.serve();
    const send = (path, body) =>
      fetch(server.url + path, { headers, ...(body && { method: 'POST', body: JSON.stringify(body) }) });
    replicas.push({ ...exa, ...server, send, api: async (path, body) => (await send(path, body)).json() });
  }
  const breakShop = (namespace) => injectFault(cluster, { fault: 'bad-image', namespace, name: 'shop' });
  /** The healthy revision is generation 1 and the broken one 2, so each generation past that is a write. */
  const writesTo = async (namespace) =>
    (await cluster.get(`/apis/apps/v1/namespaces/${namespace}/deployments/shop`)).metadata.generation - 2;
  const proposalIn = (replica, namespace) =>
    eventually(async () => {
      const { proposals } = await replica.api(`/api/inbox?namespace=${namespace}`);
      expect(proposals).toHaveLength(1);
      return proposals[0];
    });
  const resolvedIn = (replica, namespace) =>
    eventually(async () =>
      expect((await replica.api(`/api/incidents?namespace=${namespace}`)).incidents).toMatchObject([
        { status: 'resolved' },
      ]),
    );
  const showLogsOnFailure = () =>
    onTestFailed(() => console.error(replicas.map(({ seen }) => seen.stderr).join('\n---\n')));

  beforeAll(async () => {
    const scale = { name: 'k8s_scale', input: { resource: 'deployment/shop', namespace: 'talk', replicas: 3 } };
    const reply = ({ body }) => {
      const asked = body.messages.at(-1).content;
      if (asked.endsWith('hang')) return { text: 'Well', cut: 'silence' };
      return asked.endsWith('to 3') ? { toolCalls: [scale] } : { text: 'Done.' };
    };
    [cluster, postgres, model] = await Promise.all([
      startCluster(),
      startPostgres(),
      startModelDouble({ format: 'ollama', reply }),
    ]);
    settings = {
      ...model.env,
      KUBECONFIG: cluster.kubeconfig,
      EXA_DATABASE_URL: await postgres.createDatabase(),
      EXA_SECRET_KEY: 'k'.repeat(32),
      EXA_API_KEYS: JSON.stringify({ engineer: KEY }),
      EXA_ADMINS: 'engineer',
      EXA_STEADY_SECONDS: '3',
      EXA_MODEL_TIMEOUT_SECONDS: '2',
    };
    // The first to start leads.
    await startReplica();
    await eventually(async () => expect((await replicas[0].api('/api/monitor')).isRunning).toBe(true));
    await startReplica();
  });
  afterAll(async () => {
    await Promise.all(replicas.map(({ stop, done }) => Promise.all([stop(), done])));
    await Promise.all([cluster, postgres, model].map((each) => each?.stop()));
  });

  it('tells the subscribers of both of a fault, which the one that leads records once', async () => {
    showLogsOnFailure();
    const sockets = await Promise.all(replicas.map((replica) => connect(replica, { headers })));
    await Promise.all(sockets.map(({ subscribe }) => subscribe()));
    await breakShop('talk');
    const heard = await Promise.all(
      sockets.map(({ find }) => find('finding', (frame) => JSON.stringify(frame).includes('talk'))),
    );
    expect(heard[1].id).toBe(heard[0].id);
    const [{ action }, other] = await Promise.all(replicas.map((replica) => proposalIn(replica, 'talk')));
    expect([other.action.id, (await replicas[1].api('/api/incidents?namespace=talk')).total]).toEqual([action.id, 1]);
    expect(replicas.map(({ seen }) => /another process/i.test(seen.stderr))).toEqual([false, true]);

    await Promise.all(replicas.map(({ send }) => send(`/api/actions/${action.id}/approve`, { wait: false })));
    await Promise.all(sockets.map(({ find }) => find('resolution')));
    expect(await writesTo('talk')).toBe(1);
    for (const { socket } of sockets) socket.close();
  });

  it('holds a conversation on one, and takes its yes and its next question on the other', async () => {
    const [first, second] = replicas;
    const { action } = await first.api('/api/ask', { question: 'scale deployment/shop in talk to 3', session: 'one' });
    expect(await second.api('/api/ask', { session: 'one', approve: action.id })).toMatchObject({
      actions: [{ status: 'verified' }],
    });
    expect((await first.send('/api/ask', { session: 'one', approve: action.id })).ok).toBe(false);
    await first.api('/api/ask', { question: 'thanks', session: 'one' });
    expect([model.requests.at(-1).raw, await writesTo('talk')]).toEqual([
      expect.stringMatching(/to 3.*verified.*thanks/is),
      2,
    ]);
  });

  it('takes the cookie of either, until it is signed out on one', async () => {
    const [first, second] = replicas;
    const form = { method: 'POST', body: `key=${KEY}`, redirect: 'manual' };
    const session = /=([^;]+)/.exec((await fetch(`${first.url}/sign-in`, form)).headers.get('set-cookie'))[1];
    const withCookie = ({ url }, path, method) =>
      fetch(url + path, {
        method,
        redirect: 'manual',
        headers: { cookie: `exa_session_${new URL(url).port}=${session}` },
      });
    expect((await withCookie(second, '/api/trust')).status).toBe(200);
    await withCookie(first, '/sign-out', 'POST');
    expect((await withCookie(second, '/api/trust')).status).toBe(401);
  });

  it('says that the model hangs, and the session goes on', async () => {
    const { error } = await replicas[0].api('/api/ask', { question: 'hang', session: 'one' });
    expect(`${error.message} ${error.remedy}`).toContain('EXA_MODEL_TIMEOUT_SECONDS');
    expect((await replicas[1].api('/api/ask', { question: 'and now?', session: 'one' })).answer).toBe('Done.');
  });

  it('writes nothing while the database or the API server is away, says so, and carries on', async () => {
    showLogsOnFailure();
    await breakShop('away');
    const { action } = await proposalIn(replicas[0], 'away');
    const approve = () => replicas[1].api(`/api/actions/${action.id}/approve`, { wait: false });
    await postgres.restart(async () => {
      expect((await approve()).error).toMatchObject({
        code: 'unavailable',
        remedy: expect.stringContaining('PostgreSQL is running'),
      });
      const statuses = ['/readyz', '/healthz', '/api/scan?namespace=away'].map(
        async (path) => (await replicas[0].send(path)).status,
      );
      expect(await Promise.all(statuses)).toEqual([503, 200, 200]);
    });
    await cluster.restartApiServer(async () => {
      const { error } = await replicas[1].api('/api/k8s/restart', { resource: 'deployment/shop', namespace: 'away' });
      expect(error).toMatchObject({ code: 'unavailable', message: expect.stringContaining(new URL(cluster.url).host) });
    });
    expect([await writesTo('away'), (await approve()).action.status]).toEqual([0, 'verifying']);
    await resolvedIn(replicas[0], 'away');
    expect(await writesTo('away')).toBe(1);
  });

  it('loses nothing and repeats no write when the leader is killed between a write and its verdict', async () => {
    showLogsOnFailure();
    const [leader, follower] = replicas;
    const socket = await connect(follower, { headers });
    await socket.subscribe();
    await breakShop('killed');
    const { action } = await proposalIn(follower, 'killed');
    expect((await leader.api(`/api/actions/${action.id}/approve`, { wait: false })).action.status).toBe('verifying');
    leader.stop();
    await breakShop('meanwhile');

    await resolvedIn(follower, 'killed');
    await socket.find('finding', (frame) => JSON.stringify(frame).includes('meanwhile'));
    const { fixes } = await follower.api('/fix-history?namespace=killed');
    expect([fixes.map((fix) => fix.action.status), await writesTo('killed')]).toEqual([['verified'], 1]);
    expect((await follower.run('audit verify')).status).toBe(0);
    socket.socket.close();
  });
});

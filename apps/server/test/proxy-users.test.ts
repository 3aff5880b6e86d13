import { once } from 'node:events';
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { join } from 'node:path';
import { createSkills, draftSkill } from '@exaops/agent';
import { createHttpClient } from '@exaops/core';
import { injectFault, labHas, startCluster, startPrometheus } from '@exaops/lab';
import { startModelDouble } from '@exaops/lab/models';
import { createExa } from '@exaops/runtime';
import { afterAll, beforeAll, describe, expect, it, onTestFinished, vi } from 'vitest';
import { startServer } from '../src/index.ts';
import { connect, eventually } from './socket-client.ts';
import { startTickets } from './tickets-server.mjs';
import { callerOf, send, telling, walk } from './walk.ts';

/** The other team's namespace, its workload, a fact about it and one of its series. */
const TELLTALES = ['zanzibar', 'quokka', 'marzipan', 'ocelot'];
const OWN_PROMETHEUS_TOKEN = 'own-prometheus-token-0123';
const named = (namespace, name) => `cluster:system:serviceaccount:${namespace}:${name}`;
const [ANA, VIC, BOSS] = [named('tulips', 'ana'), named('tulips', 'vic'), named('default', 'boss')];
const forwarding = (token) => ({ 'x-forwarded-access-token': token });

describe.skipIf(!labHas('kubernetes') || !labHas('prometheus'))('behind an OAuth proxy', () => {
  let cluster, prometheus, front, double, env, exa, server, tokens, ana, vic, boss, mine, theirs, revoked, others;
  const tokensAtPrometheus = new Set();

  const kubectl = (line) => cluster.kubectl(line.split(' '));
  async function account(namespace, name, binding) {
    await kubectl(`create serviceaccount ${name} -n ${namespace}`);
    await kubectl(`create ${binding} --serviceaccount=${namespace}:${name}`);
    return (await kubectl(`create token ${name} -n ${namespace}`)).trim();
  }

  /** As kube-rbac-proxy does, it asks the cluster whether the token's holder may get namespaces. */
  async function guard(upstream) {
    const tls = { ca: readFileSync(cluster.caFile, 'utf8') };
    const api = createHttpClient({ service: 'the cluster', baseUrl: cluster.url, tls });
    const proxy = createServer(async ({ url, headers: { authorization } }, response) => {
      if (!authorization) return response.writeHead(401).end();
      tokensAtPrometheus.add(authorization.slice('Bearer '.length));
      const isOwn = authorization.endsWith(OWN_PROMETHEUS_TOKEN);
      const { status } = isOwn
        ? { status: 200 }
        : await api.request({ path: '/api/v1/namespaces/default', headers: { authorization } });
      if (status !== 200) return response.writeHead(status).end();
      const reply = await fetch(upstream + url);
      response.writeHead(reply.status, { 'content-type': 'application/json' }).end(await reply.text());
    });
    await once(proxy.listen(0, '127.0.0.1'), 'listening');
    return { url: `http://127.0.0.1:${proxy.address().port}`, stop: () => [proxy.close(), api.close()] };
  }

  async function otherServer(changes) {
    const other = await createExa({ env: { ...env, EXA_MONITOR: 'false', ...changes } });
    const running = await startServer(other);
    onTestFinished(() => running.close().then(other.close));
    return (token) => callerOf(other, running, forwarding(token));
  }

  /** Reads all that it can of what Exa has stored, and then answers. */
  function nosyModel({ body }) {
    if (
      body.tools?.some(
        (tool) => tool.function.name === 'report' && 'alternatives' in tool.function.parameters.properties,
      )
    ) {
      const evidence = [{ reference: 'c1', quote: 'quokka', observation: 'It is down.', stance: 'supports' }];
      const input = {
        summary: 'quokka lacks its tag.',
        cause: 'A slip.',
        recommendation: 'Roll back.',
        alternatives: [],
        evidence,
      };
      return { toolCalls: [{ name: 'report', input }] };
    }
    if (body.messages.at(-1).role === 'tool') return { text: 'The tag does not exist.' };
    const tools = {
      scan: {},
      k8s_list: { kind: 'pods' },
      inbox_list: {},
      incidents_list: {},
      actions_list: {},
      recall_memory: { query: 'deployment image pull' },
      metrics_query: { query: 'orders_waiting' },
    };
    return { toolCalls: Object.entries(tools).map(([name, input]) => ({ name, input })) };
  }

  /** A skill that quotes the other team's case. */
  async function reviewedDraft(id) {
    const { db } = await exa.plans.workings();
    const facts = [{ field: 'root_cause', text: 'quokka in zanzibar lacks marzipan', source: 'scanner', commands: [] }];
    const run = { id, question: 'why?', finding: theirs.finding, phases: [{ facts }] };
    const skills = createSkills({ openDatabase: async () => db, admins: [] });
    const name = await draftSkill(skills, run, { ...exa.owner, redact: String }, exa.executor);
    await exa.run('skills_review', { name });
    return name;
  }

  async function watchOf(token) {
    const watch = (await exa.as({ token })).watch('monitor_events')[Symbol.asyncIterator]();
    expect((await watch.next()).value.events).toEqual([]);
    return watch;
  }

  beforeAll(async () => {
    [cluster, prometheus, double] = await Promise.all([
      startCluster(),
      startPrometheus({ series: [{ metric: 'orders_waiting', labels: { queue: 'ocelot' }, value: 3, hours: 1 }] }),
      startModelDouble({ format: 'openai', reply: nosyModel }),
    ]);
    await Promise.all([
      injectFault(cluster, { fault: 'bad-image', namespace: 'tulips', name: 'shop' }),
      injectFault(cluster, { fault: 'bad-image', namespace: 'zanzibar', name: 'quokka' }),
      kubectl(
        'create clusterrole reader --verb=get,list,watch --resource=pods,pods/log,events,services,configmaps,deployments,replicasets,statefulsets,daemonsets,jobs,cronjobs,endpointslices,ingresses,horizontalpodautoscalers,poddisruptionbudgets',
      ),
      kubectl('create clusterrole changer --verb=patch,update --resource=deployments,deployments/scale'),
    ]);
    tokens = {
      ana: await account('tulips', 'ana', 'rolebinding ana -n tulips --clusterrole=reader'),
      vic: await account('tulips', 'vic', 'rolebinding vic -n tulips --clusterrole=reader'),
      boss: await account('default', 'boss', 'clusterrolebinding boss --clusterrole=cluster-admin'),
    };
    await kubectl('create rolebinding changes -n tulips --clusterrole=changer --serviceaccount=tulips:ana');
    front = await guard(prometheus.url);

    // Exa's own account signs in by certificate and impersonates, and neither may come along with a caller's token.
    const config = JSON.parse(
      await cluster.kubectl([
        'config',
        'view',
        '--raw',
        '-o',
        'json',
        '--kubeconfig',
        cluster.clientCertificateKubeconfig,
      ]),
    );
    Object.assign(config.users[0].user, { as: 'exa', 'as-groups': ['system:masters'] });
    writeFileSync(join(cluster.dir, 'own.json'), JSON.stringify(config));
    env = {
      ...double.env,
      KUBECONFIG: join(cluster.dir, 'own.json'),
      PROMETHEUS_URL: front.url,
      EXA_PROMETHEUS_TOKEN: OWN_PROMETHEUS_TOKEN,
      EXA_HOME: join(cluster.dir, 'exa'),
      EXA_LISTEN_PORT: '0',
      EXA_STEADY_SECONDS: '1',
      EXA_AGENT_MODE: 'single',
      EXA_MCP_TOOLSETS: 'all',
      EXA_FORWARDED_TOKENS: 'true',
      EXA_FORWARDED_GROUPS: 'system:authenticated',
      // Vic is named too, but may not read the whole cluster.
      EXA_ADMINS: `${BOSS},${VIC}`,
    };
    exa = await createExa({ env });
    server = await startServer(exa);
    [ana, vic, boss] = Object.values(tokens).map((token) => callerOf(exa, server, forwarding(token)));
    const fixes = await eventually(async () => {
      const found = (await exa.run('monitor_fixes')).fixes;
      expect(found).toHaveLength(2);
      return found;
    });
    [mine, theirs] = ['tulips', 'zanzibar'].map((space) =>
      fixes.find(({ finding }) => finding.resource.namespace === space),
    );
    await exa.run('scan');
    await exa.run('memory_add_fact', {
      text: 'The deployment with image pull trouble needs marzipan.',
      bucket: 'shared',
    });
    const { action } = await exa.run('k8s_scale', {
      resource: 'deployment/quokka',
      namespace: 'zanzibar',
      replicas: 5,
    });
    const { run } = await exa.run('plans_run', { subject: theirs.incident, model: false });
    await exa.run('inbox_mute', { namespace: 'zanzibar-old', reason: 'marzipan' });
    others = { action: action.id, run: run.id, skill: await reviewedDraft(run.id) };

    // Revoked now, since the API server believes a token for 10 seconds more.
    const token = await account('tulips', 'rex', 'rolebinding rex -n tulips --clusterrole=reader');
    revoked = { token, watch: await watchOf(token) };
    await kubectl('delete serviceaccount rex -n tulips');
  });
  afterAll(async () => {
    await server?.close();
    await exa?.close();
    front?.stop();
    await Promise.all([cluster?.stop(), prometheus?.stop(), double?.stop()]);
  });

  const reads = () =>
    exa.executor.operations.filter(({ effect, http }) => http && (http.method === 'GET' || effect === 'read'));
  const common = { kind: 'pods', query: 'orders_waiting', question: 'image pull' };
  const guesses = () => [
    common,
    { query: 'deployment image pull' },
    { kind: 'all' },
    { ...common, namespace: 'tulips', resource: 'deployment/shop', id: mine.incident },
    { namespace: 'zanzibar', kind: 'pods', id: theirs.incident },
    { resource: 'deployment/quokka', subject: 'quokka', id: theirs.finding.id },
    { id: theirs.action.id },
    { view: 'cluster', widget: 'findings' },
  ];

  it.each([
    ['a name alone', { 'x-forwarded-user': 'admin', 'x-forwarded-email': 'admin@example.com' }],
    ['a token that the cluster rejects', forwarding('not-a-token-0123456789')],
    ['a token that is no header value', forwarding('two words')],
  ])('takes %s for nobody', async (_what, headers) => {
    expect((await send(server, headers, 'GET', '/api/inbox')).status).toBe(401);
  });

  it('takes no token unless it is switched on', async () => {
    const as = await otherServer({ EXA_FORWARDED_TOKENS: undefined });
    expect(await as(tokens.boss)('inbox_list')).toMatchObject({
      status: 401,
      text: expect.stringContaining('EXA_FORWARDED_TOKENS is off'),
    });
  });

  it('tells a browser in a page why it is not let in', async () => {
    const { status, text } = await send(
      server,
      { ...forwarding('not-a-token-0123456789'), accept: 'text/html' },
      'GET',
      '/',
    );
    expect([status, text]).toEqual([
      401,
      expect.stringMatching(/^<!doctype html>.*does not know the forwarded token/s),
    ]);
  });

  it('tells a user whom EXA_ADMINS names why they are no admin, and the owner of a name that fits nobody', async () => {
    expect((await vic('trust_set', { level: 1 })).json.error.message).toContain(
      'only while they may list every resource',
    );
    expect((await ana('trust_set', { level: 1 })).json.error.message).toMatch(/^exa trust set would act/);
    const other = await createExa({ env: { ...env, EXA_ADMINS: 'carol' } });
    onTestFinished(other.close);
    expect((await other.run('doctor')).checks).toContainEqual(
      expect.objectContaining({ status: 'warning', remedy: 'For a user of the cluster, write cluster:carol.' }),
    );
  });

  it('takes the forwarded token before a key that comes with it', async () => {
    const key = { authorization: `Bearer ${(await exa.serverKey()).key}` };
    const info = (token) => send(server, { ...key, ...(token && forwarding(token)) }, 'GET', '/api/info');
    expect((await info(tokens.vic)).json).toMatchObject({ principal: VIC, tenant: 'default', isAdmin: false });
    expect((await info('not-a-token-0123456789')).status).toBe(401);
    expect((await info()).json).toMatchObject({
      isAdmin: true,
      type: 'openai',
      memory: { enabled: true, active: true },
    });
  });

  it('reads their own namespace for a user who names none, and says so', async () => {
    for (const [name, input] of [['k8s_list', { kind: 'pods' }], ['k8s_events']]) {
      expect([name, (await ana(name, input)).json.onlyNamespace]).toEqual([name, 'tulips']);
      expect((await boss(name, input)).json).not.toHaveProperty('onlyNamespace');
    }
    expect((await ana('k8s_timeline')).json.namespace).toBe('tulips');
    expect((await ana('k8s_list', { kind: 'pods', namespace: 'zanzibar' })).status).toBe(403);
    expect((await ana('k8s_list', { kind: 'nodes' })).status).toBe(403);
  });

  it('takes a ServiceAccount only by its group, and by default every person', async () => {
    const statuses = async (EXA_FORWARDED_GROUPS) => {
      const as = await otherServer({ EXA_FORWARDED_GROUPS });
      const replies = [tokens.ana, tokens.boss, cluster.tokenOf('bob')].map((token) => as(token)('skills_list'));
      return (await Promise.all(replies)).map(({ status }) => status);
    };
    expect(await statuses(undefined)).toEqual([403, 403, 200]);
    expect(await statuses('system:serviceaccounts:tulips')).toEqual([200, 403, 403]);
  });

  it('shows a user of one namespace nothing of another on any route, and an admin both', async () => {
    for (const user of [ana, vic]) {
      const replies = await walk(user, reads(), guesses());
      expect(telling(replies, TELLTALES)).toEqual([]);
      expect(replies.filter(({ status }) => status === 500)).toEqual([]);
      expect(telling(replies, ['"shop"'])).toEqual(
        expect.arrayContaining(['scan', 'why', 'inbox_list', 'incidents_show', 'monitor_fixes', 'monitor_events']),
      );
    }
    const shown = telling(await walk(boss, reads(), guesses()), TELLTALES);
    const expected = [
      ...['scan', 'k8s_list', 'metrics_query', 'inbox_list', 'inbox_mutes', 'incidents_list', 'incidents_show'],
      ...['monitor_fixes', 'monitor_findings', 'monitor_events', 'plans_runs', 'plans_status'],
      ...['actions_list', 'actions_show', 'audit', 'audit_export', 'recall_memory', 'memory_list'],
    ];
    expect(expected.filter((name) => !shown.includes(name))).toEqual([]);
    expect((await send(server, forwarding(tokens.vic), 'GET', '/metrics')).status).toBe(403);
    const { canSignOut, closed } = (await send(server, forwarding(tokens.ana), 'GET', '/api/console')).json;
    expect([canSignOut, closed.includes('plans_run'), closed.includes('scan')]).toEqual([false, true, false]);
  });

  it("fills a shared view, and presses its button, with each viewer's own rights", async () => {
    const pods = (namespace) => ({
      kind: 'table',
      title: 'Pods',
      operation: 'k8s_list',
      input: { kind: 'pods', namespace },
    });
    const widgets = [
      pods('tulips'),
      pods('zanzibar'),
      { kind: 'table', title: 'Orders', query: 'orders_waiting' },
      { kind: 'status_list', title: 'Incidents', operation: 'incidents_list' },
      {
        kind: 'action',
        title: 'Restart',
        operation: 'k8s_restart',
        input: { resource: 'quokka', namespace: 'zanzibar' },
      },
    ];
    expect((await ana('views_create', { title: 'Both', widgets: [pods('zanzibar')] })).status).toBe(403);
    const { id } = (await boss('views_create', { title: 'Both', widgets })).json.view;
    const view = (await boss('views_share', { view: id })).json.view.link;

    const [own, limited] = await Promise.all(
      [boss, ana].map(async (user) => (await user('views_show', { view })).json.readings.slice(0, 4)),
    );
    expect(JSON.stringify(own)).toMatch(/quokka-.*ocelot.*deployment\/quokka/);
    expect(limited.map(({ state }) => state === 'failed')).toEqual([false, true, true, false]);
    expect(JSON.stringify(limited)).toMatch(/shop-.*deployment\/shop/);
    expect(JSON.stringify(limited)).not.toMatch(/quokka|ocelot/);
    expect((await ana('views_press', { view, widget: 'restart', version: 1 })).status).toBe(403);
    await boss('views_delete', { view: id, confirm: 'delete' });
  });

  it('tells that user of a pause, and not its reason', async () => {
    await exa.run('actions_pause', { reason: 'quokka is being moved' });
    onTestFinished(() => exa.run('actions_resume'));
    const heard = [];
    const actor = await exa.as({ token: tokens.vic });
    const scale = { resource: 'deployment/shop', replicas: 2 };
    const { action } = await actor.run('k8s_scale', scale, { onEvent: (event) => heard.push(event) });
    expect(action.rule).toBe('paused');
    expect(JSON.stringify([action, heard])).not.toContain('quokka');
    expect(telling(await walk(vic, reads(), [{}]), TELLTALES)).toEqual([]);
    expect((await vic('monitor_status')).text).toContain('"pause"');
    expect((await boss('monitor_status')).text).toContain('quokka is being moved');
  });

  it("lets that user learn and change nothing of another's through any other operation", async () => {
    const rest = exa.executor.operations.filter((operation) => operation.http && !reads().includes(operation));
    const terms = { replicas: 2, image: 'a:1', resources: 'limits.cpu=1', note: 'mine', reason: 'mine', for: '1h' };
    const theirNames = [
      ...[theirs.incident, theirs.finding.id, theirs.action.id, others.action, others.run].map((id) => ({
        ...{ id, finding: id, subject: id },
      })),
      { namespace: 'zanzibar', resource: 'deployment/quokka', finding: 'deployment/quokka' },
      { namespace: 'zanzibar-old' },
      {
        scanner: theirs.finding.scanner,
        name: others.skill,
        skill: others.skill,
        previous: others.skill,
        question: 'why?',
      },
    ].map((guess) => ({ ...terms, ...guess }));
    const state = async () => [
      (await exa.run('inbox_mutes')).mutes,
      (await exa.run('incidents_show', { id: theirs.incident })).incident,
      (await exa.run('actions_list')).actions.filter(({ status }) => status !== 'blocked'),
    ];
    const before = await state();
    const replies = await walk(vic, rest, theirNames);
    expect(new Set(replies.map(({ name }) => name)).size).toBe(rest.length);
    expect(replies.filter(({ status }) => status === 500)).toEqual([]);
    expect(await state()).toEqual(before);
    expect(telling(replies, TELLTALES)).toEqual([]);
  });

  it('keeps /mcp, /a2a and both chat sockets to the same rights', async () => {
    const question = 'why does the image pull of deployment shop fail?';
    async function rpc(headers, path, method, params) {
      const accepting = {
        ...headers,
        'content-type': 'application/json',
        accept: 'application/json, text/event-stream',
      };
      return (await send(server, accepting, 'POST', path, { jsonrpc: '2.0', id: 1, method, params })).text;
    }
    async function chat(headers, path, frame) {
      const client = await connect(server, { path, headers });
      onTestFinished(() => client.socket.terminate());
      await client.ask({ type: 'message', ...frame }, 'done');
      return JSON.stringify(client.frames);
    }
    const surfaces = [
      (headers) => rpc(headers, '/mcp', 'tools/call', { name: 'inbox_list', arguments: {} }),
      (headers) => rpc(headers, '/mcp', 'tools/call', { name: 'scan', arguments: {} }),
      (headers) => rpc(headers, '/a2a', 'SendMessage', { message: { parts: [{ text: question }] } }),
      (headers) => chat(headers, '/ws/chat/rights', { text: question }),
      (headers) => chat(headers, '/ws/agent', { content: question }),
    ];
    for (const [at, use] of surfaces.entries()) {
      const heard = [];
      for (const token of [tokens.ana, tokens.boss]) {
        const from = double.requests.length;
        const text = (await use(forwarding(token))) + double.requests.slice(from).map(({ raw }) => raw);
        heard.push(
          text.includes('tulips'),
          TELLTALES.some((word) => text.includes(word)),
        );
      }
      expect([at, ...heard]).toEqual([at, true, false, true, true]);
    }
  });

  it('keeps a skill that was drafted from a run from that user, even once edited', async () => {
    const as = await otherServer({ EXA_AGENT_MODE: undefined });
    const { skill: name } = others;
    const question = `a deployment has the finding "${theirs.finding.title}" again`;
    async function met(token) {
      const from = double.requests.length;
      const user = as(token);
      const [routed, listed] = [await user('route', { question }), await user('skills_list')];
      const tools = await user('tools_list', { skill: name });
      await user('ask', { question, skill: name });
      const prompt = double.requests[from]?.raw ?? '';
      return [
        routed.json.skill === name,
        listed.text.includes(name),
        tools.status === 200,
        prompt.includes('marzipan'),
      ];
    }
    expect(await met(tokens.boss)).toEqual([true, true, true, true]);
    expect(await met(tokens.ana)).toEqual([false, false, false, false]);
    const { text } = await exa.run('skills_show', { name, print: 'skill.md' });
    await exa.run('skills_edit', { name, text: text.replace(/^generatedFrom.*\n/m, '') });
    await exa.run('skills_review', { name });
    expect(await met(tokens.ana)).toEqual([false, false, false, false]);
  });

  it("keeps the monitor's socket to the same rights", async () => {
    const heard = [];
    for (const token of [tokens.ana, tokens.boss]) {
      const client = await connect(server, { headers: forwarding(token) });
      onTestFinished(() => client.socket.terminate());
      await client.subscribe();
      await client.ask({ type: 'get_fix_history' }, 'fix_history');
      for (const { incident: id } of [theirs, mine]) await exa.run('inbox_acknowledge', { id, note: token.slice(-6) });
      await exa.run(heard.length > 0 ? 'inbox_release' : 'inbox_claim', { id: mine.incident });
      await eventually(() =>
        expect(client.frames.some(({ type, id }) => /^inbox_item/.test(type) && id === mine.incident)).toBe(true),
      );
      const text = JSON.stringify(client.frames);
      heard.push([text.includes('tulips'), TELLTALES.some((word) => text.includes(word))]);
    }
    expect(heard).toEqual([
      [true, false],
      [true, true],
    ]);
  });

  it('answers in chat from their own namespace, and tells the model nothing of another', async () => {
    const told = async (user) => {
      const from = double.requests.length;
      const { status, text } = await user('ask', { question: 'why does the image pull of deployment shop fail?' });
      expect(status).toBe(200);
      const sent = double.requests.slice(from).map(({ raw }) => raw);
      return { first: sent[0], words: TELLTALES.filter((word) => (text + sent.join()).includes(word)) };
    };
    expect(await told(ana)).toEqual({ first: expect.stringMatching(/tulips.*1\.5\.0/), words: [] });
    expect((await told(boss)).words).toEqual(TELLTALES);
  });

  it('starts a routed question that names nothing from a scan of their namespace', async () => {
    const as = await otherServer({ EXA_AGENT_MODE: undefined });
    const from = double.requests.length;
    expect((await as(tokens.ana)('ask', { question: 'are any pods crashing or failing?' })).status).toBe(200);
    const chat = { model: 'exa', messages: [{ role: 'user', content: 'what is broken?' }] };
    expect((await send(server, forwarding(tokens.ana), 'POST', '/v1/chat/completions', chat)).status).toBe(200);
    const sent = double.requests.slice(from).map(({ raw }) => raw);
    expect(sent[0]).toContain('deployment/shop in tulips');
    expect(TELLTALES.filter((word) => sent.join().includes(word))).toEqual([]);
  });

  it('reviews what is stored by kind too, and finds the namespace of a user who is no service account', async () => {
    await kubectl('create role pods -n tulips --verb=list --resource=pods');
    await kubectl('create rolebinding alice -n tulips --role=pods --user=alice');
    await kubectl('create role deployments -n tulips --verb=list --resource=deployments');
    await kubectl('create rolebinding bob -n tulips --role=deployments --user=bob');
    const [alice, bob] = ['alice', 'bob'].map((user) => callerOf(exa, server, forwarding(cluster.tokenOf(user))));
    expect((await alice('inbox_list')).json).toMatchObject({ total: 0, proposals: [] });
    expect((await alice('scan')).text).toContain('Only namespace tulips was scanned');
    const { incident } = (await bob('incidents_show', { id: mine.incident })).json;
    const kindsIn = ({ evidence, affects }) =>
      new Set([...evidence.map((each) => each.resource), ...affects].map(({ kind }) => kind));
    expect(kindsIn(mine.finding)).toContain('Pod');
    expect([...kindsIn(incident.lead)].filter((kind) => kind !== 'Deployment')).toEqual([]);
    expect(incident.lead.cause).toContain('may not read');
  });

  it("sends Prometheus the caller's token, and gives a user nothing from one that checks none", async () => {
    const query = { query: 'orders_waiting' };
    expect((await ana('metrics_query', query)).status).toBe(403);
    expect([...tokensAtPrometheus]).toEqual(expect.arrayContaining([tokens.ana, tokens.boss]));
    const as = await otherServer({ PROMETHEUS_URL: prometheus.url });
    expect((await as(tokens.ana)('metrics_query', query)).json.error.message).toContain('checks no token');
    expect((await as(tokens.boss)('metrics_query', query)).text).toContain('ocelot');
  });

  it("closes what would act with Exa's own credentials", async () => {
    for (const name of ['fleet_scan', 'doctor', 'mcp_call', 'monitor_alertmanager'])
      expect([name, (await boss(name)).status]).toEqual([name, 403]);
    for (const name of [
      ...['models_list', 'retrain', 'actions_pause', 'monitor_pause', 'docs_ingest', 'slo_set'],
      ...['plans_run', 'inbox_run', 'plans_follow', 'monitor_simulate', 'incidents_investigate'],
      ...['mcp_servers', 'mcp_tools', 'mcp_read', 'mcp_disable'],
    ])
      expect([name, (await ana(name)).status, (await vic(name)).status]).toEqual([name, 403, 403]);
    expect((await boss('models_list')).json.error.code).toBe('not_configured');
  });

  it('makes or refuses a write under the identity of whoever approves it', async () => {
    const replicas = () => kubectl('get deployment shop -n tulips -o jsonpath={.spec.replicas}');
    const propose = async (user, count) =>
      (await user('k8s_scale', { resource: 'deployment/shop', replicas: count })).json.action.id;
    const approve = async (user, id) => (await user('actions_approve', { id, wait: false })).json.action;
    const appliedAs = async (action) =>
      JSON.stringify((await exa.run('audit', { action, event: 'acted' })).entries[0].detail);
    const elsewhere = { resource: 'deployment/quokka', namespace: 'zanzibar', replicas: 1 };
    expect((await ana('k8s_scale', elsewhere)).status).toBe(403);
    for (const user of [ana, vic]) expect((await user('actions_approve', { id: mine.action.id })).status).toBe(403);

    const before = await replicas();
    const refused = await approve(vic, await propose(vic, 7));
    expect([refused.status, await replicas()]).toEqual(['failed', before]);
    expect(refused.detail).toMatch(/tulips:vic.* cannot /);

    const own = await propose(ana, 4);
    expect((await vic('actions_approve', { id: own })).status).toBe(404);
    expect([(await approve(ana, own)).decidedBy, await replicas()]).toEqual([ANA, '4']);
    expect(await appliedAs(own)).toContain('system:serviceaccount:tulips:ana');

    const asked = await propose(vic, 3);
    expect([(await approve(boss, asked)).proposedBy, await replicas()]).toEqual([VIC, '3']);
    expect(await appliedAs(asked)).toContain('system:serviceaccount:default:boss');
    expect(new Set((await ana('audit')).json.entries.map(({ actionId }) => actionId))).toEqual(new Set([own]));
  });

  it("simulates a fix and investigates for an admin's token", async () => {
    const { preview, outcome } = (await boss('monitor_simulate', { id: theirs.incident })).json;
    expect([preview.summary, outcome]).toEqual([expect.stringContaining('quokka'), 'asked']);
    const { investigation } = (await boss('incidents_investigate', { id: theirs.incident })).json;
    expect(investigation).toMatchObject({ status: 'done', report: { summary: 'quokka lacks its tag.' } });
    const stored = reads().filter(({ name }) => /^(inbox|incidents|monitor)_/.test(name));
    expect(telling(await walk(ana, stored, guesses()), TELLTALES)).toEqual([]);
  });

  it("runs an admin's plan, which waits for a yes and writes as whoever gives it", async () => {
    await injectFault(cluster, { fault: 'bad-image', namespace: 'zanzibar', name: 'wombat' });
    await kubectl('create clusterrole everything --verb=get,list,watch --resource=*.*');
    const token = await account('default', 'seer', 'clusterrolebinding seer --clusterrole=everything');
    const image = () => kubectl('get deployment wombat -n zanzibar -o jsonpath={..containers[0].image}');
    const broken = await image();
    const { id } = await eventually(async () => {
      const { incidents } = await exa.run('inbox_list');
      return incidents.find(({ lead }) => lead.resource.name === 'wombat') ?? expect.fail('It has no incident yet.');
    });
    const as = await otherServer({ EXA_TRUST_LEVEL: '4', EXA_ADMINS: `${BOSS},${named('default', 'seer')}` });
    const [admin, seer] = [as(tokens.boss), as(token)];
    const pendingIn = ({ json: { run } }) => {
      expect(run).toMatchObject({ status: 'awaiting_approval', startedBy: named('default', 'seer') });
      return run.phases.find(({ action }) => action?.status === 'pending').action.id;
    };

    // An admin who may only read borrows no right to write from Exa's account.
    const started = await seer('inbox_run', { id, model: false });
    const refused = (await seer('actions_approve', { id: pendingIn(started) })).json.action;
    expect([refused.status, refused.detail, await image()]).toEqual([
      'failed',
      expect.stringMatching(/default:seer.* cannot /),
      broken,
    ]);

    const follow = (user) => user('plans_follow', { id: started.json.run.id });
    const action = pendingIn(await follow(seer));
    expect((await ana('actions_approve', { id: action })).status).toBe(404);
    await admin('actions_approve', { id: action, wait: false });
    expect((await follow(admin)).json.run.status).toBe('complete');
    expect(await image()).not.toBe(broken);
    expect(JSON.stringify((await exa.run('audit', { action, event: 'acted' })).entries[0].detail)).toContain(
      'system:serviceaccount:default:boss',
    );
  });

  const planOf = (id, read, more) =>
    JSON.stringify({
      ...{ id, name: id, ...more },
      phases: [{ id: 'look', skill_name: 'sre', retry_limit: 0, produces: ['seen'], reads: { seen: read } }],
    });

  it("keeps the fleet from a token's plan, and not from a key's", async () => {
    expect((await boss('plans_save', { source: planOf('afar', { operation: 'k8s_fleet' }) })).status).toBe(200);
    const input = { subject: 'look at every cluster', plan: 'afar', model: false };
    expect((await boss('plans_run', input)).json.run.phases).toMatchObject([
      { facts: [], detail: expect.stringContaining('closed to a user of the cluster') },
    ]);
    expect((await exa.run('plans_run', input)).run.status).toBe('complete');
  });

  it('shows a user the reviewed plans, but none that a model wrote or that names a namespace of others', async () => {
    const podsIn = (namespace) => ({ operation: 'k8s_list', input: { kind: 'pods', namespace } });
    const sources = [
      planOf('anywhere', podsIn('$namespace')),
      planOf('at-home', podsIn('tulips')),
      planOf('elsewhere', podsIn('zanzibar')),
      planOf('by-default', podsIn('$inputs.where'), { inputs: { where: 'Where.' }, defaults: { where: 'zanzibar' } }),
      planOf('by-query', { operation: 'metrics_query', input: { query: 'up{namespace="zanzibar"}' } }),
      planOf('marzipan-draft', podsIn('$namespace'), { reviewed: false }),
      planOf('quokka-case', podsIn('$namespace'), { reviewed: false, generated_by: 'plan_builder' }),
      planOf('quokka-case', podsIn('$namespace')),
    ];
    for (const source of sources) await exa.run('plans_save', { source });
    const ids = [
      'image-pull-error',
      'anywhere',
      'at-home',
      'elsewhere',
      'by-default',
      'by-query',
      'marzipan-draft',
      'quokka-case',
    ];
    async function knownTo(user) {
      const { plans } = (await user('plans_list')).json;
      const known = ids.filter((id) => plans.some((plan) => plan.id === id));
      for (const id of ids)
        for (const name of ['plans_show', 'plans_versions'])
          expect([name, id, (await user(name, { id })).status]).toEqual([name, id, known.includes(id) ? 200 : 404]);
      return [known, (await user('plans_show', { id: 'quokka-cas' })).text.includes('quokka-case')];
    }
    expect(await knownTo(boss)).toEqual([ids, true]);
    expect(await knownTo(ana)).toEqual([ids.slice(0, 3), false]);
    expect((await ana('plans_save', { source: sources[0] })).status).toBe(403);
  });

  it("gives an admin's token an MCP server's reads and switches, and none of its writes", async () => {
    const desk = await startTickets();
    onTestFinished(desk.stop);
    const config = { url: `${desk.url}/mcp`, readOnly: ['list_tickets'], toolsets: { lists: ['list_*'] } };
    const as = await otherServer({ EXA_MCP_SERVERS: JSON.stringify({ desk: config }) });
    const admin = as(tokens.boss);
    const list = { server: 'desk', tool: 'list_tickets' };
    expect((await admin('mcp_servers')).json.servers).toMatchObject([{ name: 'desk', status: 'connected' }]);
    expect((await admin('mcp_read', list)).json.text).toBe('Open: none');
    for (const name of ['mcp_read', 'mcp_call'])
      expect((await admin(name, { server: 'desk', tool: 'open_ticket', arguments: { title: 'x' } })).status).toBe(403);

    async function offeredBy(ask) {
      const from = double.requests.length;
      await ask('ask', { question: 'list the tickets, and open a ticket' });
      return ['desk__list_tickets', 'desk__open_ticket'].map((name) => double.requests[from].raw.includes(name));
    }
    expect([await offeredBy(admin), await offeredBy(as(tokens.ana))]).toEqual([
      [true, false],
      [false, false],
    ]);

    await admin('mcp_disable', { server: 'desk', toolset: 'lists' });
    expect((await admin('mcp_read', list)).text).toContain('switched off');
    expect((await admin('audit', { event: 'setting_changed' })).json.entries).toContainEqual(
      expect.objectContaining({ actor: BOSS, summary: 'Switch off the toolset lists of the MCP server desk' }),
    );
    expect([desk.calls, JSON.stringify(desk.headers).includes(tokens.boss)]).toEqual([['list_tickets'], false]);
  });

  it('neither stores nor shows a token', async () => {
    const token = cluster.tokenOf('alice');
    const alice = callerOf(exa, server, forwarding(token));
    await kubectl(`create configmap notes -n tulips --from-literal=seen=by-${token}`);
    await kubectl('create rolebinding alice-reads -n tulips --clusterrole=reader --user=alice');
    const described = await eventually(async () => {
      const { text } = await alice('k8s_describe', { resource: 'configmap/notes' });
      expect(text).toContain('by-');
      return text;
    });
    const pasted = [
      await alice('ask', { question: `is ${token} good?` }),
      await alice('memory_add_fact', { text: token }),
    ];
    expect(pasted.map(({ status }) => status)).toEqual([400, 400]);
    const files = readdirSync(env.EXA_HOME).filter((name) => name.startsWith('exa.db'));
    const stored = files.map((name) => readFileSync(join(env.EXA_HOME, name), 'latin1')).join();
    expect(stored).toContain(ANA);
    const all = JSON.stringify([described, pasted, double.requests]) + stored;
    expect([token, ...Object.values(tokens)].filter((each) => all.includes(each))).toEqual([]);
  });

  it('ends the watch of a token that was revoked, or whose rights were cut', async () => {
    const cut = await watchOf(await account('default', 'cut', 'clusterrolebinding cut --clusterrole=cluster-admin'));
    await kubectl('delete clusterrolebinding cut');
    await exa.run('inbox_release', { id: mine.incident }).catch(() => {});
    await exa.run('inbox_claim', { id: mine.incident });
    // Exa believes the cluster's word for a while, which is skipped here.
    const now = performance.now.bind(performance);
    let skipped = 0;
    const clock = vi.spyOn(performance, 'now').mockImplementation(() => now() + skipped);
    onTestFinished(() => clock.mockRestore());
    await eventually(async () => {
      skipped += 31_000;
      expect((await send(server, forwarding(revoked.token), 'GET', '/api/inbox')).status).toBe(401);
    });
    await expect(revoked.watch.next()).rejects.toThrow(/rejected the credential|does not know/);
    await expect(cut.next()).rejects.toThrow('rights have changed');
  });
});

import { mkdirSync, readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { userInfo } from 'node:os';
import { join } from 'node:path';
import { isFault } from '@exaops/core';
import { databases, injectFault, labHas, namespace, startCluster } from '@exaops/lab';
import { startModelDouble } from '@exaops/lab/models';
import { afterAll, beforeAll, describe, expect, it, onTestFinished, vi } from 'vitest';
import { installation } from './exa.ts';

const ME = userInfo().username;

describe.skipIf(!labHas('kubernetes'))('on a real control plane', () => {
  let cluster;
  beforeAll(async () => {
    cluster = await startCluster();
  });
  afterAll(() => cluster?.stop());

  const shopIn = (space) => cluster.get(`/apis/apps/v1/namespaces/${space}/deployments/shop`);
  const imageIn = async (space) => (await shopIn(space)).spec.template.spec.containers[0].image;
  const breakShop = (space, options = {}) =>
    injectFault(cluster, { fault: 'bad-image', namespace: space, name: 'shop', ...options });
  const rollbackIn = (space) => ({ name: 'k8s_rollback', input: { resource: 'deployment/shop', namespace: space } });
  async function model(reply, format = 'anthropic') {
    const double = await startModelDouble({ format, reply });
    onTestFinished(double.stop);
    return double;
  }

  it('gives a write its verdict in the format of -o, with the preview out of the way', async () => {
    await breakShop('formats');
    const exa = installation({ KUBECONFIG: cluster.kubeconfig });
    const pending = await exa.run('k8s rollback deployment/shop -n formats -o yaml');
    expect([pending.status, pending.stdout]).toEqual([3, expect.stringMatching(/^action:\n.*status: pending/s)]);
    const made = await exa.run('k8s rollback deployment/shop -n formats -o csv --yes');
    expect([made.status, made.stdout]).toEqual([0, expect.stringMatching(/^FIELD,VALUE\n.*action.status,verified/s)]);
  });

  for (const database of databases()) {
    it.skipIf(database.skip)(`turns a question into a verified rollback, on ${database.name}`, async () => {
      const space = database.name === 'sqlite' ? 'demo' : 'demo-pg';
      const server = await database.start();
      onTestFinished(server.stop);
      await breakShop(space);
      const double = await model([
        { text: 'The tag 1.5.0 does not exist.', toolCalls: [rollbackIn(space)] },
        { text: 'The shop is back.' },
      ]);
      const exa = installation({
        KUBECONFIG: cluster.kubeconfig,
        EXA_DATABASE_URL: await server.create(),
        EXA_SECRET_KEY: 'k'.repeat(32),
        ...double.env,
      });
      const before = await shopIn(space);

      const asked = await exa.run(`ask "why is shop down in namespace ${space}?"`);
      expect(asked.status).toBe(3);
      expect(double.requests).toHaveLength(1);
      expect(double.requests[0].raw).toContain('cannot pull registry.example.com/shop:1.5.0: the registry has no such');
      expect(double.requests[0].raw.length / 3).toBeLessThan(6000);
      expect(asked.stdout.match(/The tag 1\.5\.0 does not exist\./g)).toHaveLength(1);
      expect(asked.stdout.trimEnd().split('\n').slice(-2)).toEqual([
        `  exa why deployment/shop -n ${space}`,
        `  exa k8s rollback deployment/shop -n ${space}`,
      ]);
      expect((await shopIn(space)).metadata.generation).toBe(before.metadata.generation);

      const approved = await exa.run(`${/exa actions approve \S+/.exec(asked.stdout)[0]} --json`);
      expect([approved.status, approved.json().action.status]).toEqual([0, 'verified']);
      expect((await shopIn(space)).status.readyReplicas).toBe(2);
      expect(await imageIn(space)).toMatch(/:1\.4\.2$/);
      const { entries } = (await exa.run('audit --json')).json();
      expect(entries.map(({ event }) => event)).toEqual(['proposed', 'approved', 'intent', 'acted', 'verified']);
      expect((await exa.run('audit')).stdout).toMatch(new RegExp(`${ME} +approved`));

      const resumed = await exa.run(/exa ask -s \S+/.exec(asked.stdout)[0]);
      expect([resumed.status, resumed.stdout]).toEqual([0, expect.stringContaining('The shop is back.')]);
      expect(double.requests[1].raw).toContain(`is verified, approved by ${ME}`);
      expect((await shopIn(space)).metadata.generation).toBe(before.metadata.generation + 1);
    });
  }

  it('finds, fixes and undoes the same fault with no model', async () => {
    await breakShop('plain');
    const exa = installation();
    const scan = await exa.run(`--json scan -n plain --kubeconfig ${cluster.kubeconfig}`);
    expect(scan.json().findings.filter(isFault)).toMatchObject([{ scanner: 'image_pull', resource: { name: 'shop' } }]);
    const { command } = scan.json().findings[0].fix;

    const unanswered = await exa.run(command);
    expect([unanswered.status, await imageIn('plain')]).toEqual([3, expect.stringMatching(/:1\.5\.0$/)]);
    const fixed = await exa.run(`${command} --yes`);
    expect([fixed.status, fixed.stdout]).toEqual([0, expect.stringMatching(/Target +lab.* is verified/s)]);
    expect((await exa.run(`scan -n plain --fail-on warning --kubeconfig ${cluster.kubeconfig}`)).status).toBe(0);

    const { id } = (await exa.run('actions list --json')).json().actions[0];
    const again = await exa.run(`actions approve ${id} --kubeconfig ${cluster.kubeconfig}`);
    expect([again.status, again.stderr]).toEqual([1, expect.stringContaining('no longer pending')]);
    const undone = await exa.run(`${/exa actions undo .*/.exec(fixed.stdout)[0]} --yes`);
    expect([undone.status, await imageIn('plain')]).toEqual([0, expect.stringMatching(/:1\.5\.0$/)]);
  });

  it('watches a fault open and clear, and says where an action stands when it is interrupted', async () => {
    await cluster.apply(namespace('watched'));
    const exa = installation({ KUBECONFIG: cluster.kubeconfig });
    const watch = exa.start('scan -n watched --watch');
    onTestFinished(() => void watch.child.kill('SIGKILL'));
    const shows = (pattern) => vi.waitFor(() => expect(watch.seen.stdout).toMatch(pattern), { timeout: 60_000 });
    await shows(/^No faults/);
    await breakShop('watched');
    await shows(/CRITICAL {2}deployment\/shop in watched: Image cannot be pulled/);

    const fix = exa.start('fix shop -n watched --yes', { EXA_STEADY_SECONDS: '500' });
    await shows(/CLEARED {2}deployment\/shop in watched/);
    for (const { child } of [fix, watch]) child.kill('SIGINT');
    expect(await fix.done).toMatchObject({
      status: 130,
      stdout: expect.stringMatching(/is verifying.*actions show a-\w+ --wait/s),
    });
    expect((await watch.done).status).toBe(0);
  });

  it('allows no write below trust level 2, whatever the flags', async () => {
    await breakShop('observed');
    const double = await model([{ toolCalls: [rollbackIn('observed')] }, { text: 'Done!' }]);
    const exa = installation({ KUBECONFIG: cluster.kubeconfig, EXA_TRUST_LEVEL: '1', ...double.env });
    expect(await exa.run('ask fix shop -n observed')).toMatchObject({
      status: 1,
      stdout: expect.stringMatching(/Done!.*shop.* is blocked/s),
    });
    expect(await exa.run('ask fix shop -n obsreved')).toMatchObject({
      status: 1,
      stderr: expect.stringContaining('Did you mean observed?'),
    });
    const { status, json } = await exa.run('k8s rollback deployment/shop -n observed --yes --json');
    expect([status, json().action.status]).toEqual([1, 'blocked']);
    expect(await imageIn('observed')).toMatch(/:1\.5\.0$/);
  });

  it.skipIf(process.platform !== 'linux')(
    'asks in a terminal, takes nothing typed earlier for the answer, and goes on',
    async () => {
      await breakShop('asked');
      const double = await model([{ text: 'Bad tag.', toolCalls: [rollbackIn('asked')] }, { text: 'All is well.' }]);
      const exa = installation({ KUBECONFIG: cluster.kubeconfig, ...double.env });
      async function answer(line, key) {
        const { child, seen, done } = exa.inTerminal(line);
        child.stdin.write('y\rhistory y');
        await vi.waitFor(() => expect(seen.stdout).toContain('[y/N]'), { timeout: 60_000 });
        child.stdin.write(key);
        return done;
      }

      const refused = await answer('k8s rollback shop -n asked', '\r');
      expect([refused.status, refused.stdout]).toEqual([1, expect.stringContaining('denied')]);
      expect(await imageIn('asked')).toMatch(/:1\.5\.0$/);
      const agreed = await answer('ask why is shop down -n asked', 'y\r');
      expect(agreed.stdout).toMatch(/Bad tag\..*1\.4\.2.*verified.*All is well\./s);
      expect([agreed.status, agreed.stdout.includes('\x1b[32m')]).toEqual([0, true]);
    },
  );

  it.skipIf(process.platform !== 'linux')("shows a change that is not the user's own before a yes by id", async () => {
    await breakShop('unseen');
    const double = await model([{ toolCalls: [rollbackIn('unseen')] }]);
    const exa = installation({ KUBECONFIG: cluster.kubeconfig, ...double.env });
    const { action } = (await exa.run('ask fix shop -n unseen --json')).json();
    const { child, seen, done } = exa.inTerminal(`actions approve ${action.id} --no-wait`);
    await vi.waitFor(() => expect(seen.stdout).toMatch(/Proposed by a model.*1\.4\.2.*\[y\/N\]/s), { timeout: 60_000 });
    expect(await imageIn('unseen')).toMatch(/:1\.5\.0$/);
    child.stdin.write('y\r');
    expect(await done).toMatchObject({ status: 0, stdout: expect.stringContaining('verifying') });

    const own = (await exa.run('k8s scale deployment/shop -n unseen --replicas 3 --json')).json().action;
    const unasked = await exa.inTerminal(`actions approve ${own.id} --no-wait`).done;
    expect([unasked.status, (await shopIn('unseen')).spec.replicas]).toEqual([0, 3]);
  });

  it('lets no planted value reach a model, an output or a file', async () => {
    const planted = ['vault-Zq81-hx7Kd', 'plain-Rw42-mmP0e', 'inUrl-77Yt-ab3Xz'];
    const [inSecret, inVariable, inUrl] = planted;
    const secret = { apiVersion: 'v1', kind: 'Secret', metadata: { namespace: 'vault', name: 'db' } };
    await cluster.apply([namespace('vault'), { ...secret, stringData: { password: inSecret } }]);
    await injectFault(cluster, {
      fault: 'crash',
      namespace: 'vault',
      name: 'shop',
      env: [
        { name: 'DB_PASSWORD', value: inVariable },
        { name: 'DATABASE_URL', value: `postgres://shop:${inUrl}@db/shop` },
        { name: 'SEED', valueFrom: { secretKeyRef: { name: 'db', key: 'password' } } },
      ],
    });
    const read = (name, resource) => ({ name, input: { resource, namespace: 'vault' } });
    const reads = [
      read('k8s_describe', 'secret/db'),
      ...['k8s_describe', 'k8s_logs', 'k8s_events', 'why'].map((name) => read(name, 'deployment/shop')),
    ];
    const double = await model([{ toolCalls: reads }, { toolCalls: [rollbackIn('vault')] }], 'openai');
    const exa = installation({ KUBECONFIG: cluster.kubeconfig, EXA_DEBUG: '1', ...double.env });

    const { action } = (await exa.run(`ask --json "shop in vault crashes with DB_PASSWORD=${inVariable}"`)).json();
    expect((await exa.run(`actions approve ${action.id}`)).status).toBe(0);
    for (const line of ['audit', 'actions show', 'k8s describe secret/db -n vault', 'k8s logs shop -n vault'])
      for (const flag of ['', '--json']) expect((await exa.run(`${line} ${flag}`)).status).toBe(0);

    const files = readdirSync(exa.state).map((name) => join(exa.state, name));
    const everything = [
      ...double.requests.map(({ raw }) => raw),
      ...exa.transcript,
      ...files.map((file) => readFileSync(file, 'latin1')),
    ].join('\n');
    expect(double.requests[1].raw).toContain('DB_PASSWORD');
    for (const value of planted.flatMap((text) => [text, btoa(text)])) expect(everything).not.toContain(value);
    expect(JSON.stringify((await shopIn('vault')).spec)).toContain(inUrl);
    for (const path of [exa.state, ...files]) expect(statSync(path).mode & 0o077).toBe(0);
  });

  it('does not run an action on another cluster, though its context has the same name', async () => {
    await breakShop('here');
    const other = await startCluster({ bare: true });
    onTestFinished(other.stop);
    const exa = installation({ KUBECONFIG: cluster.kubeconfig });
    const { action } = (await exa.run('k8s rollback deployment/shop -n here --json')).json();

    const elsewhere = await exa.run(`actions approve ${action.id}`, { KUBECONFIG: other.kubeconfig });
    expect([elsewhere.status, elsewhere.stderr]).toEqual([
      1,
      expect.stringContaining(`proposed for lab (${cluster.url})`),
    ]);
    expect(await imageIn('here')).toMatch(/:1\.5\.0$/);
    expect((await exa.run(`actions approve ${action.id} --no-wait`)).status).toBe(0);
    expect(await imageIn('here')).toMatch(/:1\.4\.2$/);
  });

  it('approves over HTTP what the CLI proposed, under the name of the key', async () => {
    await breakShop('served');
    const key = 'alice-key-0123456789';
    const exa = installation({
      KUBECONFIG: cluster.kubeconfig,
      EXA_API_KEYS: JSON.stringify({ alice: key }),
      EXA_ADMINS: 'alice',
    });
    const server = await exa.serve();
    onTestFinished(server.stop);
    const post = (path, body, headers = {}) =>
      fetch(`${server.url}/api${path}`, {
        method: 'POST',
        headers: { authorization: `Bearer ${key}`, ...headers },
        body: JSON.stringify(body),
      });

    const { action } = (await exa.run('fix deployment/shop -n served --json')).json();
    expect((await (await post(`/actions/${action.id}/approve`, { wait: false })).json()).action.status).toBe(
      'verifying',
    );
    // Nobody waits for the verdict, so the server has to reach it by itself.
    await vi.waitFor(async () => expect((await exa.run('audit')).stdout).toMatch(/alice +approved.*verified/s), {
      timeout: 60_000,
      interval: 1000,
    });

    const scale = () =>
      post('/k8s/scale', { resource: 'shop', namespace: 'served', replicas: 3 }, { 'idempotency-key': 'a' });
    const [first, second] = [await scale(), await scale()];
    expect([first.status, (await first.json()).action.id]).toEqual([202, (await second.json()).action.id]);
    server.child.kill('SIGTERM');
    expect(await server.done).toMatchObject({ status: 0, stderr: '' });
  });

  /** A server with the cluster, and a client that has only a context for it. */
  async function clientOfServer(settings) {
    const key = 'alice-key-0123456789';
    const { env } = await model([], 'ollama');
    const server = await installation({ ...env, EXA_API_KEYS: JSON.stringify({ alice: key }), ...settings }).serve(
      `--kubeconfig ${cluster.kubeconfig}`,
    );
    onTestFinished(server.stop);
    const exa = installation();
    mkdirSync(exa.state);
    writeFileSync(join(exa.state, 'config.yaml'), `contexts: {lab: {EXA_URL: "${server.url}", EXA_API_KEY: ${key}}}`);
    return { exa, server };
  }

  it('watches, fixes and undoes on a server, by the commands that it prints', async () => {
    await cluster.apply(namespace('remote'));
    const { exa, server } = await clientOfServer();
    const watch = exa.start('scan -n remote --watch --context lab');
    const matching = exa.start('scan -n remote --watch --fail-on critical --json --context lab');
    for (const { child } of [watch, matching]) onTestFinished(() => void child.kill('SIGKILL'));
    const shows = (pattern) => vi.waitFor(() => expect(watch.seen.stdout).toMatch(pattern), { timeout: 60_000 });
    await shows(/^No faults.* of lab/);
    await breakShop('remote');
    await shows(/exa fix \S+ -n remote --context lab\n/);
    expect((await matching.done).status).toBe(4);

    // The whole cluster's findings come from the cache, which wrote their commands before this call.
    const scan = (await exa.run('scan --json --context lab')).json();
    const { command } = scan.findings.find(({ fix, resource }) => fix && resource.namespace === 'remote').fix;
    expect([scan.dataAgeSeconds, command]).toEqual([
      expect.any(Number),
      expect.stringMatching(/^exa fix \S+ -n remote --context lab$/),
    ]);
    const unanswered = await exa.run(command);
    expect([unanswered.status, await imageIn('remote')]).toEqual([3, expect.stringMatching(/:1\.5\.0$/)]);
    const fixed = await exa.run(`${command} --yes`);
    expect(fixed).toMatchObject({
      status: 0,
      stdout: expect.stringMatching(/Target +lab.*verified, approved by alice/s),
    });
    await shows(/CLEARED {2}deployment\/shop in remote/);
    const undone = await exa.run(`${/exa actions undo .*/.exec(fixed.stdout)[0]} --yes --no-wait --json`);
    expect([undone.status, undone.json().action.status]).toEqual([0, 'verifying']);
    expect(await imageIn('remote')).toMatch(/:1\.5\.0$/);
    expect(readdirSync(exa.state)).toEqual(['config.yaml']);

    server.child.kill('SIGTERM');
    expect(await watch.done).toMatchObject({ status: 1, stderr: expect.stringMatching(/No answer.*it stopped/) });
  });

  it('says where a change on a server stands when it is interrupted, and when the server dies', async () => {
    await breakShop('cut');
    const { exa, server } = await clientOfServer({ EXA_STEADY_SECONDS: '500' });
    const fix = exa.start('fix shop -n cut --yes --context lab');
    await vi.waitFor(async () => expect(await imageIn('cut')).toMatch(/:1\.4\.2$/), { timeout: 60_000 });
    fix.child.kill('SIGINT');
    expect(await fix.done).toMatchObject({
      status: 130,
      stdout: expect.stringMatching(/is verifying.*actions show a-\w+ --wait --context lab/s),
    });

    const scale = exa.start('k8s scale shop --replicas 3 -n cut --yes --context lab');
    await vi.waitFor(async () => expect((await shopIn('cut')).spec.replicas).toBe(3), { timeout: 60_000 });
    server.stop();
    expect(await scale.done).toMatchObject({ status: 1, stderr: expect.stringMatching(/lost.*may have been done/s) });
  });

  it.skipIf(process.platform !== 'linux')("asks in a terminal about a server's answer, and goes on", async () => {
    await breakShop('talk');
    const double = await model([{ text: 'Bad tag.', toolCalls: [rollbackIn('talk')] }, { text: 'All is well.' }]);
    const { exa } = await clientOfServer(double.env);
    const { child, seen, done } = exa.inTerminal('ask why is shop down -n talk --context lab');
    await vi.waitFor(() => expect(seen.stdout).toContain('[y/N]'), { timeout: 60_000 });
    child.stdin.write('y\r');
    expect(await done).toMatchObject({
      status: 0,
      stdout: expect.stringMatching(/Bad tag\..*1\.4\.2.*verified.*All is well\./s),
    });
    expect(await imageIn('talk')).toMatch(/:1\.4\.2$/);
  });

  it('leaves a change pending for a second person, whatever its proposer says', async () => {
    await breakShop('pair');
    const exa = installation({ KUBECONFIG: cluster.kubeconfig, EXA_TWO_PERSON: 'true', EXA_ADMINS: 'alice,bob' });
    const proposed = await exa.run('fix deployment/shop -n pair --yes');
    const [id] = /a-\w{12}/.exec(proposed.stdout);
    for (const answer of [proposed, await exa.run(`actions approve ${id} --yes`, { EXA_TWO_PERSON: 'false' })])
      expect(answer).toMatchObject({ status: 3, stdout: expect.stringMatching(/is pending.*alice or bob can/s) });
  });
});

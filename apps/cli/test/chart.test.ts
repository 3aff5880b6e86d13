import { execFile } from 'node:child_process';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { promisify } from 'node:util';
import { injectFault, installedPrefix, labHas, namespace, startCluster, startOauthProxy } from '@exaops/lab';
import { settingsSchema } from '@exaops/runtime';
import { afterAll, beforeAll, describe, expect, it, onTestFinished } from 'vitest';
import { KINDS } from '../../../packages/tools-k8s/src/kinds.ts';
import { eventually } from '../../server/test/socket-client.ts';
import { installation } from './exa.ts';

const DEPLOY = fileURLToPath(new URL('../../../deploy/', import.meta.url));
const ACCOUNT = 'system:serviceaccount:ops:exa';
const program = (name, args, env) =>
  promisify(execFile)(join(installedPrefix('shipping'), 'bin', name), args, { env }).then(({ stdout }) => stdout);

describe.skipIf(!labHas('kubernetes') || !labHas('shipping'))('the chart, in a real API server', () => {
  let cluster;
  beforeAll(async () => {
    cluster = await startCluster();
    const restricted = namespace('ops');
    restricted.metadata.labels = { 'pod-security.kubernetes.io/enforce': 'restricted' };
    const definitions = [
      ['route.openshift.io', 'Route', 'Namespaced'],
      ['oauth.openshift.io', 'OAuthClient', 'Cluster'],
      ['monitoring.coreos.com', 'ServiceMonitor', 'Namespaced'],
    ].map(([group, kind, scope]) => {
      const plural = `${kind.toLowerCase()}s`;
      const schema = { openAPIV3Schema: { type: 'object', 'x-kubernetes-preserve-unknown-fields': true } };
      const spec = {
        group,
        scope,
        names: { kind, plural },
        versions: [{ name: 'v1', served: true, storage: true, schema }],
      };
      return {
        apiVersion: 'apiextensions.k8s.io/v1',
        kind: 'CustomResourceDefinition',
        metadata: { name: `${plural}.${group}` },
        spec,
      };
    });
    await cluster.apply([restricted, ...definitions]);
    await Promise.all(
      ['shop', 'other'].map((name) => injectFault(cluster, { fault: 'bad-image', namespace: name, name: 'shop' })),
    );
  });
  afterAll(() => cluster?.stop());

  const helm = (...args) =>
    program('helm', [...args, '--namespace=ops'], { HOME: cluster.dir, KUBECONFIG: cluster.kubeconfig });
  const install = (values = {}) => {
    const file = join(cluster.dir, 'values.json');
    writeFileSync(file, JSON.stringify({ image: 'registry.example.com/exa:1.4.2', ...values }));
    return helm('upgrade', '--install', 'exa', join(DEPLOY, 'helm/exa'), '--values', file, '--reset-values');
  };
  const secretOf = async (name) =>
    Object.fromEntries(
      Object.entries((await cluster.get(`/api/v1/namespaces/ops/secrets/${name}`)).data).map(([key, value]) => [
        key,
        atob(value),
      ]),
    );
  const containers = async () =>
    (await cluster.get('/apis/apps/v1/namespaces/ops/deployments/exa')).spec.template.spec.containers;

  /** A container's variables, as the kubelet would give them. */
  async function environmentOf({ env }) {
    const given = {};
    for (const { name, value, valueFrom: { secretKeyRef: ref } = {} } of env)
      given[name] = ref
        ? (await secretOf(ref.name))[ref.key]
        : (value?.replace(/\$\((\w+)\)/g, (_all, other) => given[other]) ?? '10.244.0.9');
    return given;
  }

  /** Exa with the Deployment's settings and its ServiceAccount's token. The lab's nodes run no containers. */
  async function runPod() {
    const token = (await cluster.kubectl(['create', 'token', 'exa', '-n', 'ops'])).trim();
    const KUBECONFIG = join(cluster.dir, 'account');
    writeFileSync(KUBECONFIG, readFileSync(cluster.kubeconfig, 'utf8').replace(cluster.tokenOf('admin'), token));
    const env = await environmentOf((await containers())[0]);
    const exa = installation({ ...env, KUBECONFIG, EXA_LISTEN_HOST: '127.0.0.1' });
    const server = await exa.serve();
    onTestFinished(() => Promise.all([server.stop(), server.done]));
    const send = (path, body, key = env.EXA_SERVER_KEY) =>
      fetch(server.url + path, {
        headers: { authorization: `Bearer ${key}` },
        ...(body && { method: 'POST', body: JSON.stringify(body) }),
      });
    return { ...exa, server, send, api: async (path, body) => (await send(`/api${path}`, body)).json() };
  }

  /** What the account may do in a namespace beyond what every signed-in user may, as `verb resource`. */
  async function rightsIn(place) {
    const rightsOf = async (user) => {
      const review = {
        apiVersion: 'authorization.k8s.io/v1',
        kind: 'SelfSubjectRulesReview',
        spec: { namespace: place },
      };
      const text = await cluster.kubectl(['create', '--as', user, '--validate=false', '-o', 'json', '-f', '-'], {
        input: JSON.stringify(review),
      });
      return JSON.parse(text).status.resourceRules.flatMap(({ verbs, resources }) =>
        verbs.flatMap((verb) => resources.map((each) => `${verb} ${each}`)),
      );
    };
    const anyones = await rightsOf('system:serviceaccount:ops:nobody');
    return (await rightsOf(ACCOUNT)).filter((right) => !anyones.includes(right));
  }
  const beyondReading = (rights) =>
    rights.filter((right) => !/^(get|list|watch) (?!secrets|oauthclients)(\w+|pods\/log)$/.test(right));

  it('by default reads all that Exa needs, and no Secret, and can change nothing', async () => {
    await install();
    const rights = await rightsIn('shop');
    const needed = Object.values(KINDS).flatMap(({ plural }) =>
      /^(secrets|oauthclients)$/.test(plural) ? [] : `watch ${plural}`,
    );
    expect([beyondReading(rights), needed.filter((right) => !rights.includes(right))]).toEqual([[], []]);

    const pod = await runPod();
    const { findings, degraded } = await pod.api('/scan');
    expect(
      findings.filter(({ severity }) => severity === 'critical').map(({ resource }) => resource.namespace),
    ).toEqual(expect.arrayContaining(['shop', 'other']));
    expect(degraded.filter(({ reason }) => !/secret|oauthclient|prometheus/i.test(reason))).toEqual([]);
    const about = '?resource=deployment/shop&namespace=shop';
    for (const path of [
      `/why${about}`,
      `/k8s/describe${about}`,
      `/k8s/graph${about}`,
      '/k8s/logs?resource=deployment/exa&namespace=ops',
      '/k8s/events',
      '/k8s/timeline',
      '/k8s/capacity',
      '/k8s/apis',
      '/k8s/gitops',
    ]) {
      const reply = await pod.send(`/api${path}`);
      expect(
        [reply.status === 403, /may not (list|get) (?!secrets|oauthclients)/i.exec(await reply.text())?.input],
        path,
      ).toEqual([false, undefined]);
    }
    expect((await pod.send('/api/k8s/list?kind=secrets&namespace=ops')).status).toBe(403);
    expect(
      JSON.stringify(await pod.api('/k8s/rollback', { resource: 'deployment/shop', namespace: 'shop' })),
    ).not.toContain('"pending"');
    await eventually(async () => expect((await pod.api('/inbox?namespace=shop')).incidents).toHaveLength(1));
    expect(pod.server.seen.stdout).not.toContain('sign-in');
  });

  it('keeps its credentials through an upgrade and a new install, and writes only where it is let', async () => {
    await install();
    const before = await secretOf('exa');
    await helm('uninstall', 'exa');
    const rbac = { writes: true, writeNamespaces: ['shop'] };
    await install({ rbac });
    await install({ rbac, credentials: { principals: ['engineer'] }, serviceMonitor: { enabled: true } });
    const after = await secretOf('exa');
    expect(after).toEqual({ ...before, 'key-engineer': expect.stringMatching(/^\w{32}$/) });
    expect(beyondReading(await rightsIn('other'))).toEqual([]);
    expect(
      beyondReading(await rightsIn('shop')).filter((right) => /secret|role|account|exec|\*|create pods/.test(right)),
    ).toEqual([]);

    const pod = await runPod();
    const rollBack = (place) => pod.api('/k8s/rollback', { resource: 'deployment/shop', namespace: place });
    const approve = async ({ action }) => (await pod.api(`/actions/${action.id}/approve`, {})).action;
    expect(await approve(await rollBack('other'))).toMatchObject({
      status: 'failed',
      detail: expect.stringMatching(/forbidden|may not/i),
    });
    expect((await approve(await rollBack('shop'))).status).toBe('verified');
    const denial = await approve(await pod.api('/k8s/deny-all', { namespace: 'shop' }));
    expect([denial.status, (await approve(await pod.api(`/actions/${denial.id}/undo`, {}))).status]).toEqual([
      'verified',
      'verified',
    ]);

    const statuses = [
      ['/metrics', 'key-metrics'],
      ['/api/scan', 'key-metrics'],
      ['/api/scan', 'key-engineer'],
    ].map(async ([path, key]) => (await pod.send(path, undefined, after[key])).status);
    expect(await Promise.all(statuses)).toEqual([200, 403, 200]);
  });

  it('sees everything with Secrets switched on', async () => {
    await install({ rbac: { secrets: true } });
    const { degraded } = await (await runPod()).api('/scan');
    expect(degraded.filter(({ reason }) => !/prometheus/i.test(reason))).toEqual([]);
  });

  it("signs a person in through oauth2-proxy, with their own rights, and lets the kubelet's probes pass", async () => {
    await cluster.kubectl([
      'create',
      'secret',
      'generic',
      'client',
      '-n',
      'ops',
      '--from-literal=client-id=exa',
      '--from-literal=client-secret=sesame',
    ]);
    await cluster.kubectl(['create', 'rolebinding', 'alice', '--clusterrole=view', '--user=alice', '-n', 'other']);
    const oauthProxy = { enabled: true, issuerUrl: 'https://id.example.com', clientSecret: 'client' };
    await install({ host: 'exa.example.com', ingress: { enabled: true, tlsSecret: 'tls' }, oauthProxy });
    const [own, sidecar] = await containers();
    expect((await environmentOf(own)).EXA_LISTEN_HOST).toBe('127.0.0.1');
    const { server } = await runPod();
    const proxy = await startOauthProxy({
      args: sidecar.args,
      env: await environmentOf(sidecar),
      upstream: server.url,
      accessToken: cluster.tokenOf('alice'),
    });
    onTestFinished(proxy.stop);
    const statusOf = async (path, headers) => (await fetch(proxy.url + path, { headers, redirect: 'manual' })).status;
    const signedIn = { cookie: await proxy.signIn() };
    const list = '/api/k8s/list?kind=pods&namespace=';
    expect(
      await Promise.all([
        statusOf(own.readinessProbe.httpGet.path),
        statusOf('/metrics'),
        statusOf(`${list}other`),
        statusOf(`${list}other`, signedIn),
        statusOf(`${list}shop`, signedIn),
      ]),
    ).toEqual([200, 401, 302, 200, 403]);
  });

  it('leaves SQLite only by way of maintenance, whose pod has both databases', async () => {
    await install();
    const postgresql = { enabled: true };
    await expect(install({ postgresql })).rejects.toThrow('Set maintenance=true');
    await install({ postgresql, maintenance: true, replicas: 2 });
    const { replicas, template } = (await cluster.get('/apis/apps/v1/namespaces/ops/deployments/exa')).spec;
    const [own] = template.spec.containers;
    expect([replicas, own.livenessProbe, template.spec.volumes[0], await environmentOf(own)]).toMatchObject([
      1,
      undefined,
      { persistentVolumeClaim: { claimName: 'exa' } },
      { EXA_DATABASE_URL: expect.any(String) },
    ]);
    await expect(install({ postgresql, database: { size: '9Gi' } })).rejects.toThrow(
      'edit the claim data-exa-postgresql-0',
    );
  });

  it('with everything on gives valid settings, and pods that the restricted profile admits', async () => {
    const on = { enabled: true };
    await install({
      ...{
        replicas: 2,
        host: 'exa.example.com',
        postgresql: on,
        openshift: on,
        route: on,
        oauthProxy: on,
        mcp: on,
        serviceMonitor: on,
      },
      rbac: { writes: true, nodeOperations: true, secrets: true },
      credentials: { principals: ['kept'] },
      settings: {
        EXA_TRUST_LEVEL: 3,
        EXA_TURNS_PER_MINUTE: 1_000_000,
        EXA_ADMINS: ['cluster:a', 'cluster:b'],
        EXA_API_NAMESPACES: { kept: ['shop'] },
      },
    });
    const [own, proxy] = await containers();
    const env = await environmentOf(own);
    expect(Object.keys(env).filter((name) => name.startsWith('EXA_') && !(name in settingsSchema.shape))).toEqual([]);
    expect(settingsSchema.parse(env)).toMatchObject({
      EXA_TRUST_LEVEL: 3,
      EXA_TURNS_PER_MINUTE: 1_000_000,
      EXA_ADMINS: ['cluster:a', 'cluster:b'],
      EXA_API_NAMESPACES: { kept: ['shop'], metrics: [] },
      EXA_DATABASE_URL: `postgres://exa:${(await secretOf('exa'))['postgres-password']}@exa-postgresql/exa`,
    });
    expect((await cluster.get('/apis/oauth.openshift.io/v1/oauthclients/exa-ops')).secret).toBe(
      (await environmentOf(proxy)).OAUTH2_PROXY_CLIENT_SECRET,
    );
    await eventually(async () => {
      const { items } = await cluster.get('/api/v1/namespaces/ops/pods');
      expect(items.map(({ spec }) => spec.containers.map(({ name }) => name).join())).toEqual(
        expect.arrayContaining(['exa,oauth-proxy,mcp', 'postgresql']),
      );
    });
  });

  it.each([
    [{ image: '' }, 'Set image'],
    [{ replicas: 2 }, 'cannot share SQLite'],
    [{ ingress: { enabled: true } }, 'Set host'],
    [{ rbac: { write: true } }, "'write' not allowed"],
  ])('refuses the values %j', (values, words) => expect(install(values)).rejects.toThrow(words));
});

it.skipIf(!labHas('shipping'))(
  'has a Compose file that publishes only Exa, on loopback, and wants its secrets',
  async () => {
    const config = (env) =>
      program('docker-compose', ['--file', join(DEPLOY, 'compose.yaml'), 'config', '--format=json'], env);
    await expect(config({})).rejects.toThrow('Put one in deploy/.env');
    const key = 'k'.repeat(32);
    const { services } = JSON.parse(await config({ POSTGRES_PASSWORD: key, EXA_SECRET_KEY: key, EXA_SERVER_KEY: key }));
    expect(Object.values(services).flatMap(({ ports = [] }) => ports)).toMatchObject([
      { host_ip: '127.0.0.1', target: 18_004 },
    ]);
    expect(settingsSchema.strict().parse(services.exa.environment)).toMatchObject({
      EXA_TEMPORAL_HOST: 'temporal:7233',
    });
  },
);

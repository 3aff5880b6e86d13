import { execFile } from 'node:child_process';
import { mkdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { promisify } from 'node:util';
import {
  deployment,
  freePort,
  injectFault,
  installedPrefix,
  labHas,
  namespace,
  startCluster,
  startDaemon,
  startOauthProxy,
  waitFor,
} from '@exaops/lab';
import { settingsSchema } from '@exaops/runtime';
import { afterAll, beforeAll, describe, expect, it, onTestFinished } from 'vitest';
import { KINDS } from '../../../packages/tools-k8s/src/kinds.ts';
import { eventually } from '../../server/test/socket-client.ts';
import { installation } from './exa.ts';
import { startGitHost } from './git-host.ts';

const DEPLOY = fileURLToPath(new URL('../../../deploy/', import.meta.url));
const ACCOUNT = 'system:serviceaccount:ops:exa';
const program = (name, args, env) =>
  promisify(execFile)(join(installedPrefix('shipping'), 'bin', name), args, { env }).then(({ stdout }) => stdout);

const moved = (text, moves) => Object.entries(moves).reduce((all, [from, to]) => all.replaceAll(from, to), text);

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
      ['config.openshift.io', 'Ingress', 'Cluster'],
      ['argoproj.io', 'Application', 'Namespaced'],
    ].map(([group, kind, scope]) => {
      const plural = kind.toLowerCase() + (kind.endsWith('s') ? 'es' : 's');
      const schema = { openAPIV3Schema: { type: 'object', 'x-kubernetes-preserve-unknown-fields': true } };
      const spec = {
        group,
        scope,
        names: { kind, plural },
        versions: [{ name: group === 'argoproj.io' ? 'v1alpha1' : 'v1', served: true, storage: true, schema }],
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

  async function accountKubeconfig() {
    const token = (await cluster.kubectl(['create', 'token', 'exa', '-n', 'ops'])).trim();
    const KUBECONFIG = join(cluster.dir, 'account');
    writeFileSync(KUBECONFIG, readFileSync(cluster.kubeconfig, 'utf8').replace(cluster.tokenOf('admin'), token));
    return KUBECONFIG;
  }

  /** Writes out the Secret or ConfigMap that the Deployment mounts at a path, and gives its folder. */
  async function mounted(container, path) {
    const { name } = container.volumeMounts.find(({ mountPath }) => mountPath === path);
    const { volumes } = (await cluster.get('/apis/apps/v1/namespaces/ops/deployments/exa')).spec.template.spec;
    const { secret, configMap } = volumes.find((volume) => volume.name === name);
    const files = secret
      ? await secretOf(secret.secretName)
      : (await cluster.get(`/api/v1/namespaces/ops/configmaps/${configMap.name}`)).data;
    const folder = join(cluster.dir, name);
    mkdirSync(folder, { recursive: true });
    for (const [file, text] of Object.entries(files)) writeFileSync(join(folder, file), text);
    return folder;
  }

  /**
   * Exa with the Deployment's settings and its ServiceAccount's token. The lab's nodes run no containers, so `moves`
   * says where the pod's paths and addresses are here.
   */
  async function runPod(moves = {}) {
    const KUBECONFIG = await accountKubeconfig();
    const given = Object.entries(await environmentOf((await containers())[0]));
    const env = Object.fromEntries(given.map(([name, value]) => [name, moved(value, moves)]));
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

  it('sees everything with Secrets switched on, and until then names the account that may not', async () => {
    await install({});
    expect(JSON.stringify(await (await runPod()).api('/scan'))).toContain(
      'The ServiceAccount ops/exa may not list secrets',
    );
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

    const openPaths = ['healthz', 'readyz', 'api/cli.*'];
    await install({ host: 'exa.example.com', oauthProxy: { ...oauthProxy, openPaths } });
    const opened = await startOauthProxy({
      args: (await containers())[1].args,
      env: await environmentOf(sidecar),
      upstream: server.url,
      accessToken: cluster.tokenOf('alice'),
    });
    onTestFinished(opened.stop);
    const { EXA_SERVER_KEY: key } = await environmentOf(own);
    const through = ({ url }, EXA_API_KEY) => installation({ EXA_URL: url, EXA_API_KEY }).run('k8s list pods -n other');
    expect((await through(proxy, key)).stderr).toContain('oauthProxy.openPaths');
    expect((await through(opened, 'x'.repeat(32))).stderr).toContain('does not know the key');
    expect((await through(opened, key)).stdout).toContain('shop');
  });

  /** The sidecar's own program, with the chart's arguments and file, and Exa beside it. */
  async function runWithMcp(values) {
    await install(values);
    const [, sidecar] = await containers();
    const moves = { '/etc/mcp': await mounted(sidecar, '/etc/mcp'), 8081: await freePort() };
    const daemon = startDaemon(
      process.execPath,
      [
        join(installedPrefix('kubernetes-mcp'), 'bin/kubernetes-mcp-server'),
        ...sidecar.args.map((arg) => moved(arg, moves)),
      ],
      { folder: cluster.dir, env: { KUBECONFIG: await accountKubeconfig() } },
    );
    onTestFinished(daemon.stop);
    await waitFor('the sidecar', () => fetch(`http://127.0.0.1:${moves[8081]}/healthz`), { signal: daemon.ended });
    const pod = await runPod({ ':8081/': `:${moves[8081]}/` });
    const read = (tool, input) => pod.api('/mcp/read', { server: 'openshift', tool, arguments: input });
    return { ...pod, read, tools: (await pod.api('/mcp/tools')).tools };
  }
  const ownSecret = { apiVersion: 'v1', kind: 'Secret', namespace: 'ops', name: 'exa' };

  describe.skipIf(!labHas('kubernetes-mcp'))('with the MCP sidecar', () => {
    const upstream = ['config', 'core', 'helm', 'kcp', 'kiali', 'kubevirt', 'netobserv', 'tekton'];
    const needingYes = (tools) => tools.flatMap(({ tool, readOnly }) => (readOnly ? [] : tool));

    it('sorts each of its tools into a toolset that can be switched, and asks only for what is no plain read', async () => {
      const config = '[toolset_configs.kiali]\nurl = "http://127.0.0.1:2"';
      const pod = await runWithMcp({
        mcp: { enabled: true, toolsets: upstream, config },
        rbac: { writes: true, secrets: true },
      });
      expect([...new Set(pod.tools.map(({ toolset }) => toolset))].sort()).toEqual(upstream);
      expect(needingYes(pod.tools).sort().join(' ')).toBe(
        [
          'configuration_view helm_install helm_uninstall kiali_get_logs kiali_manage_istio_config nodes_log',
          'pods_delete pods_exec pods_log pods_run resources_create_or_update resources_delete resources_get',
          'resources_list resources_scale tekton_pipeline_start tekton_pipelinerun_lifecycle tekton_pipelinerun_logs',
          'tekton_task_start tekton_taskrun_logs tekton_taskrun_restart vm_clone vm_create vm_create_from_template',
          'vm_lifecycle vm_troubleshoot',
        ].join(' '),
      );
      const other = { namespace: 'other' };
      expect((await pod.read('pods_list_in_namespace', other)).text).toContain('shop');
      await pod.api('/mcp/servers/openshift/disable', { toolset: 'core' });
      expect((await pod.read('pods_list_in_namespace', other)).error.message).toContain(
        'toolset core of openshift is switched',
      );
      expect((await pod.api('/mcp/tools')).tools.filter(({ enabled }) => !enabled)).toHaveLength(
        pod.tools.filter(({ toolset }) => toolset === 'core').length,
      );
    });

    it('keeps it from the Secrets that the account may read, or else asks before it gets an object', async () => {
      const rbac = { secrets: true };
      const kept = await runWithMcp({ mcp: { enabled: true }, rbac });
      expect(needingYes(kept.tools)).toEqual(['nodes_log', 'pods_log']);
      expect((await kept.read('resources_get', ownSecret)).error.message).toContain('resource not allowed');

      const withHelm = await runWithMcp({ mcp: { enabled: true, toolsets: ['core', 'helm'] }, rbac });
      expect((await withHelm.read('helm_list', { namespace: 'ops' })).text).toContain('chart: exa');
      expect(needingYes(withHelm.tools)).toEqual(['nodes_log', 'pods_log', 'resources_get', 'resources_list']);
    });
  });

  it("knows the toolsets of OpenShift's MCP image, whole or in parts", async () => {
    const toolsets = ['netedge', 'observability/logs', 'observability/metrics', 'openshift', 'ossm', 'unheard-of'];
    await install({ mcp: { enabled: true, image: 'registry.example.com/openshift-mcp-server:1', toolsets } });
    const { openshift } = settingsSchema.parse(await environmentOf((await containers())[0])).EXA_MCP_SERVERS;
    expect(Object.keys(openshift.toolsets)).toEqual(['netedge', 'observability', 'openshift', 'ossm']);
    const patterns = Object.values(openshift.toolsets).flat();
    const isSorted = (tool) => patterns.some((pattern) => RegExp(`^${pattern.replace('*', '.*')}$`).test(tool));
    expect(openshift.readOnly.filter((tool) => tool.includes('*') || !isSorted(tool))).toEqual([]);
    expect(openshift.readOnly.filter((tool) => /exec_|router|probe|istio_config/.test(tool))).toEqual([
      'ossm_manage_istio_config_read',
    ]);
  });

  it("pushes a branch with the Secret's Git credentials, which no other host is given", async () => {
    const till = deployment({ namespace: 'other', name: 'till' });
    const files = {
      'apps/till.yaml': 'apiVersion: apps/v1\nkind: Deployment\nmetadata: {name: till}\nspec: {replicas: 2}\n',
    };
    const host = await startGitHost(join(cluster.dir, 'git-host'), { files, password: 'sesame-0123' });
    onTestFinished(host.stop);
    const [known, stranger] = host.origins;
    const syncFrom = (repoURL) =>
      cluster.apply([
        {
          apiVersion: 'argoproj.io/v1alpha1',
          kind: 'Application',
          metadata: { name: 'till', namespace: 'other' },
          spec: { source: { repoURL, path: 'apps' } },
          status: { resources: [{ kind: 'Deployment', namespace: 'other', name: 'till' }] },
        },
      ]);
    const stringData = {
      credentials: `${known.replace('//', '//exa:sesame-0123@')}\n`,
      config: `[http]\nsslCAInfo = ${host.caFile}\n[url "${known}/"]\ninsteadOf = git@git.example.com:\n`,
    };
    await cluster.apply([
      till,
      { apiVersion: 'v1', kind: 'Secret', metadata: { name: 'git', namespace: 'ops' }, stringData },
    ]);
    await install({ git: { existingSecret: 'git' } });
    const folder = await mounted((await containers())[0], '/etc/exa/git');
    const pod = await runPod({ '/etc/exa/git': folder });
    const propose = () =>
      pod.api('/k8s/git-patch', { resource: 'deployment/till', namespace: 'other', patch: 'spec: {replicas: 3}' });
    const { mtimeMs } = statSync(folder);

    await syncFrom(`${stranger}/shop.git`);
    expect((await propose()).error.message).toContain('could not read Username');
    expect(host.signedInAt).toEqual(new Set());

    await syncFrom('git@git.example.com:shop.git');
    const { action } = await pod.api(`/actions/${(await propose()).action.id}/approve`, {});
    expect([action.status, host.signedInAt]).toEqual(['verified', new Set([known])]);
    const branch = (await host.git('branch', '--list', 'exa/*')).trim();
    expect(await host.git('show', `${branch}:apps/till.yaml`)).toContain('replicas: 3');
    // In the pod, neither the Secret nor the root can be written.
    expect(statSync(folder).mtimeMs).toBe(mtimeMs);
  });

  it.skipIf(!labHas('temporal'))(
    "runs a plan on the chart's Temporal, and keeps it through that one's death",
    async () => {
      await Promise.all([
        install({ temporal: { enabled: true }, rbac: { writes: true }, networkPolicy: { enabled: false } }),
        injectFault(cluster, { fault: 'bad-image', namespace: 'shop', name: 'cart' }),
      ]);
      const get = (group, plural, name = 'exa-temporal') =>
        cluster.get(`/${group}/v1/namespaces/ops/${plural}/${name}`);
      const {
        template,
        volumeClaimTemplates: [claim],
      } = (await get('apis/apps', 'statefulsets')).spec;
      const own = (await get('apis/apps', 'deployments', 'exa')).spec.selector;
      const { labels } = template.metadata;
      expect((await get('api', 'services')).spec).toMatchObject({ selector: labels, ports: [{ targetPort: 7233 }] });
      expect((await get('apis/networking.k8s.io', 'networkpolicies')).spec).toMatchObject({
        podSelector: { matchLabels: labels },
        ingress: [{ ports: [{ port: 7233 }], from: [{ podSelector: own }] }],
      });

      const [container] = template.spec.containers;
      const volume = container.volumeMounts.find(({ name }) => name === claim.metadata.name).mountPath;
      const [folder, port] = [join(cluster.dir, 'temporal'), await freePort()];
      mkdirSync(folder);
      const here = (words) =>
        words.map((word) => moved(word, { '0.0.0.0': '127.0.0.1', 7233: port, [volume]: folder }));
      const binary = join(installedPrefix('temporal'), 'bin/temporal');
      const env = { ...(await environmentOf(container)), HOME: folder };
      const temporal = (words) => promisify(execFile)(binary, here(words), { env });
      async function start() {
        const daemon = startDaemon(binary, here(container.args), { folder, env });
        onTestFinished(daemon.stop);
        const probe = () => temporal(container.readinessProbe.exec.command.slice(1));
        await waitFor('Temporal to be ready', probe, { signal: daemon.ended });
        return daemon;
      }
      const first = await start();
      const pod = await runPod({ 'exa-temporal:7233': `127.0.0.1:${port}` });
      const { run } = await pod.api('/workflow-runs', { subject: 'deployment/cart', namespace: 'shop', model: false });
      expect(run).toMatchObject({ runner: 'temporal', status: 'awaiting_approval' });
      const execution = async () => {
        const { stdout } = await temporal([
          'workflow',
          'describe',
          '-w',
          run.id,
          '--address=127.0.0.1:7233',
          '-o',
          'json',
        ]);
        return JSON.parse(stdout).workflowExecutionInfo.execution;
      };
      const before = await execution();
      await first.stop();
      await start();
      expect(await execution()).toEqual(before);
      await pod.api(`/actions/${run.phases.find(({ action }) => action).action.id}/approve`, {});
      await eventually(async () =>
        expect((await pod.api(`/workflow-runs/${run.id}/follow`, {})).run?.status).toBe('complete'),
      );
      await expect(install({ temporal: { enabled: true, size: '9Gi' } })).rejects.toThrow('claim data-exa-temporal-0');
    },
  );

  it("gives a Route a name in OpenShift's domain, and says when there is no model", async () => {
    const on = { enabled: true };
    const values = { openshift: on, route: on, oauthProxy: on };
    await expect(install(values)).rejects.toThrow('Set host');
    const spec = { domain: 'apps.example.com' };
    await cluster.apply([
      { apiVersion: 'config.openshift.io/v1', kind: 'Ingress', metadata: { name: 'cluster' }, spec },
    ]);
    const host = 'exa-ops.apps.example.com';
    expect(await install(values)).toMatch(RegExp(`Exa is at https://${host}\n.*No model is configured`, 's'));
    const [own, proxy] = await containers();
    expect([
      (await cluster.get('/apis/route.openshift.io/v1/namespaces/ops/routes/exa')).spec.host,
      (await environmentOf(own)).EXA_PUBLIC_HOST,
      (await cluster.get('/apis/oauth.openshift.io/v1/oauthclients/exa-ops')).redirectURIs,
      proxy.args,
    ]).toEqual([
      host,
      host,
      [`https://${host}/oauth/callback`],
      expect.arrayContaining([`--redirect-url=https://${host}/oauth/callback`]),
    ]);

    await cluster.kubectl(['create', 'secret', 'generic', 'model', '-n', 'ops', '--from-literal=ANTHROPIC_API_KEY=k']);
    const notes = [];
    for (const given of [
      { secretSettings: ['exa'] },
      { secretSettings: ['model'] },
      { settings: { OLLAMA_HOST: 'ollama' } },
    ])
      notes.push((await install(given)).includes('No model'));
    expect(notes).toEqual([true, false, false]);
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
    // Helm forgets the values of an upgrade that timed out, and an uninstall forgets them all.
    await expect(install()).rejects.toThrow('last given the database postgresql, and these values name sqlite');
    await expect(install({ database: { existingSecret: 'mine' } })).rejects.toThrow('these values name existingSecret');
    await expect(install({ postgresql, settings: { EXA_DATABASE_URL: 'postgres://db/exa' } })).rejects.toThrow(
      'database.existingSecret',
    );
    const { metadata } = await cluster.get('/api/v1/namespaces/ops/configmaps/exa-database');
    expect(metadata.annotations['helm.sh/resource-policy']).toBe('keep');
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
        temporal: on,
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
        expect.arrayContaining(['exa,oauth-proxy,mcp', 'postgresql', 'temporal']),
      );
    });
  });

  it.each([
    [{ image: '' }, 'Set image'],
    [{ replicas: 2 }, 'cannot share SQLite'],
    [{ ingress: { enabled: true } }, 'Set host'],
    [{ mcp: { enabled: true, toolsets: ['core', 'ossm'] } }, 'has no toolset ossm'],
    [{ mcp: { enabled: true, toolsets: ['helm'] } }, 'needs rbac.secrets'],
    [{ temporal: { enabled: true }, settings: { EXA_TEMPORAL_HOST: 'other:7233' } }, 'and not both'],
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

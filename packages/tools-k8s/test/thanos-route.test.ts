import { once } from 'node:events';
import { createServer, request } from 'node:http';
import { createServer as createTlsServer } from 'node:https';
import { connect } from 'node:net';
import { createAuthority, labHas, objects, startPrometheus } from '@exaops/lab';
import { afterAll, beforeAll, beforeEach, describe, expect, it } from 'vitest';
import { KINDS } from '../src/kinds.ts';
import { fileWith, folderWith, kubeconfigWith, openExa } from './open-exa.ts';
import { clusterWith, serviceFor } from './reads/support.ts';

const { object } = objects;
const HOST = 'thanos-querier-openshift-monitoring.apps.lab.test';
const INGRESS_CONFIG = { apiVersion: 'config.openshift.io/v1', kind: 'Ingress', plural: 'ingresses' };

const route = (host, status = 'True', admitted = host) =>
  object('route.openshift.io/v1', 'Route', 'openshift-monitoring', 'thanos-querier', {
    spec: { host },
    status: { ingress: [{ host: admitted, conditions: [{ type: 'Admitted', status }] }] },
  });
const routerCa = (ca) =>
  object('v1', 'ConfigMap', 'openshift-config-managed', 'default-ingress-cert', { data: { 'ca-bundle.crt': ca } });

describe.skipIf(!labHas('kubernetes') || !labHas('prometheus'))("OpenShift's Thanos", () => {
  let cluster;
  let prometheus;
  let authority;
  let servers;
  let allowed;
  /** The credentials that reached the router. */
  let sent;

  const put = (each) =>
    cluster.apply([{ ...each, metadata: { name: each.metadata.name, namespace: each.metadata.namespace } }]);

  beforeAll(async () => {
    authority = await createAuthority(await folderWith());
    const domains = object(INGRESS_CONFIG.apiVersion, 'Ingress', undefined, 'cluster', {
      spec: { domain: 'apps.lab.test' },
    });
    const homes = ['openshift-monitoring', 'openshift-config-managed'].map(objects.namespace);
    [cluster, prometheus] = await Promise.all([
      clusterWith(homes, [KINDS.Route, INGRESS_CONFIG]),
      startPrometheus({ series: [{ metric: 'answer', labels: {}, value: 42, hours: 1 }] }),
    ]);
    await put(domains);
    const router = createTlsServer(await authority.issueServing(HOST), ({ url, headers }, outgoing) => {
      sent.add(headers.authorization);
      if (headers.authorization !== `Bearer ${allowed}`) return outgoing.writeHead(403).end('Forbidden');
      request(prometheus.url + url, (reply) => reply.pipe(outgoing.writeHead(reply.statusCode, reply.headers))).end();
    });
    // A Route has no port, so the kubeconfig's proxy leads every name to this machine.
    const proxy = createServer().on('connect', ({ url }, client) => {
      const { host, port } = new URL(cluster.url);
      const upstream = connect(url === host ? Number(port) : router.address().port, '127.0.0.1', () => {
        client.write('HTTP/1.1 200 OK\r\n\r\n');
        client.pipe(upstream).pipe(client);
      });
      client.on('error', () => upstream.destroy());
      upstream.on('error', () => client.destroy());
    });
    servers = { router, proxy };
    for (const server of [router, proxy]) await once(server.listen(0, '127.0.0.1'), 'listening');
  });
  beforeEach(async () => {
    sent = new Set();
    allowed = cluster.tokenOf('admin');
    await put(route(HOST));
    await put(routerCa(authority.ca));
  });
  afterAll(() =>
    Promise.all([cluster?.stop(), prometheus?.stop(), ...Object.values(servers ?? {}).map((each) => each.close())]),
  );

  async function open({ server, user } = {}) {
    const proxied = { ...server, 'proxy-url': `http://127.0.0.1:${servers.proxy.address().port}` };
    return openExa({ kubeconfig: await fileWith(kubeconfigWith(cluster, { server: proxied, user })) });
  }
  const query = { query: 'answer' };
  const failureOf = async (parts) => (await (await open(parts)).run('fleet_metrics_query', query)).results[0].error;

  it("is found by its Route, and read with the cluster's token and the router's CA", async () => {
    const exa = await open();
    expect(await exa.text('fleet_metrics_query', query)).toContain('42');
    expect(await exa.kubernetes.metrics.label()).toBe(`https://${HOST}`);
  });

  it('names the role that a refused user lacks', async () => {
    allowed = 'another';
    expect(await failureOf()).toMatchObject({
      code: 'forbidden',
      remedy: expect.stringContaining('cluster-monitoring-view'),
    });
  });

  it.each([
    ["outside the cluster's domain", route('thanos.evilapps.lab.test')],
    ['that hides another host', route('other.test/.apps.lab.test')],
    ['that the router has not admitted', route(HOST, 'False')],
    ['that was admitted under another host', route(HOST, 'True', 'old.apps.lab.test')],
  ])('is sent no token by a Route %s', async (_what, other) => {
    await put(other);
    expect((await failureOf()).code).toBe('not_configured');
    expect([...sent]).toEqual([]);
  });

  it('is sent no token under a certificate that nobody vouches for, whatever the kubeconfig skips', async () => {
    await put(routerCa(''));
    const server = { 'certificate-authority': null, 'insecure-skip-tls-verify': true };
    expect((await failureOf({ server })).remedy).toContain('default-ingress-cert');
    expect([...sent]).toEqual([]);
  });

  it("is not read with an impersonator's rights", async () => {
    const user = { token: cluster.tokenOf('admin'), as: 'bob', 'as-groups': ['system:masters'] };
    expect((await failureOf({ user })).code).toBe('not_configured');
    expect([...sent]).toEqual([]);
  });

  it('gives way to a Prometheus that answers, when it refuses', async () => {
    allowed = 'another';
    await cluster.load([objects.namespace('monitoring'), ...serviceFor(prometheus.url)]);
    await cluster.waitFor('its Service', async () =>
      (await (await open()).kubernetes.metrics.label()).startsWith('service/'),
    );
  });
});

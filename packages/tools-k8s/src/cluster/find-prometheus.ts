import { deadlineIn, ExaError } from '@exaops/core';
import type { Endpoint } from '@exaops/tools-metrics';
import { KINDS } from '../kinds.ts';
import { orNothing } from '../locate.ts';
import type { KubeObject, ObjectOf } from '../objects.ts';
import { listAll } from '../source.ts';
import type { Cluster } from './cluster.ts';
import { pathOf } from './discovery.ts';
import { thanosRoute } from './thanos-route.ts';

/** What the operator, the common charts and Thanos call the Service that answers queries. */
const NAME = /(^|-)(prometheus(-k8s|-operated|-server)?|thanos-quer(y|ier))$/;
const PORT = /^(https?-)?web$|^https?$/;
const MAX_TRIES = 4;
const PROBE_MS = 3000;

/** Anyone may name a Service in their own namespace, so the usual places come first. */
function rankOf({ metadata: { namespace = '', name } }: KubeObject): number {
  return (
    (/monitoring|prometheus|observability|^kube-system$/.test(namespace) ? 0 : 4) +
    (name.includes('thanos') ? 0 : name.endsWith('operated') ? 2 : 1)
  );
}

function endpointOf(cluster: Cluster, { metadata: { namespace, name }, spec }: ObjectOf['Service']): Endpoint {
  const ports = spec?.ports ?? [];
  const port = ports.find((each) => PORT.test(each.name ?? '')) ?? ports.find((each) => each.port === 9090) ?? ports[0];
  const isTls = port?.name?.startsWith('https') || port?.port === 443 || namespace === 'openshift-monitoring';
  const proxy = `${pathOf(KINDS.Service, namespace)}/${isTls ? 'https:' : ''}${name}:${port?.name ?? port?.port}/proxy`;
  return {
    label: `service/${name} in ${namespace}`,
    request: (request) => cluster.api.reply({ ...request, path: proxy + request.path }),
  };
}

/** A Prometheus inside the cluster, reached by OpenShift's Route or else through the API server's proxy. */
export async function findPrometheus(cluster: Cluster, signal: AbortSignal): Promise<Endpoint | undefined> {
  const route = await thanosRoute(cluster, signal);
  if (route) return route;
  const named = (await listAll(cluster, KINDS.Service, { metadataOnly: true, pageSize: 5000, signal }).catch(orNothing))
    .filter(({ metadata: { name, labels } }) => NAME.test(name) || labels?.['self-monitor'] === 'true')
    .sort((a, b) => rankOf(a) - rankOf(b));
  const problems: string[] = [];
  for (const { metadata } of named.slice(0, MAX_TRIES)) {
    const service = await cluster.get(
      { kind: KINDS.Service, namespace: metadata.namespace, name: metadata.name },
      signal,
    );
    if (!service) continue;
    const endpoint = endpointOf(cluster, service as ObjectOf['Service']);
    const probe = {
      path: '/api/v1/query',
      query: { query: '1' },
      signal: AbortSignal.any([signal, deadlineIn(PROBE_MS)]),
    };
    const reply = await endpoint.request(probe).catch(() => signal.throwIfAborted());
    if (reply?.status === 200 && reply.text.includes('"resultType"')) return endpoint;
    problems.push(`${endpoint.label} ${reply ? `answered ${reply.status}` : 'did not answer'}`);
  }
  if (problems.length === 0) return undefined;
  throw new ExaError({
    code: 'unavailable',
    message: `No Prometheus in the cluster answers through the API server's proxy: ${problems[0]}.`,
    remedy:
      'Ask for the right to get services/proxy there, or set PROMETHEUS_URL. On OpenShift, ask for the role cluster-reader, which shows the thanos-querier Route.',
  });
}

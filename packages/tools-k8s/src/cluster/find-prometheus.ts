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

/** What is wrong with it, or nothing if it answers a query. */
async function problemOf(
  endpoint: Endpoint,
  signal: AbortSignal,
): Promise<{ text: string; cause?: unknown } | undefined> {
  const probe = {
    path: '/api/v1/query',
    query: { query: '1' },
    signal: AbortSignal.any([signal, deadlineIn(PROBE_MS)]),
  };
  try {
    const { status, text } = await endpoint.request(probe);
    return status === 200 && text.includes('"resultType"')
      ? undefined
      : { text: `${endpoint.label} answered ${status}` };
  } catch (cause) {
    signal.throwIfAborted();
    return { text: `${endpoint.label} did not answer`, cause };
  }
}

/** A Prometheus inside the cluster, reached by OpenShift's Route or else through the API server's proxy. */
export async function findPrometheus(cluster: Cluster, signal: AbortSignal): Promise<Endpoint | undefined> {
  const route = await thanosRoute(cluster, signal);
  const ofRoute = route && (await problemOf(route, signal));
  if (route && !ofRoute) return route;
  await route?.close();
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
    const problem = await problemOf(endpoint, signal);
    if (!problem) return endpoint;
    problems.push(problem.text);
  }
  // The Route is the way that is meant to work, so its error says the most.
  if (ofRoute && ExaError.isInstance(ofRoute.cause)) throw ofRoute.cause;
  if (ofRoute) {
    const remedy = "Check OpenShift's monitoring and that its Routes can be reached, or set PROMETHEUS_URL.";
    throw new ExaError({ code: 'unavailable', message: `Thanos at ${ofRoute.text}.`, remedy });
  }
  if (problems.length === 0) return undefined;
  throw new ExaError({
    code: 'unavailable',
    message: `No Prometheus in the cluster answers through the API server's proxy: ${problems[0]}.`,
    remedy:
      'Ask for the right to get services/proxy there, or set PROMETHEUS_URL. On OpenShift, ask for the role cluster-reader, which shows the thanos-querier Route.',
  });
}

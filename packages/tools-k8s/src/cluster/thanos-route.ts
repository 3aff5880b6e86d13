import { addAbortListener } from 'node:events';
import { rootCertificates } from 'node:tls';
import { ExaError } from '@exaops/core';
import type { Endpoint } from '@exaops/tools-metrics';
import { KINDS, type KindInfo } from '../kinds.ts';
import { orNothing } from '../locate.ts';
import type { KubeObject, ObjectOf } from '../objects.ts';
import type { Address } from '../source.ts';
import { createApiClient } from './api-client.ts';
import type { Cluster } from './cluster.ts';

const INGRESS_CONFIG: KindInfo = { ...KINDS.ClusterVersion, kind: 'Ingress', plural: 'ingresses' };
const ROUTE: Address = { kind: KINDS.Route, namespace: 'openshift-monitoring', name: 'thanos-querier' };
const DOMAINS: Address = { kind: INGRESS_CONFIG, namespace: undefined, name: 'cluster' };
const ROUTER_CA: Address = {
  kind: KINDS.ConfigMap,
  namespace: 'openshift-config-managed',
  name: 'default-ingress-cert',
};

const NAME_IT = 'set PROMETHEUS_URL and EXA_PROMETHEUS_TOKEN';
const HOST = /^[a-z0-9.-]+$/;

type IngressConfig = KubeObject & { spec?: { domain?: string; appsDomain?: string } };

/** A token goes there, so the router must have given the host to this Route, under a domain that only an admin can set. */
function trustedHost({ spec, status }: ObjectOf['Route'], config: IngressConfig | undefined): string | undefined {
  const host = spec?.host ?? '';
  const isAdmitted = status?.ingress?.some(
    ({ host: given, conditions }) =>
      given === host && conditions?.some((each) => each.type === 'Admitted' && each.status === 'True'),
  );
  const isOurs = [config?.spec?.domain, config?.spec?.appsDomain].some(
    (domain) => domain && host.endsWith(`.${domain}`),
  );
  return isAdmitted && isOurs && HOST.test(host) ? host : undefined;
}

/**
 * OpenShift's Thanos, which asks for the cluster's own token, and the API server's proxy passes on none. Nothing on
 * another cluster, or for a user who may not read where it is. It is closed when the signal aborts.
 */
export async function thanosRoute(
  cluster: Cluster,
  signal: AbortSignal,
): Promise<(Endpoint & { close(): Promise<void> }) | undefined> {
  const { connection } = cluster;
  // Thanos would answer with the rights of the impersonator.
  if (connection.headers?.['impersonate-user']) return undefined;
  const read = (address: Address): Promise<KubeObject | undefined> =>
    cluster.get(address, signal).catch((error) => orNothing(error)[0]);
  const route = await read(ROUTE);
  if (!route) return undefined;
  const [config, routerCa] = await Promise.all([read(DOMAINS), read(ROUTER_CA)]);
  const host = trustedHost(route as ObjectOf['Route'], config as IngressConfig | undefined);
  if (!host) return undefined;

  const label = `https://${host}`;
  const bundle = (routerCa as { data?: Record<string, string> } | undefined)?.data?.['ca-bundle.crt'];
  const api = createApiClient(
    {
      ...connection,
      server: label,
      tls: { ca: [bundle, connection.tls.ca, ...rootCertificates].filter(Boolean).join('\n') },
      async credential(closing) {
        const { authorization, expiresAt } = await connection.credential(closing);
        if (authorization?.startsWith('Bearer ')) return { authorization, expiresAt };
        throw new ExaError({
          code: 'unauthorized',
          message: `Thanos at ${label} asks for a token, and ${connection.user} signs in with none.`,
          remedy: `Sign in with oc login, or ${NAME_IT}.`,
        });
      },
    },
    {
      service: 'Thanos',
      remedies: {
        unreachable: `Check that the cluster's routes can be reached from here, or ${NAME_IT}.`,
        untrusted: `Ask for the right to get configmap/${ROUTER_CA.name} in ${ROUTER_CA.namespace}, or ${NAME_IT}, with EXA_PROMETHEUS_CA_FILE.`,
      },
    },
  );
  const listener = addAbortListener(signal, () => void api.close());
  return {
    label,
    close() {
      listener[Symbol.dispose]();
      return api.close();
    },
    async request(request) {
      const reply = await api.reply(request);
      if (reply.status !== 401 && reply.status !== 403) return reply;
      throw new ExaError({
        code: 'forbidden',
        message: `Thanos at ${label} does not let ${connection.user} read metrics (HTTP ${reply.status}).`,
        remedy: 'Ask for the cluster role cluster-monitoring-view.',
      });
    },
  };
}

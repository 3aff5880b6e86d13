import { ExaError, type MayRead } from '@exaops/core';
import type { ObjectiveStore } from '@exaops/tools-metrics';
import pLimit from 'p-limit';
import { type ApiClient, ApiError, createApiClient } from '../cluster/api-client.ts';
import { groupOf, KINDS, type KindInfo } from '../kinds.ts';
import { createKubernetes, type Kubernetes } from '../kubernetes.ts';
import { namesOf, orNothing } from '../locate.ts';
import type { KubeObject } from '../objects.ts';
import type { Connection } from './connection.ts';
import { type User, userOf } from './user-of.ts';

/** Whom the cluster takes a token for. */
export interface TokenHolder extends User {
  /** Whether they may list every kind in every namespace. */
  readsAll: boolean;
}

const REVIEWS_AT_ONCE = 16;
const MOST_NAMESPACES_TRIED = 500;

/** Built up from the way to the cluster, so that no credential or impersonation of Exa's own can come along. */
async function connectionOf(own: Kubernetes, token: string): Promise<Connection> {
  const { name, server, tls, proxyUrl } = (await own.cluster()).connection;
  const credential = { authorization: `Bearer ${token}` };
  return {
    name,
    server,
    tls,
    proxyUrl,
    namespace: 'default',
    user: 'your sign-in',
    credential: async () => credential,
  };
}

async function allows(api: ApiClient, attributes: Record<string, string | undefined>): Promise<boolean> {
  const spec = { resourceAttributes: { verb: 'list', ...attributes } };
  const { status } = await api.json<{ status: { allowed: boolean } }>({
    method: 'POST',
    path: '/apis/authorization.k8s.io/v1/selfsubjectaccessreviews',
    headers: { 'content-type': 'application/json' },
    body: JSON.stringify({ apiVersion: 'authorization.k8s.io/v1', kind: 'SelfSubjectAccessReview', spec }),
  });
  return status.allowed === true;
}

/** Asks the cluster. Nobody holds a token that it rejects, or takes for anonymous. */
export async function holderOf(own: Kubernetes, token: string): Promise<TokenHolder | undefined> {
  const api = createApiClient(await connectionOf(own, token));
  try {
    const user = await userOf(api);
    if (!user || user.name === 'system:anonymous' || user.groups.includes('system:unauthenticated')) return undefined;
    return { ...user, readsAll: await allows(api, { group: '*', resource: '*' }) };
  } catch (error) {
    if (error instanceof ApiError && (error.status === 401 || error.status === 403)) return undefined;
    throw error;
  } finally {
    await api.close();
  }
}

/** Exa's own account may name the namespaces, since only one that the holder may read is ever given out. */
async function candidatesFor(own: Kubernetes, api: ApiClient, { name }: TokenHolder): Promise<string[]> {
  const projects = await api
    .json<{ items: KubeObject[] }>({ path: '/apis/project.openshift.io/v1/projects' })
    .then(({ items }) => items, orNothing);
  const listed = projects.length > 0 ? projects : await namesOf(await own.source(), KINDS.Namespace, {});
  const ofAccount = /^system:serviceaccount:([^:]+):/.exec(name)?.slice(1) ?? [];
  return [...ofAccount, ...listed.map(({ metadata }) => metadata.name)].slice(0, MOST_NAMESPACES_TRIED);
}

/** A token has no context to name a namespace, so it is the first whose pods its holder may list. */
async function homeOf(own: Kubernetes, connection: Connection, holder: TokenHolder): Promise<string> {
  const api = createApiClient(connection);
  try {
    if (await allows(api, { resource: 'pods' })) return connection.namespace;
    const candidates = await candidatesFor(own, api, holder);
    while (candidates.length > 0) {
      const batch = candidates.splice(0, REVIEWS_AT_ONCE);
      const verdicts = await Promise.all(batch.map((namespace) => allows(api, { resource: 'pods', namespace })));
      const home = batch[verdicts.indexOf(true)];
      if (home) return home;
    }
    return connection.namespace;
  } finally {
    await api.close();
  }
}

/** The same cluster and Prometheus, with a token as the only credential, and with a cache of its own. */
export async function asTokenHolder(
  own: Kubernetes,
  token: string,
  holder: TokenHolder,
  objectives: ObjectiveStore | undefined,
): Promise<Kubernetes> {
  const { prometheus: { url, caFile } = {}, kubeconfig: _files, inCluster: _account, ...options } = own.options;
  const bare = await connectionOf(own, token);
  const connection = { ...bare, namespace: await homeOf(own, bare, holder) };
  return createKubernetes({
    ...options,
    connect: async () => connection,
    prometheus: { url, caFile, objectives, caller: { token, readsAll: holder.readsAll } },
  });
}

/** Asks the cluster at each call what the user of a connection may list. `Pod/log` is a subresource, which is got. */
export function reviewerOf(kubernetes: Kubernetes): MayRead {
  const limit = pLimit(REVIEWS_AT_ONCE);
  const kinds = new Map<string, KindInfo | undefined>();
  const unknown = (error: unknown): undefined => {
    if (!ExaError.isInstance(error) || !['not_found', 'invalid_input'].includes(error.code)) throw error;
  };
  return ({ kind: typed, namespace }) =>
    limit(async () => {
      const cluster = await kubernetes.cluster();
      const [name = '', subresource] = typed.split('/');
      if (!kinds.has(name) && name !== '*') kinds.set(name, await cluster.kindOf(name).catch(unknown));
      const kind = kinds.get(name);
      // No right covers what the cluster does not know, such as a model.
      if (!kind) return false;
      return allows(cluster.api, {
        ...(subresource && { verb: 'get', subresource }),
        group: groupOf(kind.apiVersion),
        resource: kind.plural,
        namespace: kind.namespaced ? namespace : undefined,
      });
    });
}

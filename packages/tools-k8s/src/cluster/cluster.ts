import { once } from '@exaops/core';
import { credentialsIn } from '@exaops/safety';
import { type Connection, targetOf } from '../access/connection.ts';
import { admit } from '../admit.ts';
import { KINDS, matchKind, requireKind } from '../kinds.ts';
import type { KubeObject } from '../objects.ts';
import type { Address, Source } from '../source.ts';
import { type ApiClient, ApiError, createApiClient, notAnApiServer } from './api-client.ts';
import { createServedKinds, discoverKinds, pathOf } from './discovery.ts';
import { asMetadata, createLists, type Lists } from './lists.ts';
import { sharedLists } from './shared-lists.ts';

const MAX_LOG_BYTES = 2_000_000;

/** A source that is live, and so can be changed. */
export interface Cluster extends Source, Lists {
  readonly connection: Connection;
  /** For writes, and for the paths that are not those of objects. */
  readonly api: ApiClient;
  /** The user, as the cluster knows them. */
  identity(): Promise<string>;
  version(signal?: AbortSignal): Promise<string>;
  close(): Promise<void>;
}

export function openCluster(connection: Connection, { readsSecrets }: { readsSecrets: boolean }): Cluster {
  const api = createApiClient(connection);
  const target = targetOf(connection);
  const served = createServedKinds(api);
  const lists = createLists(api, connection, { served, readsSecrets });

  /** An object as the server has it, a Secret's values included. */
  async function read({ kind, namespace, name }: Address, signal?: AbortSignal): Promise<KubeObject | undefined> {
    const actual = await served(kind);
    if (!actual) return undefined;
    const headers = kind.kind === 'Secret' && !readsSecrets ? asMetadata('') : {};
    try {
      const object = await api.json<KubeObject | null>({ path: pathOf(actual, namespace, name), headers, signal });
      if (!object?.metadata) throw notAnApiServer(connection);
      return object;
    } catch (error) {
      // A 404 from a proxy or a mistyped server says nothing about the object.
      if (error instanceof ApiError && error.status === 404 && error.isFromApiServer) return undefined;
      throw error;
    }
  }

  return {
    connection,
    api,
    target,
    namespace: connection.namespace,
    unread: [],
    now: api.now,
    close: api.close,

    kindOf: async (typed, signal) => {
      const known = matchKind(typed);
      if (known) return known;
      const kinds = await discoverKinds(api, signal);
      if (kinds.length === 0) throw notAnApiServer(connection);
      return requireKind(typed, kinds, target.label);
    },

    ...lists,
    list: sharedLists(async function* (kind, options) {
      for await (const { objects } of lists.pages(kind, options)) yield objects;
    }),

    async get(address, signal) {
      const object = await read(address, signal);
      return object && admit(object, object.kind === address.kind.kind ? object : address.kind);
    },

    async secretValues(address, signal) {
      if (!readsSecrets) return [];
      try {
        return credentialsIn(await read({ ...address, kind: KINDS.Secret }, signal));
      } catch (error) {
        if (error instanceof ApiError && error.status === 403) return [];
        throw error;
      }
    },

    async logs({ namespace, pod, container, previous, tailLines, sinceTime, timestamps, signal }) {
      const query = { container, previous, tailLines, sinceTime, timestamps, limitBytes: MAX_LOG_BYTES };
      const text = await api.text({
        path: `${pathOf(KINDS.Pod, namespace, pod)}/log`,
        query,
        headers: { accept: '*/*' },
        signal,
      });
      const isCut = Buffer.byteLength(text) >= MAX_LOG_BYTES;
      // Half a line may hold half a credential, which no pattern would know.
      return { text: isCut ? text.slice(0, text.lastIndexOf('\n') + 1) : text, isCut };
    },

    identity: once(async () => {
      try {
        const review = await api.json<{ status: { userInfo: { username: string } } }>({
          method: 'POST',
          path: '/apis/authentication.k8s.io/v1/selfsubjectreviews',
          headers: { 'content-type': 'application/json' },
          body: JSON.stringify({ apiVersion: 'authentication.k8s.io/v1', kind: 'SelfSubjectReview' }),
        });
        return review.status.userInfo.username;
      } catch (error) {
        // Clusters before 1.28 cannot say.
        if (error instanceof ApiError && (error.status === 403 || error.status === 404))
          return `the kubeconfig's user ${connection.user}`;
        throw error;
      }
    }),

    version: async (signal) => (await api.json<{ gitVersion: string }>({ path: '/version', signal })).gitVersion,
  };
}

import { ApiError } from './cluster/api-client.ts';
import { pathOf } from './cluster/discovery.ts';
import type { Kubernetes } from './kubernetes.ts';
import { listAll } from './source.ts';

interface Address {
  kind: string;
  namespace?: string | undefined;
  name: string;
}

type Manifest = { metadata: { name: string; namespace?: string | undefined }; [field: string]: unknown };

export interface DirectAccess {
  label(): Promise<string>;
  isNamespaced(kind: string): Promise<boolean>;
  get(address: Address, signal?: AbortSignal): Promise<Manifest | undefined>;
  list(kind: string, namespace: string | undefined, signal?: AbortSignal): Promise<Manifest[]>;
  apply(object: Manifest, signal?: AbortSignal): Promise<void>;
  remove(address: Address): Promise<void>;
}

/** Writes with no gate, for an eval that puts faults into a disposable cluster. It is never made an operation. */
export function directAccess({ cluster: open }: Kubernetes): DirectAccess {
  async function pathTo({ kind, namespace, name }: Address): Promise<string> {
    return pathOf(await (await open()).kindOf(kind), namespace, name);
  }

  return {
    label: async () => (await open()).target.label,
    isNamespaced: async (kind) => (await (await open()).kindOf(kind)).namespaced,
    async get({ kind, namespace, name }, signal) {
      const cluster = await open();
      return (await cluster.get({ kind: await cluster.kindOf(kind), namespace, name }, signal)) as Manifest | undefined;
    },
    async list(kind, namespace, signal) {
      const cluster = await open();
      const options = { namespace, signal, metadataOnly: kind === 'Secret' };
      return (await listAll(cluster, await cluster.kindOf(kind), options)) as unknown as Manifest[];
    },
    async apply(object, signal) {
      const path = await pathTo({ kind: String(object.kind), ...object.metadata });
      for (const part of object.status ? [path, `${path}/status`] : [path]) {
        await (await open()).api.text({
          method: 'PATCH',
          path: part,
          query: { fieldManager: 'exa-eval', force: true, fieldValidation: 'Strict' },
          headers: { 'content-type': 'application/apply-patch+yaml' },
          body: JSON.stringify(object),
          signal,
        });
      }
    },
    async remove(address) {
      const request = { path: await pathTo(address), query: { propagationPolicy: 'Background' } };
      await (await open()).api.text({ method: 'DELETE', ...request }).catch((error) => {
        if (!(error instanceof ApiError && error.status === 404)) throw error;
      });
    },
  };
}

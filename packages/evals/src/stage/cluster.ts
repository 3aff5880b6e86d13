export interface KubeObject {
  apiVersion?: string | undefined;
  kind?: string | undefined;
  metadata: { name: string; namespace?: string | undefined; [field: string]: unknown };
  [field: string]: unknown;
}

export interface Address {
  kind: string;
  /** It is ignored for a kind that has none. */
  namespace?: string | undefined;
  name: string;
}

/** Reads and writes with no gate in between, which is why only what is labelled disposable is ever written to. */
export interface Cluster {
  label(): Promise<string>;
  isNamespaced(kind: string): Promise<boolean>;
  /** Gives nothing for an object that does not exist. */
  get(address: Address, signal?: AbortSignal): Promise<KubeObject | undefined>;
  /** With no namespace, in all of them. */
  list(kind: string, namespace: string | undefined, signal?: AbortSignal): Promise<KubeObject[]>;
  /** Applies on the server, the `status` too. */
  apply(object: KubeObject, signal?: AbortSignal): Promise<void>;
  /** One that is gone already is no error. */
  remove(address: Address): Promise<void>;
}

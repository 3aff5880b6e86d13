import type { Accounts, Incidents } from '@exaops/agent';
import type { CallOptions, Executor } from '@exaops/core';
import type { Monitor } from '@exaops/monitor';
import type { Plans } from '@exaops/plans';
import type { Leases, Store } from '@exaops/store';
import type { Kubernetes } from '@exaops/tools-k8s';
import type { Actor, Identity } from './actor.ts';
import type { SettingSources } from './read-settings.ts';
import type { Settings } from './settings-schema.ts';

export interface ExaOptions extends SettingSources {
  /** Hears of trouble that belongs to no call, such as a verdict that memory missed. Default: a process warning. */
  onNotice?(message: string): void;
  /** The clock of the monitor and the gate, for tests. */
  now?(): number;
}

export interface Exa {
  readonly settings: Settings;
  readonly executor: Executor;
  /** For whatever finds faults outside an operation. */
  readonly incidents: Incidents;
  /** It watches only once it is run. */
  readonly monitor: Monitor & { canWatch: boolean };
  /** Runs go on in the background only while it works. */
  readonly plans: Plans;
  /** What the models and tools have been used for. */
  readonly accounts: Accounts;
  /** For `connectEvals` alone. */
  readonly parts: { kubernetes: Kubernetes; openDatabase(): Promise<Store['db']> };
  /** The user who runs this process. */
  readonly owner: Pick<CallOptions, 'principal' | 'tenant'>;
  /** Runs an operation, as the owner unless `options` names someone else. A write is only proposed. */
  run(operation: string, input?: unknown, options?: Partial<CallOptions>): Promise<unknown>;
  /** Exa as someone else. For a token it asks the cluster, and rejects as `unauthorized` if that knows nobody by it. */
  as(identity: Identity): Promise<Actor>;
  /** The owner's key for the server, generated at the first call. One that is a setting has no path. */
  serverKey(): Promise<{ key: string; path: string | undefined }>;
  /** Every key of the server with its holder, the owner's first. Rejects if one would stand for somebody else. */
  keys(): Promise<Array<[principal: string, key: string]>>;
  /** What all the processes on its database share. */
  leases(): Promise<Leases>;
  /** Takes one look at each action, of any tenant, that awaits its verdict. */
  recover(signal?: AbortSignal): Promise<void>;
  close(): Promise<void>;
}

import type { CallOptions, Executor } from '@exaops/core';

/** The holder of a key, whose tenant is by default the one in the settings, or of a token of the cluster. */
export type Identity = { principal: string; tenant?: string | undefined } | { token: string };

export type ActorOptions = Omit<CallOptions, 'principal' | 'tenant'>;

/** Exa with one caller's rights. A surface reaches operations through this alone. */
export interface Actor {
  readonly principal: string;
  readonly tenant: string;
  readonly isAdmin: boolean;
  /** The executor that holds this caller's credentials. */
  readonly executor: Executor;
  run(operation: string, input?: unknown, options?: ActorOptions): Promise<unknown>;
  watch(operation: string, input?: unknown, options?: ActorOptions): AsyncIterable<unknown>;
}

export function actorOf(
  executor: Executor,
  { principal, tenant }: Pick<Actor, 'principal' | 'tenant'>,
  admins: readonly string[],
): Actor {
  return {
    principal,
    tenant,
    isAdmin: admins.includes(principal),
    executor,
    run: (operation, input, options) => executor.run({ operation, input }, { ...options, principal, tenant }),
    watch: (operation, input, options) => executor.watch({ operation, input }, { ...options, principal, tenant }),
  };
}

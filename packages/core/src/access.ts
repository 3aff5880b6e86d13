import type { Operation } from './operation.ts';

/** Who may call an operation. An executor's `authorize` enforces it. Whose records a call then finds is for the handler. */
export interface Access {
  /**
   * What it reads or acts with, from the most open to the least.
   * - `reviewed`: Exa's records, of which it shows only what `call.mayRead` allows.
   * - `personal`: the caller's own records, the documents, or nothing of a cluster.
   * - `credentials`: only the connections that it was declared over, so it can be declared again over a caller's.
   * - `shared`: others' records, or reads with Exa's own credentials, with no review.
   * - `server`, the default: writes with Exa's own credentials, other clusters, or its machine.
   */
  reach?: 'reviewed' | 'personal' | 'credentials' | 'shared' | 'server';
  /** Whom it is kept for. Operators are the admins of the root tenant. Default: all whom its reach admits. */
  standing?: 'admins' | 'root-tenant' | 'operators';
}

/** Declares what a family of operations has in common. An operation's own word comes first. */
export const withAccess = (access: Access, operations: readonly Operation[]): Operation[] =>
  operations.map((operation) => ({ ...operation, access: { ...access, ...operation.access } }));

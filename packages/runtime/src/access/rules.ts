import { ExaError, listOf, type MayRead, type Operation } from '@exaops/core';
import { CLUSTER_USER, type Principals, ROOT_TENANT } from './principals.ts';

// What each operation's `access` means for each kind of caller.

const forbidden = (message: string, remedy = 'Ask an admin.'): ExaError =>
  new ExaError({ code: 'forbidden', message, remedy });

const commandOf = ({ cli }: Operation): string => `exa ${cli.words.join(' ')}`;

export function requireStanding(principals: Principals, principal: string, operation: Operation): void {
  const { access } = operation;
  if (!access?.standing) return;
  const isAdmin = principals.admins.includes(principal);
  const { isMet, whom } = {
    admins: { isMet: isAdmin, whom: 'admins' },
    'root-tenant': {
      isMet: principals.tenantOf(principal) === ROOT_TENANT,
      whom: `the members of the tenant ${ROOT_TENANT}`,
    },
    operators: {
      isMet: principals.operators.includes(principal),
      whom: isAdmin ? `the admins of the tenant ${ROOT_TENANT}` : 'admins',
    },
  }[access.standing];
  if (!isMet) throw forbidden(`${commandOf(operation)} is for ${whom}, and ${principal} is not one.`);
}

/** A key acts with Exa's own credentials, so one that is kept to namespaces has only what a review can sort. */
export function authorizeKey(principals: Principals, principal: string, operation: Operation): MayRead | undefined {
  // A token's plan or investigation goes on with those credentials too, and must not reach what the token cannot.
  if (principal.startsWith(CLUSTER_USER) && !isOpenToToken(operation, { isAdmin: true, isRebuilt: true }))
    throw closedToToken(operation);
  requireStanding(principals, principal, operation);
  const namespaces = principals.namespacesOf(principal);
  if (!namespaces) return undefined;
  if (operation.access?.reach === 'reviewed') return async ({ namespace = '' }) => namespaces.includes(namespace);
  throw forbidden(
    `The key of ${principal} opens only the monitor's records of ${listOf(namespaces)}, so it cannot run ${commandOf(operation)}.`,
    'Use the incidents and the inbox. To chat or scan, sign in through a proxy or ask an admin for another key.',
  );
}

/** `isRebuilt` says that the operation has been declared again over the token. */
export function isOpenToToken(
  { access: { reach = 'server' } = {} }: Operation,
  { isAdmin, isRebuilt }: { isAdmin: boolean; isRebuilt: boolean },
): boolean {
  return { reviewed: true, personal: true, credentials: isRebuilt, shared: isAdmin, server: false }[reach];
}

export function closedToToken(operation: Operation): ExaError {
  const { reach = 'server' } = operation.access ?? {};
  return forbidden(
    `${commandOf(operation)} would act with Exa's own credentials or show others' records, so it is closed to a user of the cluster.`,
    reach === 'server' ? 'An admin can run it with a key.' : undefined,
  );
}

/** For a user whom EXA_ADMINS names in vain. */
export const adminWithoutRights = (principal: string, operation: Operation): ExaError =>
  forbidden(
    `${commandOf(operation)} is for admins. EXA_ADMINS names ${principal}, which counts only while they may list every resource in every namespace.`,
    'Bind them to a role that allows that, such as cluster-admin. The role admin does not.',
  );

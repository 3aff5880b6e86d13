import { userInfo } from 'node:os';
import { ExaError } from '@exaops/core';
import { GATE } from '@exaops/safety';
import type { Settings } from '../settings-schema.ts';

/** The tenant of the owner and the monitor, and of whoever is given no other. */
export const ROOT_TENANT = 'default';

/** Begins the name of each user of the cluster, so that none can pass for a key's holder or the owner. */
export const CLUSTER_USER = 'cluster:';

export interface Principals {
  owner: string;
  /** Each within their own tenant. */
  admins: string[];
  /** The admins of the root tenant, who also have what belongs to the server as a whole. */
  operators: string[];
  tenantOf(principal: string): string;
  /** The only namespaces that a key may read, if it is kept to some. */
  namespacesOf(principal: string): readonly string[] | undefined;
}

function ownerName(): string {
  try {
    return userInfo().username;
  } catch {
    // OpenShift runs a container under a number that has no name.
    return `uid-${process.getuid?.()}`;
  }
}

export function principalsOf({ EXA_ADMINS, EXA_API_TENANTS, EXA_API_NAMESPACES }: Settings): Principals {
  const owner = ownerName();
  const others = <Value>(all: Record<string, Value>): Map<string, Value> =>
    new Map(Object.entries(all).filter(([name]) => name !== owner));
  const [tenants, namespaces] = [others(EXA_API_TENANTS), others(EXA_API_NAMESPACES)];
  const tenantOf = (principal: string): string => tenants.get(principal) ?? ROOT_TENANT;
  const admins = [owner, ...EXA_ADMINS].filter((admin) => !namespaces.has(admin));
  return {
    owner,
    admins,
    operators: admins.filter((admin) => tenantOf(admin) === ROOT_TENANT),
    tenantOf,
    namespacesOf: (principal) => namespaces.get(principal),
  };
}

/** Refuses a key that would stand for somebody else, and a slip of a name that would leave a key with no limit. */
export function checkKeyHolders(settings: Settings, owner: string): void {
  const refusal = (setting: string, name: string, problem: string, remedy: string): ExaError =>
    new ExaError({ code: 'invalid_setting', message: `${setting} names ${JSON.stringify(name)}, ${problem}.`, remedy });
  const holders = Object.keys(settings.EXA_API_KEYS);
  for (const name of holders) {
    if (name === owner) {
      const remedy = "Give that key another name. The owner's own key is server.key under EXA_HOME.";
      throw refusal('EXA_API_KEYS', name, 'who is the local owner and an admin', remedy);
    }
    if (name === GATE || name.startsWith(CLUSTER_USER))
      throw refusal('EXA_API_KEYS', name, 'a name that Exa keeps for itself', 'Give that key another name.');
    // Exa's own actors, such as the monitor, have a space in their names.
    if (/[\p{C}\s]/u.test(name))
      throw refusal('EXA_API_KEYS', name, 'which has a space or a character that cannot be seen', 'Leave it out.');
  }
  for (const setting of ['EXA_API_NAMESPACES', 'EXA_API_TENANTS'] as const) {
    const isKnown = (name: string): boolean =>
      holders.includes(name) || (setting === 'EXA_API_TENANTS' && name.startsWith(CLUSTER_USER));
    const stranger = Object.keys(settings[setting]).find((name) => !isKnown(name));
    if (stranger)
      throw refusal(setting, stranger, 'who has no key in EXA_API_KEYS', 'Spell the principal the same in both.');
  }
}

/** The admins who could never sign in to this server. One may still be a user of the command line, on a shared database. */
export function doubtfulAdmins({
  EXA_ADMINS,
  EXA_API_KEYS,
  EXA_FORWARDED_TOKENS,
}: Settings): Array<{ detail: string; remedy: string }> {
  const isKnown = (name: string): boolean =>
    name.startsWith(CLUSTER_USER) || name in EXA_API_KEYS || name === ownerName();
  return (EXA_FORWARDED_TOKENS ? EXA_ADMINS.filter((name) => !isKnown(name)) : []).map((name) => ({
    detail: `EXA_ADMINS names ${name}, who has no key.`,
    remedy: `For a user of the cluster, write ${CLUSTER_USER}${name}.`,
  }));
}

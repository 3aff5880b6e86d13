import type { Call, MayRead } from '@exaops/core';
import type { PlansDb } from '../tables.ts';
import { listed, type Version, versionsOf } from './catalogue.ts';
import type { Plan } from './plan.ts';
import { pathOf } from './references.ts';

function namespacesIn({ phases }: Plan): string[] {
  const calls = phases.flatMap(({ reads, change }) => [...Object.values(reads), ...(change ? [change] : [])]);
  return calls.flatMap(({ input: { namespace } }) =>
    namespace === undefined || pathOf(namespace) ? [] : String(namespace),
  );
}

/** Every version counts, since a review or an edit may leave in what an earlier one quoted. */
async function isShown(history: Version[], mayRead: MayRead): Promise<boolean> {
  const plans: Plan[] = [];
  for (const { source, ...version } of history) {
    const { plan } = source ? await listed({ ...version, source }) : {};
    // A model writes a plan from one case, in any namespace.
    if (plan?.generated_by !== undefined) return false;
    if (plan) plans.push(plan);
  }
  if (!plans.at(-1)?.reviewed) return false;
  const named = [...new Set(plans.flatMap(namespacesIn))];
  return (await Promise.all(named.map((namespace) => mayRead({ kind: 'Pod', namespace })))).every(Boolean);
}

/** The versions of the plans that a caller may know of, oldest first. */
export async function shownVersions(db: PlansDb, { tenant, mayRead }: Call, id?: string): Promise<Version[]> {
  const all = await versionsOf(db, tenant, id);
  if (!mayRead) return all;
  const histories = new Map<string, Version[]>();
  for (const version of all) histories.set(version.id, [...(histories.get(version.id) ?? []), version]);
  const shown = [...histories.values()].map(async (history) => ((await isShown(history, mayRead)) ? history : []));
  return (await Promise.all(shown)).flat();
}

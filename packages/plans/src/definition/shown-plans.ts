import { type Call, groupBy, type MayRead } from '@exaops/core';
import type { PlansDb } from '../tables.ts';
import { listed, type Version, versionsOf } from './catalogue.ts';
import type { Plan } from './plan.ts';
import { pathOf, valueAt } from './references.ts';

/** These may be about any namespace, with no field that says so. */
const FREE_TEXT = ['manifest', 'patch', 'query', 'input'];

const inputsOf = ({ phases }: Plan): Array<Record<string, unknown>> =>
  phases
    .flatMap(({ reads, change }) => [...Object.values(reads), ...(change ? [change] : [])])
    .map(({ input }) => input);

/** What a step's value says as the plan is written: itself, or the default of the input that it stands for. */
function writtenIn({ defaults: inputs }: Plan, value: unknown): unknown {
  const path = pathOf(value);
  return path ? valueAt({ inputs }, path) : value;
}

const writtenAt = (plan: Plan, field: string): string[] =>
  inputsOf(plan).flatMap((input) => {
    const value = writtenIn(plan, input[field]);
    return value === undefined ? [] : String(value);
  });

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
  const isBuiltIn = history.every(({ version }) => version === 0);
  if (!isBuiltIn && plans.some((plan) => FREE_TEXT.some((field) => writtenAt(plan, field).length > 0))) return false;
  const named = [...new Set(plans.flatMap((plan) => writtenAt(plan, 'namespace')))];
  return (await Promise.all(named.map((namespace) => mayRead({ kind: 'Pod', namespace })))).every(Boolean);
}

/** The versions of the plans that a caller may know of, oldest first. */
export async function shownVersions(db: PlansDb, { tenant, mayRead }: Call, id?: string): Promise<Version[]> {
  const all = await versionsOf(db, tenant, id);
  if (!mayRead) return all;
  const histories = groupBy(all, (version) => version.id);
  const shown = [...histories.values()].map(async (history) => ((await isShown(history, mayRead)) ? history : []));
  return (await Promise.all(shown)).flat();
}

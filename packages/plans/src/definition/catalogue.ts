import { readdir, readFile } from 'node:fs/promises';
import { didYouMean, ExaError, type Finding, once } from '@exaops/core';
import type { PlansDb } from '../tables.ts';
import { parsePlan } from './parse-plan.ts';
import type { Plan } from './plan.ts';

export interface Version {
  id: string;
  /** A built-in template is 0, and each save adds 1. */
  version: number;
  /** Absent for a deletion. */
  source?: string | undefined;
  by: string;
  at?: string | undefined;
}

export type Listed = Version & { source: string; plan: Plan };

const builtIn = once(async (): Promise<Version[]> => {
  // This module is two folders down in the source, and one in the build.
  const folder = new URL(import.meta.url.endsWith('.ts') ? '../../templates/' : '../templates/', import.meta.url);
  const names = (await readdir(folder)).filter((name) => name.endsWith('.yaml')).sort();
  return Promise.all(
    names.map(async (name) => ({
      id: name.replace('.yaml', ''),
      version: 0,
      by: 'built-in',
      source: await readFile(new URL(name, folder), 'utf8'),
    })),
  );
});

/** Every version of every plan, or of one, oldest first. */
export async function versionsOf(db: PlansDb, tenant: string, id?: string): Promise<Version[]> {
  const stored = await db
    .selectFrom('exa_plans')
    .selectAll()
    .where((where) => where.and({ tenant, id }))
    .orderBy('version')
    .execute();
  return [
    ...(await builtIn()).filter((each) => (id ?? each.id) === each.id),
    ...stored.map(({ id, version, source, saved_by: by, at }) => ({
      id,
      version,
      source: source ?? undefined,
      by,
      at,
    })),
  ];
}

export const listed = async (version: Version & { source: string }): Promise<Listed> => ({
  ...version,
  plan: await parsePlan(version.source, `The plan ${version.id}`),
});

/** The newest version of each plan that is not deleted. */
export function currentOf(versions: readonly Version[]): Promise<Listed[]> {
  const newest = new Map(versions.map((each) => [each.id, each]));
  return Promise.all(
    [...newest.values()].flatMap(({ source, ...rest }) => (source ? listed({ ...rest, source }) : [])),
  );
}

export const currentPlans = async (db: PlansDb, tenant: string): Promise<Listed[]> =>
  currentOf(await versionsOf(db, tenant));

export function noSuchPlan(id: string, known: ReadonlyArray<{ id: string }>): ExaError {
  const remedy = didYouMean(id, new Set(known.map((each) => each.id)), 'List the plans to find its id.');
  return new ExaError({ code: 'not_found', message: `There is no plan ${id}.`, remedy });
}

/** One that names the finding's scanner comes before one that names its category, and a team's own before a built-in. */
export function planFor(
  { scanner, category }: Pick<Finding, 'scanner' | 'category'>,
  plans: readonly Listed[],
): Listed | undefined {
  const usable = plans.filter(({ plan }) => plan.reviewed).sort((a, b) => (b.at ?? '').localeCompare(a.at ?? ''));
  return [scanner, category].flatMap((type) => usable.filter(({ plan }) => plan.incident_type.includes(type)))[0];
}

/** Adds a version. Of two who save at once, one is told so. */
export async function addVersion(
  db: PlansDb,
  tenant: string,
  next: Omit<Version, 'version'> & { at: string },
): Promise<number> {
  const { id, source = null, by: saved_by, at } = next;
  const version = ((await versionsOf(db, tenant, id)).at(-1)?.version ?? 0) + 1;
  const added = await db
    .insertInto('exa_plans')
    .values({ tenant, id, version, source, saved_by, at })
    .onConflict((conflict) => conflict.doNothing())
    .returning('version')
    .executeTakeFirst();
  if (added) return version;
  throw new ExaError({
    code: 'conflict',
    message: `Somebody else has just changed ${id}.`,
    remedy: 'Look at it, and try again.',
  });
}

import { ExaError } from '@exaops/core';
import type { SkillFiles } from './skill.ts';
import { raiseRevision, type SkillsDb, type VersionRow } from './tables.ts';

export interface Version extends Pick<VersionRow, 'name' | 'version' | 'author'> {
  /** Absent for a deletion. */
  files: SkillFiles | undefined;
  at: string;
  reviewer: string | undefined;
}

export interface Author {
  tenant: string;
  principal: string;
}

/** What Exa drafted a skill from. */
export interface Source {
  of: 'run' | 'action';
  id: string;
}

/** No principal can have such a name. */
export const authorOf = ({ of, id }: Source): string => `${of} ${id}`;
/** A draft that a model saved in someone's conversation. */
export const modelOf = (principal: string): string => `model of ${principal}`;
export const isByModel = ({ author }: Version): boolean => author.startsWith(modelOf(''));
export const isGenerated = ({ author }: Version): boolean => /^(run|action) /.test(author);

/** Oldest first. */
export async function versionsOf(db: SkillsDb, tenant: string, only?: string): Promise<Version[]> {
  const all = db.selectFrom('exa_skills').selectAll().where('tenant', '=', tenant).orderBy('version');
  const rows = await (only ? all.where('name', '=', only) : all).execute();
  return rows.map(({ name, version, author, files, created_at, reviewer }) => ({
    name,
    version,
    author,
    files: files ? JSON.parse(files) : undefined,
    at: created_at,
    reviewer: reviewer ?? undefined,
  }));
}

/** By name: the newest version, unless a deletion is newer. */
export function newestOf(versions: readonly Version[]): Map<string, Version> {
  const newest = new Map<string, Version>();
  for (const version of versions) {
    if (version.files) newest.set(version.name, version);
    else newest.delete(version.name);
  }
  return newest;
}

/** Among one skill's versions, the one with this number, or with no number the newest. */
export function versionOf(
  versions: readonly Version[],
  name: string,
  number?: number,
): (Version & { files: SkillFiles }) | undefined {
  const found = number ? versions.find(({ version }) => version === number) : versions.at(-1);
  if (found?.files) return { ...found, files: found.files };
  if (!number) return undefined;
  const message = `There is no version ${number} of ${name}.`;
  throw new ExaError({ code: 'not_found', message, remedy: 'Leave out the version.' });
}

/** By name: the stored version that is in use. */
export const reviewedOf = (versions: readonly Version[]): Map<string, Version> =>
  newestOf(versions.filter(({ files, reviewer }) => !files || reviewer));

export const MAX_SKILLS = 1000;

/** Adds a draft, or with no files a deletion, and gives its number. `vet` may throw at the versions that no other writer can change meanwhile. */
export function addVersion(
  db: SkillsDb,
  { tenant, principal }: Author,
  name: string,
  files?: SkillFiles,
  vet?: (earlier: readonly Version[]) => void,
): Promise<number> {
  const at = new Date().toISOString();
  return db.transaction().execute(async (transaction) => {
    await raiseRevision(transaction, tenant, at);
    const earlier = await versionsOf(transaction, tenant, name);
    vet?.(earlier);
    const version = (earlier.at(-1)?.version ?? 0) + 1;
    await transaction
      .insertInto('exa_skills')
      .values({ tenant, name, version, files: files && JSON.stringify(files), author: principal, created_at: at })
      .execute();
    return version;
  });
}

/** Removes the drafts that quote a lesson, and that no person has taken up. Those whose lessons remain are drafted again. */
export function eraseLessonDrafts(db: SkillsDb, tenant: string): Promise<void> {
  return db.transaction().execute(async (transaction) => {
    await raiseRevision(transaction, tenant, new Date().toISOString());
    // Their first version is what keeps them from a user of one namespace.
    const takenUp = transaction
      .selectFrom('exa_skills')
      .select('name')
      .where('tenant', '=', tenant)
      .where('files', 'is not', null)
      .where((eb) => eb('reviewer', 'is not', null).or('author', 'not like', authorOf({ of: 'action', id: '%' })));
    await transaction
      .deleteFrom('exa_skills')
      .where((eb) => eb.and({ tenant, reviewer: null }))
      .where('files', 'is not', null)
      .where('author', 'like', authorOf({ of: 'action', id: '%' }))
      .where('name', 'not in', takenUp)
      .execute();
  });
}

export function markReviewed(db: SkillsDb, { tenant, principal }: Author, { name, version }: Version): Promise<void> {
  return db.transaction().execute(async (transaction) => {
    await raiseRevision(transaction, tenant, new Date().toISOString());
    await transaction
      .updateTable('exa_skills')
      .set({ reviewer: principal })
      .where((eb) => eb.and({ tenant, name, version }))
      .execute();
  });
}

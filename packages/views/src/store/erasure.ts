import type { Call } from '@exaops/core';
import type { ViewsOptions } from '../options.ts';
import type { ViewsDb } from './tables.ts';

type Owner = Pick<Call, 'tenant' | 'principal'>;

interface ViewsErasure {
  /** Where the erased text stays until they are rewritten. */
  tables: readonly string[];
  count(owner: Owner): Promise<number>;
  /** Deletes every view of an owner, with its versions and its link. Gives how many there were. */
  erase(owner: Owner): Promise<number>;
}

const ownedBy = (db: ViewsDb, { tenant, principal }: Owner) =>
  db.selectFrom('exa_views').select('id').where('tenant', '=', tenant).where('owner', '=', principal);

/** For whoever erases all of a person's data. */
export function viewsErasure({ openDatabase }: Pick<ViewsOptions, 'openDatabase'>): ViewsErasure {
  const open = async (): Promise<ViewsDb> => (await openDatabase()) as unknown as ViewsDb;
  return {
    tables: ['exa_views', 'exa_view_versions'],
    count: async (owner) => (await ownedBy(await open(), owner).execute()).length,
    erase: async (owner) =>
      (await open()).transaction().execute(async (db) => {
        // The views first, so that an edit under way either has ended or finds nothing.
        const gone = await db.deleteFrom('exa_views').where('id', 'in', ownedBy(db, owner)).returning('id').execute();
        for (const { id } of gone) await db.deleteFrom('exa_view_versions').where('view', '=', id).execute();
        return gone.length;
      }),
  };
}

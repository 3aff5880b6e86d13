import { randomBytes } from 'node:crypto';
import { type Call, ExaError } from '@exaops/core';
import { VIEW_LIMITS, type ViewSpec } from '../spec/view.ts';
import type { VersionRow, ViewRow, ViewsDb } from './tables.ts';

export interface Revision {
  spec: ViewSpec;
  change: string;
  /** Default: the version that this one follows. */
  undoesTo?: number | null;
}

/** The stored views that one caller can reach. */
export class Shelf {
  readonly #db: ViewsDb;
  readonly #call: Call;
  readonly #now: () => number;

  constructor(db: ViewsDb, call: Call, now: () => number) {
    this.#db = db;
    this.#call = call;
    this.#now = now;
  }

  #inTenant() {
    return this.#db.selectFrom('exa_views').selectAll().where('tenant', '=', this.#call.tenant);
  }

  /** The last saved first. */
  own(): Promise<ViewRow[]> {
    return this.#inTenant().where('owner', '=', this.#call.principal).orderBy('saved_at', 'desc').execute();
  }

  /** One of the caller's own by its id, or anyone's in the tenant by its link. */
  find(id: string): Promise<ViewRow | undefined> {
    return this.#inTenant()
      .where((where) =>
        where.or([
          where.and({ id, owner: this.#call.principal }),
          where('link', '=', id).and('link_version', 'is not', null),
        ]),
      )
      .executeTakeFirst();
  }

  version({ id }: ViewRow, version: number): Promise<VersionRow | undefined> {
    const versions = this.#db.selectFrom('exa_view_versions').selectAll();
    return versions.where('view', '=', id).where('version', '=', version).executeTakeFirst();
  }

  /** Newest first. */
  versions({ id }: ViewRow): Promise<Array<Pick<VersionRow, 'version' | 'change' | 'by_model' | 'saved_at'>>> {
    const versions = this.#db.selectFrom('exa_view_versions').select(['version', 'change', 'by_model', 'saved_at']);
    return versions.where('view', '=', id).orderBy('version', 'desc').execute();
  }

  #versionRow({ id, version, saved_at }: ViewRow, { spec, change, undoesTo = version - 1 || null }: Revision) {
    const by_model = Number(this.#call.origin === 'model');
    return { view: id, version, spec: JSON.stringify(spec), change, by_model, undoes_to: undoesTo, saved_at };
  }

  async create(revision: Revision): Promise<ViewRow> {
    if ((await this.own()).length >= VIEW_LIMITS.views) {
      const message = `You have ${VIEW_LIMITS.views} views, which is the most.`;
      throw new ExaError({ code: 'conflict', message, remedy: 'Delete one that you no longer need.' });
    }
    const row: ViewRow = {
      id: `v-${randomBytes(6).toString('hex')}`,
      tenant: this.#call.tenant,
      owner: this.#call.principal,
      link: null,
      link_version: null,
      version: 1,
      title: revision.spec.title,
      saved_at: new Date(this.#now()).toISOString(),
    };
    await this.#db.transaction().execute(async (db) => {
      await db.insertInto('exa_views').values(row).execute();
      await db.insertInto('exa_view_versions').values(this.#versionRow(row, revision)).execute();
    });
    return row;
  }

  /** A model may have read with its owner's rights what others may not see. A person's edit on top would still hold that. */
  async #linkFollows(db: ViewsDb, { id, version, link_version }: ViewRow, { spec }: Revision): Promise<boolean> {
    if (link_version === null) return false;
    if (link_version === version - 1 && this.#call.origin !== 'model') return true;
    const same = { view: id, version: link_version, spec: JSON.stringify(spec) };
    const versions = db.selectFrom('exa_view_versions').select('version');
    return Boolean(await versions.where((where) => where.and(same)).executeTakeFirst());
  }

  /** Adds the version after `before`, and gives nothing if someone else has been quicker. */
  append(before: ViewRow, revision: Revision): Promise<ViewRow | undefined> {
    const { id, version } = before;
    return this.#db.transaction().execute(async (db) => {
      let row = await db
        .updateTable('exa_views')
        .set({ version: version + 1, title: revision.spec.title, saved_at: new Date(this.#now()).toISOString() })
        .where((where) => where.and({ id, version }))
        .returningAll()
        .executeTakeFirst();
      if (!row) return undefined;
      await db.insertInto('exa_view_versions').values(this.#versionRow(row, revision)).execute();
      if (await this.#linkFollows(db, row, revision)) {
        row = { ...row, link_version: row.version };
        await db.updateTable('exa_views').set({ link_version: row.version }).where('id', '=', id).execute();
      }
      await db
        .deleteFrom('exa_view_versions')
        .where('view', '=', id)
        .where('version', '<=', row.version - VIEW_LIMITS.versions)
        .where('version', '!=', row.link_version ?? 0)
        .execute();
      return row;
    });
  }

  /**
   * Points the link at this version, unless there is a newer. A view keeps its link until that is revoked. The next
   * one differs, so a revoked link stays dead.
   */
  share({ id, version }: ViewRow): Promise<ViewRow | undefined> {
    const fresh = `s-${randomBytes(16).toString('hex')}`;
    return this.#db
      .updateTable('exa_views')
      .set(({ fn, val }) => ({ link: fn.coalesce('link', val(fresh)), link_version: version }))
      .where((where) => where.and({ id, version }))
      .returningAll()
      .executeTakeFirst();
  }

  async unshare({ id }: ViewRow): Promise<void> {
    await this.#db.updateTable('exa_views').set({ link: null, link_version: null }).where('id', '=', id).execute();
  }

  async delete({ id }: ViewRow): Promise<void> {
    await this.#db.transaction().execute(async (db) => {
      await db.deleteFrom('exa_views').where('id', '=', id).execute();
      await db.deleteFrom('exa_view_versions').where('view', '=', id).execute();
    });
  }
}

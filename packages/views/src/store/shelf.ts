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
      .where((where) => where.or([where.and({ id, owner: this.#call.principal }), where('link', '=', id)]))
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

  /** Adds the version after `before`, and gives nothing if someone else has been quicker. */
  append(before: ViewRow, revision: Revision): Promise<ViewRow | undefined> {
    const { id, version } = before;
    return this.#db.transaction().execute(async (db) => {
      const row = await db
        .updateTable('exa_views')
        .set({ version: version + 1, title: revision.spec.title, saved_at: new Date(this.#now()).toISOString() })
        .where((where) => where.and({ id, version }))
        .returningAll()
        .executeTakeFirst();
      if (!row) return undefined;
      await db.insertInto('exa_view_versions').values(this.#versionRow(row, revision)).execute();
      const forgotten = row.version - VIEW_LIMITS.versions;
      await db.deleteFrom('exa_view_versions').where('view', '=', id).where('version', '<=', forgotten).execute();
      return row;
    });
  }

  /** A view keeps its link until that is revoked. The next one differs, so a revoked link stays dead. */
  async share({ id }: ViewRow): Promise<void> {
    const link = `s-${randomBytes(16).toString('hex')}`;
    await this.#db.updateTable('exa_views').set({ link }).where('id', '=', id).where('link', 'is', null).execute();
  }

  async unshare({ id }: ViewRow): Promise<void> {
    await this.#db.updateTable('exa_views').set({ link: null }).where('id', '=', id).execute();
  }

  async delete({ id }: ViewRow): Promise<void> {
    await this.#db.transaction().execute(async (db) => {
      await db.deleteFrom('exa_views').where('id', '=', id).execute();
      await db.deleteFrom('exa_view_versions').where('view', '=', id).execute();
    });
  }
}

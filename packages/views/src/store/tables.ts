import type { ColumnDefinitionBuilder, Kysely } from 'kysely';

export interface ViewRow {
  id: string;
  tenant: string;
  owner: string;
  /** The id under which others of the tenant may read it. */
  link: string | null;
  /** The version that the link serves. */
  link_version: number | null;
  /** These three are the newest version's. */
  version: number;
  title: string;
  saved_at: string;
}

export interface VersionRow {
  view: string;
  version: number;
  /** A `ViewSpec` as JSON. */
  spec: string;
  change: string;
  by_model: number;
  /** The version that an undo of this one brings back. */
  undoes_to: number | null;
  saved_at: string;
}

export type ViewsDb = Kysely<{ exa_views: ViewRow; exa_view_versions: VersionRow }>;

const notNull = (column: ColumnDefinitionBuilder): ColumnDefinitionBuilder => column.notNull();

async function createTables({ schema }: Kysely<unknown>): Promise<void> {
  await schema
    .createTable('exa_views')
    .addColumn('id', 'text', (column) => column.primaryKey())
    .addColumn('tenant', 'text', notNull)
    .addColumn('owner', 'text', notNull)
    .addColumn('link', 'text', (column) => column.unique())
    .addColumn('version', 'integer', notNull)
    .addColumn('title', 'text', notNull)
    .addColumn('saved_at', 'text', notNull)
    .execute();
  await schema.createIndex('exa_views_by_owner').on('exa_views').columns(['tenant', 'owner']).execute();
  await schema
    .createTable('exa_view_versions')
    .addColumn('view', 'text', notNull)
    .addColumn('version', 'integer', notNull)
    .addColumn('spec', 'text', notNull)
    .addColumn('change', 'text', notNull)
    .addColumn('by_model', 'integer', notNull)
    .addColumn('undoes_to', 'integer')
    .addColumn('saved_at', 'text', notNull)
    .addPrimaryKeyConstraint('exa_view_versions_key', ['view', 'version'])
    .execute();
}

async function addLinkVersion({ schema }: Kysely<unknown>): Promise<void> {
  await schema.alterTable('exa_views').addColumn('link_version', 'integer').execute();
}

export const viewsMigrations = {
  owner: 'views',
  migrations: [
    { name: '001-views', up: createTables },
    { name: '002-link-version', up: addLinkVersion },
  ],
} as const;

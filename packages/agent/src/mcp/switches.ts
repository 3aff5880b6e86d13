import type { Kysely } from 'kysely';

/** The toolset that stands for all of a server's. */
export const WHOLE_SERVER = '*';

export interface Switch {
  server: string;
  toolset: string;
}

export type SwitchesDb = Kysely<{ exa_mcp_disabled: Switch & { disabled_by: string; disabled_at: string } }>;

async function createDisabled({ schema }: Kysely<unknown>): Promise<void> {
  await schema
    .createTable('exa_mcp_disabled')
    .addColumn('server', 'text')
    .addColumn('toolset', 'text')
    .addColumn('disabled_by', 'text')
    .addColumn('disabled_at', 'text')
    .addPrimaryKeyConstraint('exa_mcp_disabled_key', ['server', 'toolset'])
    .execute();
}

/** The table of toolsets that an admin has switched off, for `openStore`. */
export const mcpMigrations = { owner: 'mcp', migrations: [{ name: '001-disabled', up: createDisabled }] };

export const disabledIn = (db: SwitchesDb): Promise<Switch[]> =>
  db.selectFrom('exa_mcp_disabled').select(['server', 'toolset']).execute();

export async function disable(db: SwitchesDb, what: Switch, principal: string): Promise<void> {
  await db
    .insertInto('exa_mcp_disabled')
    .values({ ...what, disabled_by: principal, disabled_at: new Date().toISOString() })
    .onConflict((conflict) => conflict.doNothing())
    .execute();
}

/** A server that is switched on again keeps the toolsets that were switched off one by one. */
export async function enable(db: SwitchesDb, { server, toolset }: Switch): Promise<void> {
  await db.deleteFrom('exa_mcp_disabled').where('server', '=', server).where('toolset', '=', toolset).execute();
}

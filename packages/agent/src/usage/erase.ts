import type { Kysely } from 'kysely';
import type { Asker } from '../skills/turn-log.ts';
import type { UsageDb } from './tables.ts';

/** Erases the usage of one principal, or of one of their sessions. What was spent stays, as nobody's, or erasing would lift the cap. */
export async function eraseUsage<Tables>(
  connection: Kysely<Tables>,
  { tenant, principal, session }: Asker,
): Promise<void> {
  const db = connection as unknown as UsageDb;
  const theirs = { tenant, principal, session };
  await db
    .deleteFrom('exa_tool_calls')
    .where((where) => where.and(theirs))
    .execute();
  await db
    .updateTable('exa_model_calls')
    .set({ principal: null, session: null })
    .where((where) => where.and(theirs))
    .execute();
}

export async function expireUsage(db: UsageDb, before: string): Promise<void> {
  for (const table of ['exa_model_calls', 'exa_tool_calls'] as const)
    await db.deleteFrom(table).where('at', '<', before).execute();
}

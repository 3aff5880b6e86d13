import type { Kysely } from 'kysely';
import { type Shelves, shelvesOf } from './shelves.ts';
import { type Row, TABLES } from './tables.ts';

export async function removeEnded(shelves: Shelves, before: string): Promise<void> {
  await shelves.findings.remove({ status: 'resolved', before });
  await shelves.incidents.remove({ status: 'resolved', before });
  // An incident's history goes with it. A person's no to its fix holds for as long as that is kept.
  await shelves.fixes.remove({ status: 'ended', before, isOrphan: true });
  await shelves.timeline.remove({ before, isOrphan: true });
  await shelves.investigations.remove({ before, isOrphan: true });
}

/** The same for every monitor, since one whose cluster is gone never runs again. */
export async function expire(db: Kysely<unknown>, before: string): Promise<void> {
  const monitors = await (db as Kysely<Record<string, Row>>).selectFrom(TABLES.states).select('monitor').execute();
  for (const { monitor } of monitors) await removeEnded(shelvesOf(db, monitor), before);
}

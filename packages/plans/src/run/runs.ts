import { ExaError } from '@exaops/core';
import type { PlansDb } from '../tables.ts';
import { isLive, type Run } from './record.ts';

export interface RunFilter {
  id?: string | undefined;
  tenant?: string | undefined;
  target?: string | undefined;
  incident?: string | undefined;
  startedBy?: string | undefined;
  /** The finding that it is still dealing with. */
  finding?: string | undefined;
  /** Its proposal, until it has seen that answered. */
  action?: string | undefined;
  statuses?: readonly string[] | undefined;
  since?: string | undefined;
  limit?: number | undefined;
}

const columnsOf = (
  run: Run,
): { status: string; incident: string | null; finding: string | null; action: string | null; record: string } => ({
  status: run.status,
  incident: run.incident ?? null,
  finding: (isLive(run) && run.finding?.id) || null,
  action: run.phases.find(({ action }) => action?.status === 'pending')?.action?.id ?? null,
  record: JSON.stringify(run),
});

/** Newest first. */
export async function listRuns(
  db: PlansDb,
  { statuses, since, limit, startedBy, ...equal }: RunFilter,
): Promise<Run[]> {
  const rows = await db
    .selectFrom('exa_plan_runs')
    .select('record')
    .where((where) => where.and({ ...equal, started_by: startedBy }))
    .$if(Boolean(statuses), (query) => query.where('status', 'in', statuses ?? []))
    .$if(Boolean(since), (query) => query.where('started_at', '>=', since ?? ''))
    .orderBy('started_at', 'desc')
    .$if(Boolean(limit), (query) => query.limit(limit ?? 0))
    .execute();
  return rows.map(({ record }) => JSON.parse(record));
}

/** False if another run is dealing with its finding. */
export async function insertRun(db: PlansDb, run: Run): Promise<boolean> {
  const { id, tenant, target, startedAt, startedBy } = run;
  const added = await db
    .insertInto('exa_plan_runs')
    .values({
      id,
      tenant,
      target: target.id,
      started_at: startedAt,
      started_by: startedBy,
      revision: 0,
      ...columnsOf(run),
    })
    .onConflict((conflict) => conflict.columns(['target', 'finding']).doNothing())
    .returning('id')
    .executeTakeFirst();
  return Boolean(added);
}

/** Edits a run in place. If another process or phase got there first, `edit` is applied to what that one left. */
export async function editRun(db: PlansDb, id: string, edit: (run: Run) => void): Promise<Run> {
  for (;;) {
    const row = await db
      .selectFrom('exa_plan_runs')
      .select(['record', 'revision'])
      .where('id', '=', id)
      .executeTakeFirst();
    if (!row)
      throw new ExaError({
        code: 'not_found',
        message: `There is no run ${id} in this database.`,
        remedy: 'Give every worker the same EXA_DATABASE_URL.',
      });
    const run: Run = JSON.parse(row.record);
    edit(run);
    const columns = columnsOf(run);
    if (columns.record === row.record) return run;
    const saved = await db
      .updateTable('exa_plan_runs')
      .set({ ...columns, revision: row.revision + 1 })
      .where((where) => where.and({ id, revision: row.revision }))
      .returning('id')
      .executeTakeFirst();
    if (saved) return run;
  }
}

export const loadRun = (db: PlansDb, id: string): Promise<Run> => editRun(db, id, () => {});

import { shownFix } from '../access/shown.ts';
import { isAdmin } from '../operations/common.ts';
import type { Fix } from '../records.ts';
import type { Desk } from '../storage/desk.ts';
import type { Proposed } from './record.ts';

/** A person's own change stays theirs and the admins', although the monitor follows it. */
export const isOpenTo = (desk: Desk, { mode, action }: Fix): boolean =>
  mode !== 'adopted' || action?.proposedBy === desk.call.principal || isAdmin(desk);

/** Those that were proposed, each as the ledger has it now: it may have been undone since the monitor last looked. */
export async function withLedger(desk: Desk, fixes: readonly Fix[]): Promise<Proposed[]> {
  const { executor, own, call } = desk;
  const gate = await executor.gate();
  const ids = fixes.flatMap(({ action }) => action?.id ?? []);
  const actions = new Map((await gate.list(own, { ids, everyTenant: true })).map((action) => [action.id, action]));
  const undoing = await gate.list(own, { undoOf: ids, everyTenant: true });
  const undos = new Map(undoing.toReversed().map((undo) => [undo.undoOf, undo]));
  const proposed = fixes
    .filter((fix) => isOpenTo(desk, fix))
    .flatMap(({ action, ...fix }) =>
      action ? { ...fix, action: actions.get(action.id) ?? action, undo: undos.get(action.id) ?? fix.undo } : [],
    );
  const shown = await Promise.all(proposed.map((fix) => (call.mayRead ? shownFix(fix, call.mayRead) : fix)));
  return shown.filter((fix) => fix !== undefined);
}

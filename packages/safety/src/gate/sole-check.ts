import type { Action } from './action.ts';
import { load, type Workings } from './workings.ts';

/** Runs `check` unless somebody else's is under way, in any process. A check that sends traffic would else send it once for each who waits. */
export async function soleCheck(workings: Workings, action: Action, check: () => Promise<Action>): Promise<Action> {
  const { ledger, now, leaseMs } = workings;
  const hold = (until: number | undefined, isNew = false): Promise<boolean> =>
    ledger.transact(async (writer) => {
      const record = await load(writer, action.id, action.tenant);
      if (record.action.status !== action.status || (isNew && (record.checkedUntil ?? 0) > now())) return false;
      await writer.update({ ...record, checkedUntil: until });
      return true;
    });

  if (!(await hold(now() + leaseMs, true))) return { ...action, detail: 'Its check is under way.' };
  // A lease that is not renewed or given back runs out.
  const renewing = setInterval(() => hold(now() + leaseMs).catch(() => {}), leaseMs / 3).unref();
  try {
    return await check();
  } finally {
    clearInterval(renewing);
    await hold(undefined).catch(() => {});
  }
}

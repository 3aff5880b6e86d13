import { randomUUID } from 'node:crypto';
import type { Action } from './action.ts';
import type { LedgerRecord } from './ledger.ts';
import { load, type Workings } from './workings.ts';

const UNDER_WAY = 'Its check is under way.';

/**
 * Runs `check` unless somebody else's is under way, in any process, or the last one asked for a pause.
 * A check that sends traffic would else send it once for each who waits.
 */
export async function soleCheck(
  workings: Workings,
  record: LedgerRecord,
  check: () => Promise<{ action: Action; pauseMs?: number | undefined }>,
): Promise<Action> {
  const { ledger, now, leaseMs } = workings;
  const { action } = record;
  const holder = randomUUID();
  const isTaken = ({ checking }: LedgerRecord): boolean =>
    checking !== undefined && checking.holder !== holder && checking.until > now();
  const hold = (forMs: number, detail = UNDER_WAY): Promise<boolean> =>
    ledger.transact(async (writer) => {
      const latest = await load(writer, action.id, action.tenant);
      if (latest.action.status !== action.status || isTaken(latest)) return false;
      await writer.update({ ...latest, checking: { holder, until: now() + forMs, detail } });
      return true;
    });

  if (isTaken(record)) return { ...action, detail: record.checking?.detail };
  if (!(await hold(leaseMs))) return { ...action, detail: UNDER_WAY };
  // A lease that is not renewed or given back runs out.
  const renewing = setInterval(() => hold(leaseMs).catch(() => {}), leaseMs / 3).unref();
  let outcome: Awaited<ReturnType<typeof check>> | undefined;
  try {
    outcome = await check();
    return outcome.action;
  } finally {
    clearInterval(renewing);
    await hold(outcome?.pauseMs ?? 0, outcome?.action.detail).catch(() => {});
  }
}

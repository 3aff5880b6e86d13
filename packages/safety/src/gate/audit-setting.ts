import type { Caller } from './action.ts';
import { note, type Workings } from './workings.ts';

/** A change to a setting that the gate's owner keeps, such as a budget. */
export interface SettingChange<Result> {
  change(): Promise<Result>;
  /** The words of its audit entry. */
  describe(result: Result): { summary: string; detail?: string | undefined };
}

export async function auditSetting<Result>(
  workings: Workings,
  { change, describe }: SettingChange<Result>,
  caller: Caller,
): Promise<Result> {
  const { ledger, redactor } = workings;
  // The change may call a service, so it cannot share a transaction. This one fails first if the log is closed to us.
  await ledger.transact(async () => {});
  const result = await change();
  const entry = redactor.value(describe(result));
  try {
    await ledger.transact((writer) => note(workings, writer, caller, { ...entry, event: 'setting_changed' }));
  } catch (cause) {
    // Not a GateError, which promises that nothing was changed.
    const reason = redactor.text(cause instanceof Error ? cause.message : String(cause));
    throw new Error(`This was done, and is missing from the audit log: ${entry.summary}. ${reason}`, { cause });
  }
  return result;
}

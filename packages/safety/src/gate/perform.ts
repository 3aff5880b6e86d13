import type { Action, Caller } from './action.ts';
import { haltOn } from './brakes.ts';
import type { ActionDefinition, ActOutcome } from './contract.ts';
import { asJson, sameJson } from './json.ts';
import type { Sealed } from './ledger.ts';
import { observe } from './plan.ts';
import { messageOf, move, refused, timestamp, type Workings } from './workings.ts';

const STALE = { status: 'stale', detail: 'What was previewed has changed since, so nothing ran.' } as const;

/**
 * Takes a claimed action through recheck, intent, write and record, and holds its lease for as long as that takes.
 * `category` is that of an unattended one.
 */
export async function perform(
  workings: Workings,
  definition: ActionDefinition,
  action: Action,
  sealed: Sealed,
  caller: Caller,
  category?: string,
): Promise<Action> {
  const renewal = setInterval(() => {
    // A renewal that fails only lets the lease run out, which recovery handles.
    move(workings, action, ['running'], { set: {}, forMs: workings.leaseMs }).catch(() => {});
  }, workings.leaseMs / 3).unref();
  try {
    // Abandoning a write half way would only make its outcome unknown, so it takes no signal.
    return await write(workings, definition, action, sealed, { ...caller, signal: undefined }, category);
  } finally {
    clearInterval(renewal);
  }
}

async function write(
  workings: Workings,
  definition: ActionDefinition,
  action: Action,
  { change, state }: Sealed,
  caller: Caller,
  category: string | undefined,
): Promise<Action> {
  const actor = caller.principal;
  const finish = async (set: Partial<Action>, event?: string): Promise<Action> =>
    (await move(workings, action, ['running', 'outcome_unknown'], { set, actor, event, forMs: workings.graceMs }))
      .action;

  try {
    if (definition.observe && !sameJson(await observe(definition, change, caller), state)) return finish(STALE);
  } catch (error) {
    return finish({ status: 'failed', detail: `Nothing ran, because the recheck failed. ${messageOf(error)}` });
  }

  // With no record of intent there is no write: this throws, or finds that recovery, a pause or a lower trust level came first.
  const { action: intended } = await move(workings, action, ['running'], async (_record, ledger) => {
    const halt = await haltOn(workings, ledger, action, category);
    return halt
      ? { set: { status: 'blocked', ...refused(halt) }, actor }
      : { set: { actedAt: timestamp(workings) }, actor, event: 'intent', forMs: workings.leaseMs };
  });
  if (intended.status !== 'running') return intended;

  let reply: Partial<ActOutcome>;
  try {
    reply = (await definition.act(change, caller)) ?? {};
  } catch (error) {
    return finish({ status: 'outcome_unknown', detail: `The write may or may not have arrived. ${messageOf(error)}` });
  }
  if (reply.outcome === 'stale') return finish(STALE);
  if (reply.outcome === 'refused') return finish({ status: 'failed', detail: reply.detail });

  const made = { status: 'verifying', ...shown(workings, reply) } as const;
  // Reporting a failure here would send the caller to repeat a write that was made.
  return finish(made, 'acted').catch((error) => ({
    ...intended,
    ...made,
    auditWarning: workings.redactor.text(`The change was made, but that could not be recorded: ${messageOf(error)}`),
  }));
}

function shown({ redactor }: Workings, { detail, result }: Partial<ActOutcome>): Pick<Action, 'detail' | 'result'> {
  try {
    return redactor.value(asJson({ detail: detail ?? undefined, result }));
  } catch {
    return { detail: 'Its result is not JSON, and was not kept.' };
  }
}

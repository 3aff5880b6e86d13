import { type Call, type Finding, once, toExaError, unlessAborted } from '@exaops/core';
import type { Action, PolicyRequest, Refusal } from '@exaops/safety';
import { currentPlans, planFor } from './definition/catalogue.ts';
import type { Orchestrator, PlansOptions } from './options.ts';
import { refusalOfYes } from './run/refusal.ts';
import { listRuns } from './run/runs.ts';
import { type UnaskedRuns, unaskedRuns } from './run/unasked.ts';
import { work } from './run/work.ts';
import type { Workings } from './run/workings.ts';
import type { PlansDb } from './tables.ts';

export interface Plans {
  /** Takes this target's runs further until `signal` aborts: embedded ones, and as a worker those on Temporal. A second call stands by. */
  work(options: { signal: AbortSignal; onNotice?: ((message: string) => void) | undefined }): Promise<void>;
  /** For the gate's `onStatus`. It signals the workflow that awaits an answer. */
  noteAction(action: Action): Promise<void>;
  /** For the `check` of the gate's policy, in every process that can approve. */
  refusalOf(request: PolicyRequest): Promise<Refusal | undefined>;
  /** The id of the live run that deals with a finding, in any tenant. */
  runOn(finding: Finding, call: Call): Promise<string | undefined>;
  /** Whether a reviewed plan is meant for such a fault. */
  hasPlanFor(fault: Pick<Finding, 'scanner' | 'category'>, tenant: string): Promise<boolean>;
  /** For the monitor. */
  unasked: UnaskedRuns;
  /** For the operations. */
  workings(): Promise<Workings>;
  close(): Promise<void>;
}

export function createPlans(options: PlansOptions): Plans {
  let opened: Orchestrator | undefined;
  const { temporal: connect, now = Date.now } = options;
  const temporal =
    connect &&
    once(async () => {
      opened = await connect();
      return opened;
    });
  const workings = async (): Promise<Workings> => ({
    db: (await options.openDatabase()) as PlansDb,
    executor: options.executor(),
    options,
    temporal,
    now,
  });

  // A server and its monitor both ask for this, and one Temporal worker is enough.
  let working: Promise<void> | undefined;

  return {
    workings,
    unasked: unaskedRuns(workings),
    hasPlanFor: async (fault, tenant) => Boolean(planFor(fault, await currentPlans((await workings()).db, tenant))),
    async work({ signal, onNotice = process.emitWarning }) {
      while (working && !signal.aborted) await unlessAborted(working, signal).catch(() => {});
      if (signal.aborted) return;
      working = workings()
        .then((opened) => work(opened, signal, onNotice))
        .finally(() => {
          working = undefined;
        });
      await working;
    },
    async noteAction({ id, status }) {
      // The gate awaits this, and the write must not wait for Temporal.
      if (!temporal || status === 'pending' || status === 'running') return;
      const [run] = await listRuns((await workings()).db, { action: id });
      if (run?.runner !== 'temporal') return;
      await temporal()
        .then((service) => service.signal(run.id, id))
        .catch((error) =>
          (options.onNotice ?? process.emitWarning)(
            `The run ${run.id} hears of ${id} once a worker can reach Temporal. ${toExaError(error).message}`,
          ),
        );
    },
    refusalOf: async (request) => (request.actionId ? refusalOfYes(await workings(), request) : undefined),
    runOn: async ({ id }, { target }) =>
      (await listRuns((await workings()).db, { target: target.id, finding: id }))[0]?.id,
    close: async () => opened?.close(),
  };
}

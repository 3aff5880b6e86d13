import { createHash } from 'node:crypto';
import { type Call, ExaError, type Finding } from '@exaops/core';
import type { Action } from '@exaops/safety';
import { advance, leaseOf } from './embedded.ts';
import { isLive, LIVE, type Run } from './record.ts';
import { withdrawIfCleared } from './refusal.ts';
import { listRuns } from './runs.ts';
import { startRun } from './start.ts';
import type { Workings } from './workings.ts';

export interface UnaskedRun {
  id: string;
  plan: string;
  finding: Finding | undefined;
  isLive: boolean;
  /** What it has proposed, as it last saw each. */
  actions: Action[];
}

/** The runs that a monitor starts. An incident has at most one, ever. */
export interface UnaskedRuns {
  /** Starts the reviewed plan that fits an incident, with no model. Rejects if none fits, or if it has had a run. */
  start(incident: string, call: Call): Promise<UnaskedRun>;
  runFor(incident: string, call: Call): Promise<UnaskedRun | undefined>;
  /** Whether a run waits for the answer to this action. */
  awaits(action: string): Promise<boolean>;
  /** Takes the embedded ones to their end or their next approval, where no process works on runs. */
  advance(signal?: AbortSignal): Promise<void>;
}

/** The table's key then refuses a second run, whichever process starts it. */
const idFor = (incident: string, { target }: Call): string =>
  `r-${createHash('sha256').update(`${target.id} ${incident}`).digest('hex').slice(0, 10)}`;

const summaryOf = (run: Run): UnaskedRun => ({
  id: run.id,
  plan: run.plan.id,
  finding: run.finding,
  isLive: isLive(run),
  actions: run.phases.flatMap(({ action }) => action ?? []),
});

export function unaskedRuns(open: () => Promise<Workings>): UnaskedRuns {
  return {
    async start(incident, call) {
      const workings = await open();
      if ((await listRuns(workings.db, { target: call.target.id, incident, limit: 1 })).length > 0)
        throw new ExaError({
          code: 'conflict',
          message: 'It has had a run already.',
          remedy: 'Start the next yourself.',
        });
      const request = { subject: incident, inputs: {}, usesModel: false, unaskedId: idFor(incident, call) };
      return summaryOf(await startRun(workings, request, call));
    },
    async runFor(incident, call) {
      const [run] = await listRuns((await open()).db, { id: idFor(incident, call) });
      return run && summaryOf(run);
    },
    awaits: async (action) => (await listRuns((await open()).db, { action })).length > 0,
    async advance(signal = new AbortController().signal) {
      const workings = await open();
      const { id: target } = await workings.executor.target();
      for (const run of await listRuns(workings.db, { target, statuses: LIVE })) {
        if (!run.isUnasked || run.runner !== 'embedded') continue;
        await withdrawIfCleared(workings, run, signal);
        const lease = await leaseOf(workings, run, signal);
        if (lease) await advance(workings, run, lease, signal);
      }
    },
  };
}

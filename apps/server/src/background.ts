import { setTimeout as sleep } from 'node:timers/promises';
import { type CallEvent, toExaError } from '@exaops/core';
import type { Exa } from '@exaops/runtime';

export interface Notices {
  /** Hears of a fault in the background work, once for as long as it lasts. */
  onNotice?(message: string): void;
}

const RECOVERY_MS = 5000;
const PRUNING_MS = 3_600_000;

type Work = (exa: Exa, signal: AbortSignal, notices: Notices) => Promise<void>;

const every =
  (ms: number, work: (exa: Exa, signal: AbortSignal) => Promise<unknown>): Work =>
  async (exa, signal, { onNotice }) => {
    let reported: string | undefined;
    while (!signal.aborted) {
      const problem = await work(exa, signal).then(
        () => undefined,
        (error) => exa.executor.redactor.value(toExaError(error).toJSON()),
      );
      if (problem && problem.message !== reported && !signal.aborted)
        onNotice?.(`${problem.message} ${problem.remedy}`);
      reported = problem?.message;
      await sleep(ms, undefined, { signal }).catch(() => {});
    }
  };

/** Gives a verdict to actions that no process is waiting for any more. */
const keepSettling = every(RECOVERY_MS, (exa, signal) => exa.recover(signal));

const keepPruning = every(PRUNING_MS, (exa, signal) => exa.run('db_prune', {}, { signal }));

/** Of several servers on one database, the one that has the lease does the work. */
async function keepConsolidating({ run, settings }: Exa, signal: AbortSignal, { onNotice }: Notices): Promise<void> {
  let reported = new Set<string>();
  while (settings.EXA_MEMORY && !signal.aborted) {
    const problems = new Set<string>();
    try {
      const onEvent = (event: CallEvent): unknown => event.type === 'notice' && problems.add(event.message);
      const { notice } = (await run('memory_consolidate', {}, { signal, onEvent })) as { notice?: string };
      if (notice && settings.EXA_EMBEDDER !== 'none') problems.add(notice);
    } catch (error) {
      const { code, message, remedy } = toExaError(error);
      if (code !== 'conflict' && code !== 'cancelled')
        problems.add(`Memory was not consolidated. ${message} ${remedy}`);
    }
    for (const problem of problems) if (!reported.has(problem)) onNotice?.(problem);
    reported = problems;
    await sleep(settings.EXA_CONSOLIDATE_MINUTES * 60_000, undefined, { signal }).catch(() => {});
  }
}

async function keepMonitoring({ monitor, settings }: Exa, signal: AbortSignal, { onNotice }: Notices): Promise<void> {
  if (settings.EXA_MONITOR && monitor.canWatch) await monitor.run({ signal, onNotice });
}

const keepWorking = ({ plans }: Exa, signal: AbortSignal, { onNotice }: Notices): Promise<void> =>
  plans.work({ signal, onNotice });

/** What a server does unasked. Resolves once `signal` has ended all of it. */
export async function workInBackground(exa: Exa, signal: AbortSignal, notices: Notices): Promise<void> {
  await Promise.all(
    [keepSettling, keepPruning, keepConsolidating, keepMonitoring, keepWorking].map((work) =>
      work(exa, signal, notices),
    ),
  );
}

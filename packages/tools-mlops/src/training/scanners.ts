import { count, groupBy } from '@exaops/core';
import { type Gaps, noting } from '../partial.ts';
import type { MlScanner, Sighting, Survey } from '../scan/scanner.ts';
import { causeOf, errorIn, errorLogs } from './cause.ts';
import { type Deployment, listDeployments, namedBy, namesOf, parameterFor } from './deployments.ts';
import { FAILURES, inState, type Run, titleOf } from './runs.ts';
import { noteUnread, type Placed, searchRuns } from './search-runs.ts';

/** Workers ask for work every 10 or 15 seconds. */
const LATE_MS = 60_000;

const loadDeployments = ({ mlops, call }: Survey): Promise<Deployment[]> => listDeployments(mlops, call.signal);

async function loadLate(survey: Survey): ReturnType<typeof searchRuns> {
  const before_ = new Date(survey.mlops.now() - LATE_MS).toISOString();
  return searchRuns(survey, await survey.shared(loadDeployments), {
    where: { ...inState('SCHEDULED'), next_scheduled_start_time: { before_ } },
    sort: 'EXPECTED_START_TIME_ASC',
    isEnough: (_deployment, runs) => runs.length > 0,
  });
}

const resourceOf = ({ fullName }: Deployment): Sighting['resource'] => ({ kind: 'PrefectDeployment', name: fullName });
const lineOf = (run: Placed): string => JSON.stringify([run.of.id, run.model]);
const timeOf = ({ dueAt = '' }: Run): number => Date.parse(dueAt);
const isAbandoned = ({ worker, paused }: Deployment): boolean => worker.state === 'none' && !paused;

/** The one model that these runs, or else the deployment, are about. */
function soleModel(deployment: Deployment, runs: readonly Run[]): string | undefined {
  const models = runs.length > 0 ? [...new Set(runs.map(({ model }) => model))] : namedBy('model', deployment);
  return models.length === 1 ? models[0] : undefined;
}

function lateEvidence([oldest, ...others]: readonly Run[]): Sighting['evidence'] {
  if (!oldest) return [];
  const more = others.length > 0 ? `, and at least ${count(others.length, 'other')} too` : '';
  return [{ source: 'event', observation: `Run ${titleOf(oldest)}, due at ${oldest.dueAt}, is still waiting${more}.` }];
}

/** The latest failure of each deployment and model, unless a later run has completed. */
async function standingFailures(survey: Survey, gaps: Gaps): Promise<Placed[]> {
  const failures = await searchRuns(survey, await survey.shared(loadDeployments), {
    where: inState(...FAILURES),
    isEnough: (deployment, runs) => runs.length > 0 && !parameterFor('model', deployment),
  });
  noteUnread(gaps, failures.unread, 'failed');
  const latest = [...groupBy(failures.runs, lineOf).values()].map(([run]) => run);
  const byDeployment = groupBy(latest, ({ of }) => of.id);
  // Newest first, so a success of the same model decides, and so does any from before the failure.
  const decides = (failure: Placed) => (success: Placed) =>
    lineOf(success) === lineOf(failure) || timeOf(success) < timeOf(failure);
  const successes = await searchRuns(
    survey,
    [...byDeployment.values()].map(([{ of }]) => of),
    {
      where: { ...inState('COMPLETED'), expected_start_time: { after_: latest.at(-1)?.dueAt } },
      isEnough: ({ id }, runs) => Boolean(byDeployment.get(id)?.every((failure) => runs.some(decides(failure)))),
    },
  );
  noteUnread(gaps, successes.unread, 'completed');
  const newest = groupBy(successes.runs, lineOf);
  return latest.filter((failure) => {
    const success = newest.get(lineOf(failure))?.[0];
    return success ? timeOf(success) < timeOf(failure) : !successes.unread.includes(failure.of);
  });
}

const common = { category: 'training', applies: ({ prefect }) => prefect.isConfigured } satisfies Partial<MlScanner>;

const failed: MlScanner = {
  ...common,
  id: 'training_failed',
  finds: 'a deployment whose latest run of a model failed or crashed',
  async scan(survey, gaps) {
    const runs = await standingFailures(survey, gaps);
    if (runs.length === 0) return [];
    const ids = runs.map(({ id }) => id);
    const logs = (await errorLogs(survey.mlops, ids, survey.call.signal).catch(noting(gaps))) ?? [];
    return runs.map((run) => {
      const { of, model, type, state, message = '' } = run;
      const logged = errorIn(run, logs);
      return {
        // Whoever paused it most likely knows.
        severity: of.paused ? 'info' : 'warning',
        resource: model ? { kind: 'Model', name: model } : resourceOf(of),
        key: of.id,
        title: `The latest run of ${of.fullName} ${type === 'CRASHED' ? 'crashed' : 'failed'}`,
        cause: causeOf(run, logs),
        since: run.endedAt ?? run.dueAt,
        evidence: [
          { source: 'status', observation: `Run ${titleOf(run)} is ${state}. ${message}` },
          ...(logged ? [{ source: 'event', observation: `Its log says: ${logged}` } as const] : []),
        ],
        advice: 'Mend that cause and run it again. A run that completes clears this finding.',
        more: { operation: 'pipeline_logs', input: { run: run.id } },
      };
    });
  },
};

const late: MlScanner = {
  ...common,
  id: 'training_late',
  finds: 'a run that is over a minute overdue',
  async scan(survey, gaps) {
    const { runs, unread } = await survey.shared(loadLate);
    noteUnread(gaps, unread, 'late');
    const unexplained = runs.filter(({ of }) => !isAbandoned(of));
    return [...groupBy(unexplained, ({ of }) => of.id).values()].map((waiting) => {
      const [{ of, dueAt }] = waiting;
      const { reason, remedy } = of.worker;
      return {
        severity: 'warning',
        resource: resourceOf(of),
        model: soleModel(of, waiting),
        title: `A run of ${of.fullName} is late`,
        cause: reason ?? 'A worker is online and has not taken it. A concurrency limit may be used up.',
        since: dueAt,
        evidence: [...lateEvidence(waiting), ...(reason ? [{ source: 'status', observation: reason } as const] : [])],
        advice: remedy ?? "Check the concurrency limits of its pool and queue, and the worker's log.",
        more: { operation: 'pipeline_runs', input: { deployment: of.fullName, state: 'waiting' } },
      };
    });
  },
};

const noWorker: MlScanner = {
  ...common,
  id: 'training_no_worker',
  finds: 'a deployment that nothing would run',
  async scan(survey, gaps) {
    const deployments = await survey.shared(loadDeployments);
    const unsure = deployments.filter(({ worker, paused }) => worker.state === 'unknown' && !paused);
    if (unsure.length > 0)
      gaps.push({
        reason: `Prefect has not seen a worker poll the queue of ${namesOf(unsure, 'or')}.`,
        remedy: "Scan again in a minute, or check the --work-queue options of the pool's workers.",
      });
    const overdue = groupBy((await survey.shared(loadLate).catch(noting(gaps)))?.runs ?? [], ({ of }) => of.id);
    return deployments.filter(isAbandoned).map((deployment) => {
      const { reason = '', remedy } = deployment.worker;
      const waiting = overdue.get(deployment.id) ?? [];
      return {
        severity: 'warning',
        resource: resourceOf(deployment),
        model: soleModel(deployment, waiting),
        title: `Nothing would run ${deployment.fullName}`,
        cause: reason,
        since: waiting[0]?.dueAt,
        evidence: [{ source: 'status', observation: reason }, ...lateEvidence(waiting)],
        advice: remedy,
        more: { operation: 'pipeline_deployments', input: {} },
      };
    });
  },
};

export const TRAINING_SCANNERS = [failed, late, noWorker];

import { defineWrite, type Operation } from '@exaops/core';
import { z } from 'zod';
import type { Mlops } from '../mlops.ts';
import { maybe, maybeText } from '../services/wire.ts';
import { nothingToChange, serviceContract, type Write } from '../writes/service-contract.ts';
import { listDeployments } from './deployments.ts';
import { findRun, getRun, runField } from './find-run.ts';
import { hasEnded, runOf, titleOf, type WireRun } from './runs.ts';

const input = z.object({ run: runField });

const verdictSchema = z.object({
  status: z.string(),
  state: maybe(z.object({ type: z.string() })),
  details: maybe(z.object({ reason: maybeText })),
});

const STOPPING = ['CANCELLING', 'CANCELLED'];

const isOpen = (run: WireRun | undefined): boolean =>
  run !== undefined && !hasEnded(run.state_type) && run.state_type !== 'CANCELLING';

export function cancelContract(mlops: Mlops): Write<z.output<typeof input>, { id: string }> {
  const { prefect } = mlops;
  return serviceContract(prefect, {
    tier: 'B',
    async plan({ run: typed }, { signal }) {
      const [found, deployments] = await Promise.all([findRun(mlops, typed, signal), listDeployments(mlops, signal)]);
      const deployment = deployments.find(({ id }) => id === found.deployment_id);
      const run = runOf(found, deployment);
      if (!isOpen(found)) throw nothingToChange(`Run ${titleOf(run)} is ${run.state} already.`);
      const isUnattended = run.type !== 'SCHEDULED' && (!deployment || deployment.worker.state === 'none');
      return {
        change: { id: run.id },
        state: { isOpen: true },
        preview: {
          summary: `Cancel run ${titleOf(run)}${run.model ? ` of ${run.model}` : ''}`,
          diff: [{ path: 'state', before: run.state, after: 'Cancelled' }],
          impact: ['If it is running, it is stopped, and what it has not saved is lost.'],
          warnings: isUnattended ? ['No worker is there to stop it, so it may stay Cancelling.'] : [],
        },
      };
    },
    observe: async ({ id }, { signal }) => ({ isOpen: isOpen(await getRun(mlops, id, signal)) }),
    async act({ id }) {
      // Cancelled would only change the record, and leave the process running.
      const body = { state: { type: 'CANCELLING' } };
      const request = { method: 'POST', path: `/flow_runs/${id}/set_state`, body } as const;
      const { status, state, details } = await prefect.json(request, verdictSchema);
      // A refusal is a 200 too. So is the "rejection" by which a run that never started is cancelled at once.
      if (status !== 'ABORT' && STOPPING.includes(state?.type ?? '')) return { outcome: 'done' };
      return { outcome: 'refused', detail: `Prefect refused. ${details?.reason ?? status}` };
    },
    async verify({ id }, { signal }) {
      const run = await getRun(mlops, id, signal);
      if (!run) return { outcome: 'unknown', evidence: 'The run has since been deleted.' };
      const evidence = `Run ${titleOf(run)} is ${run.state_name}.`;
      if (run.state_type === 'CANCELLED') return { outcome: 'met', evidence };
      return { outcome: hasEnded(run.state_type) ? 'failed' : 'waiting', evidence };
    },
  });
}

export const cancel = (mlops: Mlops): Operation =>
  defineWrite({
    name: 'pipeline_cancel',
    description: 'Cancel a training run.',
    isBacked: mlops.prefect.isConfigured,
    input,
    cli: { words: ['pipeline', 'cancel'], args: ['run'] },
    http: { method: 'POST', path: '/pipeline/cancel' },
    contract: cancelContract(mlops),
  });

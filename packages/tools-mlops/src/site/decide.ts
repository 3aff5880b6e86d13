import { defineWrite, didYouMean, ExaError, listOf, type Operation } from '@exaops/core';
import type { Check, Plan } from '@exaops/safety';
import { z } from 'zod';
import { modelField } from '../fields.ts';
import type { Mlops } from '../mlops.ts';
import { meant } from '../registry/models.ts';
import { segment } from '../services/service.ts';
import { ServiceError } from '../services/service-error.ts';
import { maybeText, type Signal } from '../services/wire.ts';
import { serviceContract, type Write } from '../writes/service-contract.ts';
import { type Approval, listApprovals, pendingApprovals } from './approvals.ts';
import { shortCommit } from './wire.ts';

interface Decision {
  id: string;
  model: string;
  reason?: string | undefined;
}

type Verb = 'approve' | 'reject';
const PARTICIPLES = { approve: 'approved', reject: 'rejected' };

const stateOf = (entry: Approval | undefined): unknown => ({ id: entry?.id, commit: entry?.commit });

async function plan(
  mlops: Mlops,
  verb: Verb,
  { model: typed, reason }: Omit<Decision, 'id'>,
  signal: Signal,
): Promise<Plan<Decision>> {
  const pending = await pendingApprovals(mlops, signal);
  const models = [...new Set(pending.map(({ model }) => model))];
  const name = meant(typed, models);
  const entry = pending.find(({ model }) => model === name);
  if (!entry)
    throw new ExaError({
      code: 'not_found',
      message: `No change to ${JSON.stringify(typed)} awaits approval.`,
      remedy: didYouMean(typed, models, 'See what does with: exa approvals list'),
    });
  const { id, model, commit, message, files, requestedBy = 'someone' } = entry;
  const shown = files.length > 10 ? [...files.slice(0, 10), `${files.length - 10} more`] : files;
  return {
    change: { id, model, reason },
    state: stateOf(entry),
    preview: {
      summary: `${verb === 'approve' ? 'Approve' : 'Reject'} commit ${shortCommit(commit)} of ${model}`,
      diff: [
        { path: 'status', before: 'pending', after: PARTICIPLES[verb] },
        ...(reason ? [{ path: 'reason', after: reason }] : []),
      ],
      impact: [
        `Asked for by ${requestedBy}${message ? `: ${message}` : '.'}`,
        ...(files.length > 0 ? [`It changes ${listOf(shown)}.`] : []),
        ...(verb === 'approve' ? [`${model} is then trained with it, on real data.`] : []),
      ],
      warnings: [],
    },
  };
}

function checkDecided(verb: Verb, entry: Approval | undefined): Check {
  if (!entry) return { outcome: 'unknown', evidence: 'The control plane no longer lists that change.' };
  const { commit, model, status, run } = entry;
  const evidence = `Commit ${shortCommit(commit)} of ${model} is ${status}.${run ? ` Follow its training with: exa retrain-status ${run}` : ''}`;
  if (status === PARTICIPLES[verb]) return { outcome: 'met', evidence };
  return { outcome: status === 'approving' ? 'waiting' : 'failed', evidence };
}

function decisionContract(mlops: Mlops, verb: Verb): Write<Omit<Decision, 'id'>, Decision> {
  const { controlPlane } = mlops;
  // The control plane takes only a model's name, and decides whichever of its changes is then the newest.
  const nextFor = async ({ model }: Decision, signal: Signal): Promise<Approval | undefined> =>
    (await pendingApprovals(mlops, signal)).find((entry) => entry.model === model);
  return serviceContract(controlPlane, {
    tier: 'B',
    plan: (input, { signal }) => plan(mlops, verb, input, signal),
    observe: async (decision, { signal }) => stateOf(await nextFor(decision, signal)),
    async act(decision) {
      const path = `/v1/approvals/${segment(decision.model)}/${verb}`;
      const body = verb === 'reject' ? { reason: decision.reason ?? null } : undefined;
      try {
        const reply = await controlPlane.json({ method: 'POST', path, body }, z.object({ flow_run_id: maybeText }));
        return { outcome: 'done', result: { run: reply.flow_run_id } };
      } catch (error) {
        // With Prefect down it answers 502 itself, and leaves the change pending.
        const isOwn = error instanceof ServiceError && error.status === 502 && error.body;
        const next = isOwn ? await nextFor(decision, undefined).catch(() => undefined) : undefined;
        if (!isOwn || next?.id !== decision.id) throw error;
        return { outcome: 'refused', detail: `${error.message} The change is still pending.` };
      }
    },
    verify: async ({ id }, { signal }) =>
      checkDecided(
        verb,
        (await listApprovals(mlops, {}, signal)).find((entry) => entry.id === id),
      ),
  });
}

export const approve = (mlops: Mlops): Operation =>
  defineWrite({
    name: 'approvals_approve',
    description: "Approve a model's pending code change, which starts its training.",
    isBacked: mlops.controlPlane.isConfigured,
    input: z.object({ model: modelField }),
    cli: { words: ['approvals', 'approve'], args: ['model'] },
    http: { method: 'POST', path: '/approvals/approve' },
    contract: decisionContract(mlops, 'approve'),
  });

export const reject = (mlops: Mlops): Operation =>
  defineWrite({
    name: 'approvals_reject',
    description: "Reject a model's pending code change.",
    isBacked: mlops.controlPlane.isConfigured,
    input: z.object({ model: modelField, reason: z.string().max(2000).optional().describe('Why, for its author.') }),
    cli: { words: ['approvals', 'reject'], args: ['model'] },
    http: { method: 'POST', path: '/approvals/reject' },
    contract: decisionContract(mlops, 'reject'),
  });

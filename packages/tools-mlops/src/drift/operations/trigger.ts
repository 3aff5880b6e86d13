import { defineWrite, durationOf, ExaError, listOf, type Operation } from '@exaops/core';
import type { ActOutcome, Caller, Check, Plan } from '@exaops/safety';
import { worstOf } from '@exaops/tools-k8s/internal';
import { z } from 'zod';
import { modelField } from '../../fields.ts';
import type { Mlops } from '../../mlops.ts';
import type { Gaps } from '../../partial.ts';
import { folded } from '../../registry/models.ts';
import { canRetrain, retrainContract } from '../../training/retrain.ts';
import type { Chosen, Write } from '../../writes/service-contract.ts';
import { type Assessment, assess } from '../assess.ts';
import { causeOf, isUnwatched } from '../due.ts';
import { claimCooldown, type Enrolment, enrolmentOf, listEnrolments } from '../enrolments.ts';
import { titleOf, wordOf } from '../stream.ts';
import type { DriftTables } from '../tables.ts';

/** The retrains that were previewed. No other is made, whatever has drifted since. */
type Retrains = Array<{ model: string; cooldownSeconds: number; change: Chosen }>;

/** One for each retrain, in the same order. */
type Runs = Array<{ model: string; isStarted: boolean; result: unknown }>;

type Retrainer = ReturnType<typeof retrainContract>;

const termsOf = (enrolments: Enrolment[], model: string): unknown => {
  const { enabled, minZ, dataset, cooldownSeconds, triggeredAt } = enrolmentOf(enrolments, model) ?? {};
  return { enabled, minZ, dataset, cooldownSeconds, triggeredAt };
};

/** A scheduled job takes `conflict` for a quiet day, so a fault must have another code. */
function whyNothing(refusals: ExaError[], [gap]: Gaps, doubts: string[], isBlind: boolean): ExaError {
  const isUnknown = isBlind || gap !== undefined;
  const fault = refusals.find(({ code }) => code !== 'conflict');
  const lead =
    refusals.length > 0
      ? 'No retrain can be started.'
      : `No model is ${isUnknown ? 'known to be ' : ''}due for a retrain.`;
  return new ExaError({
    code: fault?.code ?? (isUnknown ? 'unavailable' : 'conflict'),
    message: [lead, ...doubts.slice(0, 10)].join('\n'),
    remedy: fault?.remedy ?? gap?.remedy ?? 'See exa drift status.',
  });
}

async function plan(
  mlops: Mlops,
  retrain: Retrainer,
  model: string | undefined,
  caller: Caller,
): Promise<Plan<Retrains>> {
  const { tenant, signal = new AbortController().signal } = caller;
  const enrolments = await listEnrolments(mlops, tenant);
  const enabled = enrolments.filter((each) => each.enabled && (!model || folded(each.model) === folded(model)));
  if (enabled.length === 0)
    throw new ExaError({
      code: 'not_configured',
      message: `${model ? `${model} is not` : 'No model is'} enrolled for retraining on drift.`,
      remedy: `Enrol it with: exa drift auto-retrain enable ${wordOf(model ?? '')}`,
    });

  const gaps: Gaps = [];
  const assessments = await assess(mlops, { call: { tenant, signal }, model }, gaps);
  const skipped: string[] = [];
  const planned: Array<{ enrolment: Enrolment; cause: Assessment; plan: Plan<Chosen> }> = [];
  const refusals: ExaError[] = [];
  for (const enrolment of enabled) {
    const cause = causeOf(enrolment, assessments, mlops.now());
    if (typeof cause === 'string') {
      skipped.push(`${enrolment.model} is left out: ${cause}`);
      continue;
    }
    try {
      const plan = await retrain.plan({ model: cause.model, dataset: enrolment.dataset }, caller);
      planned.push({ enrolment, cause, plan });
    } catch (error) {
      if (!ExaError.isInstance(error)) throw error;
      refusals.push(error);
      skipped.push(`${enrolment.model} is left out: ${error.message} ${error.remedy}`);
    }
  }
  const doubts = [...skipped, ...gaps.map(({ reason }) => reason)];
  const [first] = planned;
  if (!first)
    throw whyNothing(
      refusals,
      gaps,
      doubts,
      enabled.some((enrolment) => isUnwatched(enrolment, assessments)),
    );

  return {
    change: planned.map(({ enrolment: { cooldownSeconds }, cause, plan }) => ({
      model: cause.model,
      cooldownSeconds,
      change: plan.change,
    })),
    state: planned.map(({ cause, plan }) => ({ terms: termsOf(enrolments, cause.model), retrain: plan.state })),
    target: first.plan.target,
    traits: first.plan.traits,
    preview: {
      summary: `Retrain ${listOf(planned.map(({ cause }) => cause.model))} for drift`,
      diff: planned.flatMap(({ cause, plan }) =>
        plan.preview.diff.map((field) => ({ ...field, path: `${cause.model}.${field.path}` })),
      ),
      impact: planned.flatMap(({ enrolment, cause, plan: { preview } }) => [
        `${titleOf(cause)}: ${cause.predictions.reason}`,
        `${preview.summary}, and start a cooldown of ${durationOf(1000 * enrolment.cooldownSeconds)}.`,
        ...preview.impact,
      ]),
      warnings: [...planned.flatMap(({ plan }) => plan.preview.warnings), ...doubts.slice(0, 10)],
    },
  };
}

async function act(mlops: Mlops, retrain: Retrainer, retrains: Retrains, caller: Caller): Promise<ActOutcome> {
  const db = await mlops.db<DriftTables>();
  const runs: Runs = [];
  const details: string[] = [];
  for (const { model, cooldownSeconds, change } of retrains) {
    const release = await claimCooldown(db, { tenant: caller.tenant, model, cooldownSeconds, now: mlops.now() });
    // If it throws, a run may have started, so the claim stays.
    const { outcome, detail, result }: ActOutcome = release
      ? await retrain.act(change, caller)
      : { outcome: 'stale', detail: 'Another trigger claimed it first.' };
    runs.push({ model, isStarted: outcome === 'done', result });
    if (outcome !== 'done') await release?.();
    details.push(`${model}: ${detail ?? outcome}`);
  }
  const outcome = runs.some(({ isStarted }) => isStarted) ? 'done' : 'refused';
  return { outcome, detail: details.join(' '), result: { runs } };
}

function triggerContract(mlops: Mlops): Write<{ model?: string | undefined }, Retrains> {
  const retrain = retrainContract(mlops);
  return {
    tier: 'B',
    reaches: (target) => retrain.reaches?.(target) ?? false,
    plan: ({ model }, caller) => plan(mlops, retrain, model, caller),
    async observe(retrains, caller) {
      const enrolments = await listEnrolments(mlops, caller.tenant);
      return Promise.all(
        retrains.map(async ({ model, change }) => ({
          terms: termsOf(enrolments, model),
          retrain: await retrain.observe(change, caller),
        })),
      );
    },
    act: (retrains, caller) => act(mlops, retrain, retrains, caller),
    async verify(retrains, caller, made) {
      const { runs = [] } = (made.result ?? {}) as { runs?: Runs };
      const checks = await Promise.all(
        retrains.map(
          async ({ change }, index): Promise<Check> =>
            runs[index]?.isStarted === false
              ? { outcome: 'failed', evidence: 'It was not started.' }
              : retrain.verify(change, caller, { ...made, result: runs[index]?.result }),
        ),
      );
      return worstOf(
        checks.map((check, index) => ({ ...check, evidence: `${retrains[index]?.model}: ${check.evidence}` })),
      );
    },
  };
}

export const driftTrigger = (mlops: Mlops): Operation =>
  defineWrite({
    name: 'drift_trigger',
    description: 'Retrain the enrolled models that have drifted and are out of their cooldown.',
    input: z.object({ model: modelField.optional().describe('Only this model. Default: all that are enrolled.') }),
    cli: { words: ['drift', 'trigger'], args: ['model'] },
    http: { method: 'POST', path: '/drift/trigger' },
    isBacked: canRetrain(mlops),
    contract: triggerContract(mlops),
  });

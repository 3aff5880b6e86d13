import { setTimeout as sleep } from 'node:timers/promises';
import { ExaError, listOf } from '@exaops/core';
import type { ActOutcome } from '@exaops/safety';
import { z } from 'zod';
import type { Mlops } from '../mlops.ts';
import { checkStarted } from '../training/check-started.ts';
import { PARAMETER_NAMES } from '../training/conventions.ts';
import { getRun, isRunId } from '../training/find-run.ts';
import { insisting, keyOf } from '../training/keyed-write.ts';
import { chosen, givenParameters } from '../training/parameters.ts';
import type { RetrainInput } from '../training/retrain-input.ts';
import { hasEnded, runOf } from '../training/runs.ts';
import type { Write } from '../writes/service-contract.ts';
import { receiptContract } from './receipts.ts';
import { requireSiteModel, siteModels } from './site-models.ts';
import { commandSchema, getCommand, runOfCommand, siteRun } from './site-runs.ts';

interface Retrain {
  body: {
    model_name: string;
    dataset_name: string;
    is_dummy: boolean;
    backend_name?: string;
    parameters: Record<string, unknown>;
  };
  key: string;
}

const DISPATCH_LOOKS = 20;

/** The control plane lets `parameters` override these, after it has checked them. */
function furtherParameters(input: RetrainInput): Record<string, unknown> {
  const parameters = givenParameters(input);
  const taken = Object.values(PARAMETER_NAMES)
    .flat()
    .filter((name) => name in parameters);
  if (taken.length === 0) return parameters;
  const remedy = 'Give the model by name, and use --dataset and --dummy.';
  throw new ExaError({ code: 'invalid_input', message: `--parameters may not set ${listOf(taken, 'or')}.`, remedy });
}

async function submit(mlops: Mlops, { body, key }: Retrain): Promise<ActOutcome> {
  const request = { method: 'POST', path: '/v1/retrain', body, headers: { 'idempotency-key': key } } as const;
  const accepted = await mlops.controlPlane.json(request, commandSchema);
  const command = accepted.command_id;
  let state = runOfCommand(accepted);
  for (let looks = 0; looks < DISPATCH_LOOKS && state.id === command && !hasEnded(state.type); looks++) {
    await sleep(500);
    // It has been accepted, whatever becomes of these reads.
    state = await getCommand(mlops, command, undefined).catch(() => state);
  }
  return { outcome: 'done', result: { command, run: state.id === command ? undefined : state.id } };
}

export function siteRetrain(mlops: Mlops): Write<RetrainInput, Retrain> {
  const { controlPlane } = mlops;
  return receiptContract<RetrainInput, Retrain, { command: string }>(controlPlane, {
    async plan(input, { signal }) {
      const parameters = furtherParameters(input);
      const { name, datasets } = await requireSiteModel(mlops, input.model, signal);
      const dataset = input.dataset ? chosen('dataset', input.dataset, datasets, name) : datasets[0];
      if (!dataset)
        throw new ExaError({
          code: 'conflict',
          message: `${name} has no dataset.`,
          remedy: 'Add one to its pipeline.',
        });
      const body = {
        model_name: name,
        dataset_name: dataset,
        is_dummy: input.dummy ?? false,
        ...(input.backendName ? { backend_name: input.backendName } : {}),
        parameters,
      };
      const newest = { path: '/v1/commands', query: { limit: 1 }, signal };
      const { items } = await controlPlane.json(newest, z.object({ items: z.array(commandSchema) }));
      const { parameters: _further, ...named } = body;
      return {
        change: { body, key: keyOf([body, items[0]?.command_id]) },
        state: { isTrainable: true },
        preview: {
          summary: `Retrain ${name} on ${body.is_dummy ? `dummy data for ${dataset}` : dataset}`,
          diff: Object.entries({ ...named, ...parameters }).map(([path, after]) => ({ path, after })),
          impact: ['The control plane starts one run, unless this model is being trained on this dataset already.'],
          warnings:
            !input.dataset && datasets.length > 1
              ? [`${name} has the datasets ${listOf(datasets)}. Choose another with --dataset.`]
              : [],
        },
      };
    },
    async observe({ body }, { signal }) {
      const model = (await siteModels(mlops, signal)).find(({ name }) => name === body.model_name);
      return { isTrainable: Boolean(model?.datasets.includes(body.dataset_name)) };
    },
    act: (retrain) => insisting(() => submit(mlops, retrain)),
    async verify(_retrain, { result }, { signal }) {
      const run = await siteRun(mlops, result.command, signal);
      // Prefect itself also tells why a run failed, and for how long it has run.
      const fuller =
        mlops.prefect.isConfigured && isRunId(run.id) && (await getRun(mlops, run.id, signal).catch(() => {}));
      return checkStarted(fuller ? runOf(fuller) : run);
    },
  });
}

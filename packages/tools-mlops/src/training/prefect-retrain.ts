import { isDeepStrictEqual } from 'node:util';
import { didYouMean, ExaError } from '@exaops/core';
import type { Check, Plan } from '@exaops/safety';
import type { Mlops } from '../mlops.ts';
import { type Gaps, noting } from '../partial.ts';
import { listModels, meant } from '../registry/models.ts';
import { orAbsent } from '../services/service-error.ts';
import type { Signal } from '../services/wire.ts';
import { serviceContract, type Write } from '../writes/service-contract.ts';
import { checkStarted } from './check-started.ts';
import { chooseDeployment } from './choose-deployment.ts';
import { givenAs, isAmong, modelTag } from './conventions.ts';
import {
  type Deployment,
  defaultsOf,
  deploymentNamed,
  deploymentSchema,
  listDeployments,
  namedBy,
  parameterFor,
  type WireDeployment,
} from './deployments.ts';
import { insisting, keyOf } from './keyed-write.ts';
import { parametersFor } from './parameters.ts';
import type { RetrainInput } from './retrain-input.ts';
import { dueBy, inState, listRuns, runOf, titleOf, type WireRun, wireRunSchema } from './runs.ts';
import { PAGE } from './wire.ts';

interface Retrain {
  deployment: string;
  model: string;
  parameters: Record<string, unknown>;
  key: string;
}

type Subject = Pick<Retrain, 'deployment' | 'model'>;

const tagsOf = ({ model }: Subject): string[] => ['exa', modelTag(model)];

async function lastRetrain(mlops: Mlops, subject: Subject, signal: Signal): Promise<string | undefined> {
  const where = { deployment_id: { any_: [subject.deployment] }, tags: { all_: tagsOf(subject) } };
  return (await listRuns(mlops, where, { limit: 1, signal }))[0]?.id;
}

/** The model's runs that have not ended, whoever made them. The `twin` has the very parameters of this retrain. */
async function runsUnderWay(
  mlops: Mlops,
  { model, parameters }: Omit<Retrain, 'key'>,
  deployment: WireDeployment,
  signal: Signal,
): Promise<{ open: WireRun[]; twin: WireRun | undefined }> {
  const where = {
    deployment_id: { any_: [deployment.id] },
    expected_start_time: { before_: dueBy(mlops) },
    ...inState('SCHEDULED', 'PENDING', 'RUNNING', 'PAUSED'),
  };
  const runs = await listRuns(mlops, where, { limit: PAGE, signal });
  const open = runs.filter((run) => isAmong(model, [runOf(run, deployment).model ?? model]));
  // The model is the same, however it is spelt.
  const rest = (given: object): object => ({
    ...defaultsOf(deployment),
    ...given,
    [parameterFor('model', deployment) ?? '']: model,
  });
  return { open, twin: open.find((run) => isDeepStrictEqual(rest(run.parameters), rest(parameters))) };
}

/** What the deployment would run, and the runs that would make this one a second. */
const stateOf = (deployment: WireDeployment, last: string | undefined, twin: WireRun | undefined): unknown => ({
  version: deployment.version,
  entrypoint: deployment.entrypoint,
  pool: deployment.work_pool_name,
  defaults: defaultsOf(deployment),
  last,
  twin: twin?.id,
});

/** A flow that takes any name would register a slip as a new model. */
async function spelling(
  mlops: Mlops,
  typed: string,
  deployment: Deployment,
  signal: Signal,
): Promise<{ model: string; doubts: string[] }> {
  const named = meant(typed, namedBy('model', deployment));
  if (named || !mlops.mlflow.isConfigured) return { model: named ?? typed, doubts: [] };
  const gaps: Gaps = [];
  const names = (await listModels(mlops, signal).catch(noting(gaps)))?.map(({ name }) => name);
  if (!names) return { model: typed, doubts: [`The name was not checked against the registry. ${gaps[0]?.reason}`] };
  const model = meant(typed, names);
  const doubt = `The registry has no model ${typed}. ${didYouMean(typed, names, 'It would be a new one.')}`;
  return { model: model ?? typed, doubts: model ? [] : [doubt] };
}

function warningsAbout(deployment: Deployment, { model, parameters }: Omit<Retrain, 'key'>): string[] {
  const { fullName, paused, worker } = deployment;
  const usual = givenAs('model', deployment.parameters);
  return [
    paused && `${fullName} is paused. That stops its schedules, but not this run.`,
    worker.state !== 'ready' &&
      `The run ${worker.state === 'unknown' ? 'may' : 'will'} wait. ${worker.reason} ${worker.remedy}`,
    usual && !isAmong(model, [usual]) && `${fullName} is set up for ${usual}.`,
    !givenAs('model', parameters) &&
      !isAmong(model, namedBy('model', deployment)) &&
      `${fullName} is not told which model to train, since it declares no parameter for that.`,
  ].filter((warning) => typeof warning === 'string');
}

async function plan(mlops: Mlops, input: RetrainInput, signal: Signal): Promise<Plan<Retrain>> {
  const deployments = await listDeployments(mlops, signal);
  const deployment = input.deployment
    ? deploymentNamed(deployments, input.deployment)
    : chooseDeployment(input.model, deployments);
  const { model, doubts } = await spelling(mlops, input.model, deployment, signal);
  const retrain = { deployment: deployment.id, model, parameters: parametersFor({ ...input, model }, deployment) };
  const effective = { ...defaultsOf(deployment), ...retrain.parameters };

  // In this order, a run that is made in between either is seen to be under way or shares this key.
  const last = await lastRetrain(mlops, retrain, signal);
  const { open, twin } = await runsUnderWay(mlops, retrain, deployment, signal);
  if (twin)
    throw new ExaError({
      code: 'conflict',
      message: `${model} is being retrained already: run ${titleOf(twin)} is ${twin.state_name}.`,
      remedy: `Wait for it, or stop it with: exa pipeline cancel ${twin.id}`,
    });

  // Prefect shares a key among a flow's deployments, and gives back the old run whatever the parameters.
  const identity = [deployment.id, model, Object.entries(effective).sort(([a], [b]) => (a < b ? -1 : 1)), last];
  return {
    change: { ...retrain, key: keyOf(identity) },
    state: stateOf(deployment, last, twin),
    preview: {
      summary: `Retrain ${model} with ${deployment.fullName}`,
      diff: Object.entries(effective).map(([name, after]) => ({ path: `parameters.${name}`, after })),
      impact: [`Starts one run${deployment.work_pool_name ? ` in work pool ${deployment.work_pool_name}` : ''}.`],
      warnings: [
        ...doubts,
        ...warningsAbout(deployment, retrain),
        ...open
          .slice(0, 3)
          .map((run) => `Run ${titleOf(run)} of ${model} is ${run.state_name}, with other parameters.`),
      ],
    },
  };
}

async function verify(mlops: Mlops, { key, deployment }: Retrain, signal: Signal): Promise<Check> {
  const [run] = await listRuns(mlops, { idempotency_key: { any_: [key] } }, { limit: 1, signal });
  if (!run) return { outcome: 'failed', evidence: 'Prefect has no such run.' };
  const check = checkStarted(runOf(run));
  if (run.state_type !== 'SCHEDULED' || run.state_name !== 'Late') return check;
  const worker = (await listDeployments(mlops, signal)).find(({ id }) => id === deployment)?.worker;
  if (worker?.state !== 'none' && worker?.state !== 'held') return check;
  return { outcome: 'failed', evidence: `${check.evidence} It stays queued. ${worker.reason} ${worker.remedy}` };
}

export function prefectRetrain(mlops: Mlops): Write<RetrainInput, Retrain> {
  const { prefect } = mlops;
  return serviceContract(prefect, {
    tier: 'B',
    plan: (input, { signal }) => plan(mlops, input, signal),
    async observe(retrain, { signal }) {
      const [deployment, last] = await Promise.all([
        prefect.json({ path: `/deployments/${retrain.deployment}`, signal }, deploymentSchema).catch(orAbsent),
        lastRetrain(mlops, retrain, signal),
      ]);
      if (!deployment) return { isDeleted: true };
      return stateOf(deployment, last, (await runsUnderWay(mlops, retrain, deployment, signal)).twin);
    },
    act: (retrain) =>
      insisting(async () => {
        const body = { parameters: retrain.parameters, idempotency_key: retrain.key, tags: tagsOf(retrain) };
        const path = `/deployments/${retrain.deployment}/create_flow_run`;
        const { id, name } = await prefect.json({ method: 'POST', path, body }, wireRunSchema);
        return { outcome: 'done', detail: `Run ${titleOf({ id, name })} was created.`, result: { run: id, name } };
      }),
    verify: (retrain, { signal }) => verify(mlops, retrain, signal),
  });
}

import { ExaError } from '@exaops/core';
import type { Caller, Plan } from '@exaops/safety';
import type { Mlops } from '../mlops.ts';
import type { Signal } from '../services/wire.ts';
import { attempt, nothingToChange, serviceContract, type Write } from '../writes/service-contract.ts';
import { type Condition, type Judgement, judge } from './metric-gate.ts';
import { getModel, versionAt } from './models.ts';
import { trainingOf } from './runs.ts';
import { getVersion } from './versions.ts';
import { API } from './wire.ts';

/** `null` is an alias that does not exist. */
export interface Move {
  model: string;
  alias: string;
  before: string | null;
  after: string | null;
  /** For a promotion: the alias that named the candidate, if one did, and the gate that it passed. */
  promotion?: { from: string | undefined; conditions: Condition[] };
}

type Intent = Move & Partial<Pick<Plan<Move>['preview'], 'impact' | 'warnings'>> & { summary: string };

/** MLflow keeps no history of an alias, so a promotion leaves this tag on its version. */
export const replacedTag = (alias: string): string => `exa.replaced.${alias}`;

export async function judgeMove(mlops: Mlops, move: Omit<Move, 'alias'>, signal: Signal): Promise<Judgement[]> {
  if (!move.promotion) return [];
  const [candidate = new Map(), live] = await Promise.all(
    [move.after, move.before].map(async (number) => {
      const version = number && (await getVersion(mlops, move.model, number, signal));
      return version ? (await trainingOf(mlops, version, signal)).metrics : undefined;
    }),
  );
  return move.promotion.conditions.map((condition) => judge(condition, candidate, live));
}

async function holderOf(mlops: Mlops, { model, alias }: Move, signal: Signal): Promise<string | null> {
  const registered = await getModel(mlops, model, signal);
  return (registered && versionAt(registered, alias)) ?? null;
}

async function observe(mlops: Mlops, move: Move, signal: Signal): Promise<unknown> {
  const from = move.promotion?.from;
  const [holder, candidate, judgements, version] = await Promise.all([
    holderOf(mlops, move, signal),
    from ? holderOf(mlops, { ...move, alias: from }, signal) : move.after,
    judgeMove(mlops, move, signal),
    move.after ? getVersion(mlops, move.model, move.after, signal) : undefined,
  ]);
  // A model that is deleted and registered again has other versions under the same numbers.
  return { holder, candidate, createdAt: version?.createdAt ?? null, judgements };
}

const shown = (version: string | null): string | undefined => (version ? `v${version}` : undefined);

/** Gives how each condition was met, or refuses. */
export function requirePassing(subject: string, judgements: readonly Judgement[]): string[] {
  const failures = judgements.filter(({ passes }) => !passes).map(({ reason }) => reason);
  if (failures.length === 0) return judgements.map(({ reason }) => reason);
  throw new ExaError({
    code: 'conflict',
    message: `${subject} does not pass the gate. ${failures.join(' ')}`,
    remedy: 'Nothing was changed. Name another version, or change the condition.',
  });
}

async function planOf(mlops: Mlops, intent: Intent, signal: Signal): Promise<Plan<Move>> {
  const { summary, impact = [], warnings = [], ...move } = intent;
  const { model, alias, before, after } = move;
  if (before === after) throw nothingToChange(`${alias} of ${model} is already ${shown(after) ?? 'unset'}.`);
  const state = (await observe(mlops, move, signal)) as { judgements: Judgement[] };
  const passed = requirePassing(`${model} v${after}`, state.judgements);
  return {
    change: move,
    // What was previewed, and not what a second read found.
    state: { ...state, holder: before, candidate: after },
    scopes: [],
    preview: {
      summary,
      diff: [{ path: `${model}@${alias}`, before: shown(before), after: shown(after) }],
      impact: [...passed, ...impact, 'A server that has loaded the alias keeps its version until it is reloaded.'],
      warnings,
    },
  };
}

/** The contract of any write that points an alias at a version. */
export function aliasContract<Input>(
  mlops: Mlops,
  intend: (input: Input, caller: Caller) => Promise<Intent>,
): Write<Input, Move> {
  const { mlflow } = mlops;
  return serviceContract(mlflow, {
    tier: 'B',
    plan: async (input, caller) => planOf(mlops, await intend(input, caller), caller.signal),
    observe: (move, { signal }) => observe(mlops, move, signal),
    async act({ model: name, alias, before, after: version, promotion }) {
      const path = `${API}/registered-models/alias`;
      const note = async (): Promise<unknown> => {
        const body = { name, version, key: replacedTag(alias), value: before };
        return promotion && before && mlflow.send({ method: 'POST', path: `${API}/model-versions/set-tag`, body });
      };
      const moving = attempt(async () => {
        await mlflow.send({
          method: version ? 'POST' : 'DELETE',
          path,
          body: { name, alias, version: version ?? undefined },
        });
        return { outcome: 'done' };
      });
      // If the answer is lost, the alias may have moved all the same.
      if ((await moving.catch(() => undefined))?.outcome === 'refused') return moving;
      const warning = await note().then(
        () => undefined,
        (error: Error) => `A rollback will need its version named. ${error.message}`,
      );
      return { ...(await moving), result: warning && { warning } };
    },
    async verify(move, { signal }) {
      const holder = await holderOf(mlops, move, signal);
      const evidence = `MLflow says that ${move.alias} of ${move.model} is ${shown(holder) ?? 'unset'}.`;
      return { outcome: holder === move.after ? 'met' : holder === move.before ? 'waiting' : 'unknown', evidence };
    },
    async planUndo({ model, alias, before, after }, { signal }) {
      if (before && !(await getVersion(mlops, model, before, signal)))
        throw new ExaError({
          code: 'conflict',
          message: `${model} v${before} has been deleted.`,
          remedy: 'Roll back to another version.',
        });
      const summary = before
        ? `Point ${alias} of ${model} back at v${before}`
        : `Remove the alias ${alias} from ${model}`;
      return planOf(mlops, { summary, model, alias, before: after, after: before }, signal);
    },
  });
}

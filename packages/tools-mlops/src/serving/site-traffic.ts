import { isDeepStrictEqual } from 'node:util';
import { ExaError, listOf } from '@exaops/core';
import type { Check, Plan } from '@exaops/safety';
import pLimit from 'p-limit';
import type { Mlops } from '../mlops.ts';
import { meant, versionNumber } from '../registry/models.ts';
import { segment } from '../services/service.ts';
import { ServiceError } from '../services/service-error.ts';
import type { Signal } from '../services/wire.ts';
import { nothingToChange, serviceContract, type Write } from '../writes/service-contract.ts';
import { lackOfAdminToken, requireServed } from './find-served.ts';
import { RULES_PATH } from './model-server.ts';
import { throughPipeline } from './pipeline.ts';
import { type Served, versionText } from './served.ts';
import { sharesOf, type TrafficInput } from './split.ts';

/** By alias. */
type Weights = Record<string, number>;

interface Split {
  model: string;
  before: Weights;
  after: Weights;
}

/** The app's default alias, which gets all that no split diverts. */
export const LIVE = 'Production';
const EMBEDDING: number[] = Array(384).fill(0.1);
/** Each of its replicas keeps the rules for 30 seconds. */
const CACHE_MS = 35_000;

const sharing = (weights: Weights): Weights =>
  Object.fromEntries(Object.entries(weights).filter(([, percent]) => percent > 0));

const DEVIATIONS = 3.3;

/** Enough to tell the new split from the old, by the share that shows it soonest. */
export function probesFor(before: Weights, after: Weights): number {
  const needed = Object.keys({ ...before, ...after }).map((alias) => {
    const [was, is] = [before, after].map((weights) => (weights[alias] ?? 0) / 100) as [number, number];
    return was === is
      ? Infinity
      : ((DEVIATIONS * (Math.sqrt(was * (1 - was)) + Math.sqrt(is * (1 - is)))) / (is - was)) ** 2;
  });
  return Math.max(15, Math.min(400, Math.ceil(Math.min(...needed))));
}

/** Whether the answers could have been drawn by these weights. A true split fails about once in a thousand. */
function fitsSplit(answeredBy: readonly string[], weights: Weights): boolean {
  return [...new Set([...answeredBy, ...Object.keys(weights)])].every((alias) => {
    const share = (weights[alias] ?? 0) / 100;
    const expected = share * answeredBy.length;
    const seen = answeredBy.filter((each) => each === alias).length;
    return Math.abs(seen - expected) <= DEVIATIONS * Math.sqrt(expected * (1 - share));
  });
}

/** `unknown` if the answers fit the old split as well. */
export function judgeSplit(answeredBy: readonly string[], { before, after }: Omit<Split, 'model'>): Check['outcome'] {
  if (!fitsSplit(answeredBy, after)) return 'failed';
  return fitsSplit(answeredBy, before) ? 'unknown' : 'met';
}

export function siteTraffic(mlops: Mlops): Write<TrafficInput, Split> {
  const { ray } = mlops;
  const loaded = (model: string, signal: Signal): Promise<[Served, ...Served[]]> =>
    requireServed(mlops, { model, server: ray.url, signal });

  function weightsIn(all: readonly Served[]): Weights {
    const weights = sharing(Object.fromEntries(all.map(({ alias = '', percent = 0 }) => [alias, percent])));
    return Object.keys(weights).length > 0 ? weights : { [LIVE]: 100 };
  }

  const stateOf = (all: readonly Served[], after: Weights): unknown => ({
    weights: weightsIn(all),
    versions: Object.keys(after).map((alias) => all.find((each) => each.alias === alias)?.version ?? null),
  });

  function planOf(all: readonly [Served, ...Served[]], after: Weights): Plan<Split> {
    const [{ name: model }] = all;
    const before = weightsIn(all);
    if (isDeepStrictEqual(before, after)) throw nothingToChange(`The traffic of ${model} is already split so.`);
    const ready = all.flatMap(({ alias, state }) => (alias && state === 'ready' ? alias : []));
    const absent = Object.keys(after).find((alias) => !ready.includes(alias));
    if (absent)
      throw new ExaError({
        code: 'conflict',
        message: `${model} has no alias ${absent} loaded, so requests to it would fail.`,
        remedy: `Set that alias and reload, or use ${listOf(ready, 'or')}.`,
      });
    const labelOf = (alias: string): string =>
      `${alias} (${versionText(all.find((each) => each.alias === alias)?.version)})`;
    return {
      change: { model, before, after },
      state: stateOf(all, after),
      scopes: [],
      traits: ['costly-check'],
      preview: {
        summary: `Send ${listOf(Object.entries(after).map(([alias, percent]) => `${percent}% to ${alias}`))} of ${model}`,
        diff: Object.keys({ ...before, ...after }).map((alias) => ({
          path: labelOf(alias),
          before: `${before[alias] ?? 0}%`,
          after: `${after[alias] ?? 0}%`,
        })),
        impact: [
          'Only requests to the inference pipeline that name no alias are split.',
          `${probesFor(before, after)} test requests will verify it.`,
        ],
        warnings: lackOfAdminToken(mlops),
      },
    };
  }

  async function probe({ model, before, after }: Split, signal: Signal): Promise<Check> {
    const requests = Array.from({ length: probesFor(before, after) }, () => ({
      model,
      embedding: EMBEDDING,
      nodes: 1,
    }));
    const inTurn = pLimit(4);
    try {
      const answeredBy = await inTurn.map(
        requests,
        async (request) => (await throughPipeline(ray, request, signal)).alias ?? 'unknown',
      );
      const tally = [...new Set(answeredBy)]
        .sort()
        .map((alias) => `${alias} answered ${answeredBy.filter((each) => each === alias).length}`);
      const evidence = `Of ${requests.length} test requests, ${listOf(tally)}.`;
      const outcome = judgeSplit(answeredBy, { before, after });
      return { outcome, evidence: outcome === 'unknown' ? `${evidence} The old split could give that too.` : evidence };
    } catch (error) {
      inTurn.clearQueue();
      if (!(error instanceof ServiceError)) throw error;
      return {
        outcome: error.status === 422 ? 'unknown' : 'failed',
        evidence: `A test request failed. ${error.message}`,
      };
    }
  }

  return serviceContract(ray, {
    tier: 'B',
    async plan(input, { signal }) {
      const all = await loaded(input.model, signal);
      const aliases = all.flatMap(({ alias }) => alias ?? []);
      const aliasFor = (typed: string): string =>
        meant(typed, aliases) ?? all.find(({ version }) => version && version === versionNumber(typed))?.alias ?? typed;
      const after: Weights = {};
      for (const [typed, percent] of sharesOf(input, { live: LIVE, canary: 'Canary' }))
        after[aliasFor(typed)] = (after[aliasFor(typed)] ?? 0) + percent;
      return planOf(all, sharing(after));
    },
    observe: async ({ model, after }, { signal }) => stateOf(await loaded(model, signal), after),
    async act({ model, after }) {
      // Its router ignores a split of one entry, so the zeros are sent too.
      await ray.send({
        method: 'POST',
        path: `${RULES_PATH}/${segment(model)}`,
        body: { [LIVE]: 0, Canary: 0, ...after },
      });
      return { outcome: 'done' };
    },
    async verify(split, { signal }, { actedAt = '' }) {
      const cachedUntil = Date.parse(actedAt) + CACHE_MS;
      const mayBeCached = mlops.now() < cachedUntil;
      const isStored = isDeepStrictEqual(weightsIn(await loaded(split.model, signal)), split.after);
      const check: Check = isStored
        ? await probe(split, signal)
        : { outcome: 'failed', evidence: 'The app reports another split.' };
      return check.outcome === 'failed' && mayBeCached
        ? { ...check, outcome: 'waiting', pauseMs: cachedUntil - mlops.now() }
        : check;
    },
    async planUndo({ model, before, after }, { signal }) {
      const all = await loaded(model, signal);
      if (isDeepStrictEqual(weightsIn(all), after)) return planOf(all, before);
      throw new ExaError({
        code: 'conflict',
        message: `The split of ${model} has changed again since.`,
        remedy: 'Set a new one.',
      });
    },
  });
}

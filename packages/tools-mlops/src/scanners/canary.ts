import { groupBy } from '@exaops/core';
import type { KServeModel } from '../kserve/read-kserve.ts';
import { aliasesAt, liveAlias } from '../registry/models.ts';
import type { MlScanner, Sighting, Survey } from '../scan/scanner.ts';
import { canServe } from '../serving/find-served.ts';
import type { MetricFamily } from '../serving/metric-families.ts';
import { familiesIn, inMilliseconds, isUnset, NO_TRAFFIC, type Traffic, trafficBy } from '../serving/requests.ts';
import { isKServe, type Served } from '../serving/served.ts';
import { percent } from '../words.ts';
import { registryOf, servingOf } from './serving-survey.ts';

const WINDOW = '15m';
const MIN_REQUESTS = 30;

/** Two variants that are served side by side, each with the value of its label by what that label holds. */
interface Pair {
  served: Served;
  live: Variant;
  canary: Variant;
}

type Variant = Partial<Record<MetricFamily['variant']['holds'], string | undefined>>;

/** How a canary is worse, beyond chance and by enough to matter. */
export function compare(canary: Traffic, live: Traffic): Array<{ isErrors: boolean; text: string }> | undefined {
  const [own, other] = [canary, live].map(({ succeeded, failed }) => succeeded + failed) as [number, number];
  if (own < MIN_REQUESTS || other < MIN_REQUESTS) return undefined;
  const [rate, usual, pooled] = [
    canary.failed / own,
    live.failed / other,
    (canary.failed + live.failed) / (own + other),
  ];
  const z = (rate - usual) / Math.sqrt(pooled * (1 - pooled) * (1 / own + 1 / other));
  const { seconds: time = 0 } = canary;
  const { seconds: usualTime = Infinity } = live;
  return [
    ...(canary.failed >= 5 && z > 4 && rate >= 2 * usual && rate - usual >= 0.01
      ? [{ isErrors: true, text: `fails ${percent(rate)} of its requests, against ${percent(usual)}` }]
      : []),
    ...(time >= 1.5 * usualTime && time - usualTime >= 0.02
      ? [{ isErrors: false, text: `takes ${inMilliseconds(time)} on average, against ${inMilliseconds(usualTime)}` }]
      : []),
  ];
}

async function pairsOf(survey: Survey, all: readonly Served[], kserve: readonly KServeModel[]): Promise<Pair[]> {
  const split = kserve.flatMap(({ served }) => {
    const [canary, live] = [true, false].map((isWanted) =>
      served.find(({ percent, revision }) => percent && revision?.isWanted === isWanted),
    );
    const variant = (each: typeof canary): Variant => ({ revision: each?.revision?.name, version: each?.version });
    return canary && live ? [{ served: canary, canary: variant(canary), live: variant(live) }] : [];
  });
  const byName = groupBy(
    all.filter((each) => !isKServe(each) && each.state === 'ready'),
    ({ name }) => name,
  );
  const groups = [...byName.values()].filter((group) => group.length > 1);
  const modelOf = groups.length > 0 ? await registryOf(survey) : () => undefined;
  const beside = groups.flatMap((group) => {
    const model = modelOf(group[0]?.model);
    const number = model && liveAlias(survey.mlops, model)?.version;
    const live =
      group.find(({ alias = '' }) => survey.mlops.settings.EXA_LIVE_ALIASES.includes(alias)) ??
      group.find(({ version }) => number && version === number);
    const isCandidate = ({ alias, percent, version = '' }: Served): boolean =>
      alias
        ? percent !== 0 && version !== live?.version
        : Number(version) > Number(number) || Boolean(model && aliasesAt(model, version).length);
    return live
      ? group.filter((each) => each !== live && isCandidate(each)).map((canary) => ({ served: canary, canary, live }))
      : [];
  });
  return [...split, ...beside];
}

async function readerOf(
  { mlops, call: { signal } }: Survey,
  family: MetricFamily,
): Promise<(served: Served, variant: Variant) => Traffic> {
  const {
    modelLabel,
    namespaceLabel,
    variant: { label, holds },
  } = family;
  const isKnative = holds === 'revision';
  const by = [modelLabel, label, ...(namespaceLabel ? [namespaceLabel] : [])];
  const traffic = await trafficBy(mlops, family, { by, window: WINDOW, signal });
  return ({ name, resource }, variant) =>
    traffic.get(
      JSON.stringify(isKnative ? [`${name}-predictor`, variant[holds], resource.namespace] : [name, variant[holds]]),
    ) ?? NO_TRAFFIC;
}

function sightingOf(
  { served, canary, live }: Pair,
  faults: NonNullable<ReturnType<typeof compare>>,
  requests: number,
): Sighting {
  const { model = served.name, resource, percent: share } = served;
  const label = ({ alias, version, revision }: Variant): string =>
    [alias, version && `v${version}`].filter(Boolean).join(' ') || `${revision}`;
  const fails = faults.some(({ isErrors }) => isErrors);
  const input = { model: served.name, canary: 0, server: resource.name, namespace: resource.namespace };
  return {
    severity: fails ? 'critical' : 'warning',
    resource: isKServe(served) ? resource : { kind: 'Model', name: model },
    model: served.model,
    key: canary.alias ?? (isKServe(served) ? '' : (canary.version ?? '')),
    title: fails ? 'Canary fails more than production' : 'Canary is slower than production',
    cause: `The canary of ${model}, ${label(canary)}, ${faults.map(({ text }) => text).join(', and ')} for ${label(live)}.`,
    evidence: [
      ...faults.map(({ text }) => ({
        source: 'metric' as const,
        observation: `Over ${WINDOW} and ${Math.round(requests)} requests, it ${text}`,
      })),
      ...(share ? [{ source: 'spec' as const, observation: `It gets ${share}% of the traffic` }] : []),
    ],
    fix: share ? { summary: 'Send it no traffic.', operation: 'serve_traffic', input } : undefined,
    advice: share ? undefined : 'Stop sending it requests, and do not promote it.',
    more: { operation: 'serve_models', input: { namespace: resource.namespace } },
  };
}

export const canary: MlScanner = {
  id: 'canary',
  category: 'models',
  finds: 'canaries that are slower or fail more than production',
  applies: canServe,
  isNamespaced: true,
  async scan(survey, gaps) {
    const { served, kserve } = await servingOf(survey, gaps);
    const pairs = await pairsOf(survey, served, kserve);
    if (pairs.length === 0) return [];
    const families = await familiesIn(survey.mlops, survey.call.signal).catch((error) =>
      // With no split under way, the lack of a Prometheus hides nothing.
      isUnset(error) && pairs.every((pair) => !pair.served.percent) ? [] : Promise.reject(error),
    );
    const readers = await Promise.all(families.map((family) => readerOf(survey, family)));
    return pairs.flatMap((pair) => {
      for (const read of readers) {
        const own = read(pair.served, pair.canary);
        const faults = compare(own, read(pair.served, pair.live));
        if (faults) return faults.length > 0 ? sightingOf(pair, faults, own.succeeded + own.failed) : [];
      }
      if (pair.served.percent)
        gaps.push({
          model: pair.served.model,
          reason: `The canary of ${pair.served.name} cannot be judged: Prometheus has under ${MIN_REQUESTS} requests of it or of production in ${WINDOW}.`,
          remedy: "Scrape the model server's metrics, or wait for more traffic.",
        });
      return [];
    });
  },
};

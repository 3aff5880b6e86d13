import { ExaError } from '@exaops/core';
import { secondsOf, selector } from '@exaops/tools-metrics';
import { sum } from 'simple-statistics';
import { type Gaps, noting } from '../../partial.ts';
import { liveAlias, meant, noSuchModel } from '../../registry/models.ts';
import { wholeQuery } from '../../whole-query.ts';
import { type Baseline, LIVE_SIZE, type StoredBaseline, tooFewForBaseline } from '../baselines.ts';
import type { Tally } from '../distribution.ts';
import { type Lack, type Looking, MIN_SAMPLES, type Stream, type Window } from '../stream.ts';

export const SITE_HISTOGRAM = { metric: 'ray_examlops_prediction_value', label: 'model_name' };

type Histogram = NonNullable<Baseline['histogram']>;
type Selection = Omit<Histogram, 'bounds'>;
type Counted = Tally & { counts: number[]; bounds: string[] };

const LIVE_SECONDS = 3600;

/** What a histogram counted in the last `seconds`, with the bounds of its buckets. */
async function countedIn(
  { mlops, call }: Looking,
  { metric, label, name, version }: Selection,
  seconds: number,
): Promise<Counted> {
  const rise = (part: string): string =>
    `increase(${selector(metric + part, { [label]: name, version })}[${seconds}s])`;
  const query = wholeQuery(mlops, call.signal);
  const [buckets, [total]] = await Promise.all([
    query(`sum by (le) (${rise('_bucket')})`),
    query(`sum(${rise('_sum')})`),
  ]);
  const cumulative = buckets
    .map(({ labels, value }) => ({ bound: Number(labels.le?.replace('Inf', 'Infinity')), value }))
    .sort((a, b) => a.bound - b.bound);
  const counts = cumulative.map(({ value }, index) => Math.max(0, value - (cumulative[index - 1]?.value ?? 0)));
  const mean = (total?.value ?? Number.NaN) / sum(counts);
  const bounds = cumulative.map(({ bound }) => String(bound));
  return { size: Math.round(sum(counts)), mean: Number.isFinite(mean) ? mean : undefined, counts, bounds };
}

/** As if values lay evenly in each bucket. An open bucket reaches down to 0, or as far past the mean as its bound is short of it. */
function spreadOf(edges: number[], counts: number[], mean: number): number {
  const squares = counts.map((amount, bin) => {
    const [low, high] = [edges[bin - 1], edges[bin]];
    const from = (low ?? Math.min(high ?? mean, mean, 0)) - mean;
    const to = (high ?? Math.max(low ?? mean, 2 * mean - (low ?? mean))) - mean;
    return (amount * (from ** 2 + from * to + to ** 2)) / 3;
  });
  return Math.sqrt(sum(squares) / sum(counts));
}

/** `version` is the one that was asked for, or else is live. It picks the series, if they have such a label. */
export async function histogramBaseline(
  looking: Looking,
  wanted: { model: string; version: string | undefined; metric: string; label: string; seconds: number },
): Promise<Omit<Baseline, 'setAt'>> {
  const { model, label, seconds } = wanted;
  const metric = wanted.metric.replace(/_bucket$/, '');
  const query = wholeQuery(looking.mlops, looking.call.signal);
  const series = await query(
    `count by (${label}, version) (${selector(`${metric}_bucket`, { [label]: { not: '' } })})`,
  );
  if (series.length === 0)
    throw new ExaError({
      code: 'not_found',
      message: `Prometheus has no histogram ${metric} with the label ${label}.`,
      remedy: 'Name one with --metric and --label, or send samples with exa drift ingest.',
    });
  const names = series.map(({ labels }) => labels[label] ?? '');
  const name = meant(model, names);
  if (!name) throw noSuchModel(model, [...new Set(names)], metric);
  const versions = series.flatMap(({ labels }) => (labels[label] === name && labels.version) || []);
  const version = versions.length > 0 ? (wanted.version ?? (versions.length === 1 ? versions[0] : '')) : undefined;
  if (version === '' || (version && !versions.includes(version)))
    throw new ExaError({
      code: 'invalid_input',
      message: `${metric} has these versions of ${name}: ${versions.join(', ')}.`,
      remedy: 'Name one with --version.',
    });

  const { bounds, ...tally } = await countedIn(looking, { metric, label, name, version }, seconds);
  if (tally.size < MIN_SAMPLES) throw tooFewForBaseline(tally.size, metric, 'Look further back with --over.');
  const edges = bounds.map(Number).filter(Number.isFinite);
  const std = tally.mean === undefined ? undefined : spreadOf(edges, tally.counts, tally.mean);
  return {
    until: new Date(looking.mlops.now()).toISOString(),
    prediction: { ...tally, std, edges },
    inputs: [],
    histogram: { metric, label, name, version, bounds },
  };
}

async function windowOf(looking: Looking, { until, prediction, histogram }: Baseline): Promise<Window | Lack> {
  const now = looking.mlops.now();
  const age = Math.floor((now - Date.parse(until)) / 1000);
  const last = async (seconds: number): Promise<Counted | undefined> =>
    histogram && age > 0 ? countedIn(looking, histogram, Math.min(seconds, age)) : undefined;
  const hour = await last(LIVE_SECONDS);
  // A quiet model is given longer to fill its window.
  const counted =
    hour && hour.size < LIVE_SIZE.predictions
      ? await last(secondsOf(looking.mlops.settings.EXA_DRIFT_STALE_AFTER))
      : hour;
  if (!counted?.size) return { size: 0, lastAt: undefined, columns: [] };
  const { bounds, ...live } = counted;
  if (bounds.join() !== histogram?.bounds.join())
    return { reason: "The histogram's buckets are not those of the baseline.", remedy: 'Set a new baseline.' };
  const columns = [{ name: 'prediction', base: prediction, live }];
  return { size: live.size, lastAt: new Date(now).toISOString(), columns };
}

export function histogramStreams(looking: Looking): Promise<Stream[]> {
  const own = looking.baselines.filter(({ source, model }) => source === 'prometheus' && looking.wants(model));
  async function streamOf({ model, version, source, baseline }: StoredBaseline): Promise<Stream> {
    const stream = { model, version, source, baselineAt: baseline.setAt, lastAt: undefined };
    const record = await looking.registered(model);
    const live = record && liveAlias(looking.mlops, record)?.version;
    // With no label for the version, what the histogram counts now belongs to another.
    if (live && live !== version && !baseline.histogram?.version)
      return { ...stream, predictions: { reason: 'Another version is live now.', remedy: 'Set a baseline for that.' } };
    const gaps: Gaps = [];
    const predictions = (await windowOf(looking, baseline).catch(noting(gaps))) ?? gaps[0];
    return { ...stream, predictions, lastAt: predictions && 'lastAt' in predictions ? predictions.lastAt : undefined };
  }
  return Promise.all(own.map(streamOf));
}

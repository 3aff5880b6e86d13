import { existingDb } from '../../database.ts';
import {
  BASELINE_SIZE,
  type Baseline,
  type Choice,
  inputWindow,
  LIVE_SIZE,
  predictionWindow,
  profilesOf,
  sinceChange,
  tooFewForBaseline,
} from '../baselines.ts';
import { type DriftDb, newestSamples, type Subject, sampledModels, sampledVersions } from '../samples.ts';
import { type Looking, type Stream, titleOf } from '../stream.ts';
import type { DriftTables } from '../tables.ts';

export async function ingestedStreams({ mlops, call: { tenant }, baselines, wants }: Looking): Promise<Stream[]> {
  const db = await existingDb<DriftTables>(mlops);
  if (!db) return [];
  const streams: Stream[] = [];
  for (const model of (await sampledModels(db, tenant)).filter(wants)) {
    const own = baselines.filter((each) => each.source === 'samples' && each.model === model);
    const sampled = await sampledVersions(db, { tenant, model });
    for (const version of new Set([...sampled, ...own].map((each) => each.version))) {
      const lastAt = sampled.find((each) => each.version === version)?.lastAt;
      const baseline = own.find((each) => each.version === version)?.baseline;
      const live = baseline
        ? await newestSamples(db, { tenant, model, version }, { limit: LIVE_SIZE.inputs, beyond: baseline })
        : [];
      streams.push({
        ...{ model, version, source: 'samples', lastAt },
        baselineAt: baseline?.setAt,
        predictions: baseline?.prediction && predictionWindow(mlops, baseline.prediction, live),
        inputs: baseline && inputWindow(mlops, baseline.inputs, live),
      });
    }
  }
  return streams;
}

/** Of the newest samples that the choice leaves. Those after `until` are then the first of the live window. */
export async function ingestedBaseline(
  db: DriftDb,
  subject: Subject,
  { since = '', until, drift }: Choice,
  earlier: Baseline | undefined,
): Promise<Omit<Baseline, 'setAt'>> {
  const held = (await sampledVersions(db, subject)).find(({ version }) => version === subject.version);
  const within = { until: until ?? held?.lastAt ?? '', sequence: held?.sequence };
  const limit = BASELINE_SIZE.inputs;
  const samples =
    drift && earlier
      ? sinceChange(await newestSamples(db, subject, { limit, beyond: earlier }), drift)
      : (await newestSamples(db, subject, { limit, within })).filter(({ at }) => at >= since);
  const profiles = profilesOf(samples, samples);
  if (profiles.prediction) return { ...within, ...profiles };
  const span = `${drift ? ' since it changed' : since && ` from ${since}`}${until ? ` up to ${until}` : ''}`;
  const remedy = `Add more with exa drift ingest, or ${drift || since ? 'go further back with --since' : 'name another version'}.`;
  throw tooFewForBaseline(samples.length, titleOf(subject) + span, remedy);
}

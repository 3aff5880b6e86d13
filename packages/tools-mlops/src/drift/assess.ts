import { once } from '@exaops/core';
import { z } from 'zod';
import { existingDb } from '../database.ts';
import type { Mlops } from '../mlops.ts';
import { type Gaps, noting } from '../partial.ts';
import { folded, listModels, liveAlias, meant, type RegisteredModel } from '../registry/models.ts';
import { listBaselines } from './baselines.ts';
import { judge, type STATUSES, unknown, verdictSchema, worstFirst } from './judge.ts';
import { isOlder } from './naming.ts';
import { histogramStreams } from './sources/histogram.ts';
import { ingestedStreams } from './sources/ingested.ts';
import { siteStreams } from './sources/site.ts';
import {
  baselineCommand,
  compareVersions,
  type Lack,
  type Looking,
  SOURCES,
  type Stream,
  staleMsOf,
  wordOf,
} from './stream.ts';
import type { DriftTables } from './tables.ts';

export const assessmentSchema = z.object({
  model: z.string(),
  version: z.string(),
  source: z.enum(SOURCES),
  /** A newer version has taken over. It is `retired` once it also holds no alias and has no fresh data. */
  standing: z.enum(['current', 'superseded', 'retired']),
  /** The live version, if this is an older one that holds no alias any more. */
  replacedBy: z.string().optional(),
  baselineAt: z.string().optional(),
  predictions: verdictSchema,
  inputs: verdictSchema.optional(),
});
export type Assessment = z.infer<typeof assessmentSchema>;

interface Asking {
  call: Looking['call'];
  model?: string | undefined;
  /** The registry's models, for a caller that has them already. */
  models?(): Promise<RegisteredModel[]>;
}

const FEED: Record<Stream['source'], (model: string) => string> = {
  samples: (model) => `Send more with: exa drift ingest ${wordOf(model)} -f FILE.`,
  site: () => "Check that the model gets requests, and that the site's bus bridge writes snapshots.",
  prometheus: () => 'Check that the model gets requests, and that Prometheus scrapes its server.',
};

/** The registry is asked only once a model has something to judge. If it fails, that goes in `gaps`. */
export async function lookingAt(mlops: Mlops, { call, model, models }: Asking, gaps: Gaps): Promise<Looking> {
  const db = await existingDb<DriftTables>(mlops);
  const registry = once(async () => {
    const list =
      mlops.mlflow.isConfigured && (await (models?.() ?? listModels(mlops, call.signal)).catch(noting(gaps)));
    return new Map((list || []).map((each) => [each.name, each]));
  });
  return {
    mlops,
    call,
    baselines: db ? await listBaselines(db, call.tenant) : [],
    wants: (name) => model === undefined || folded(name) === folded(model),
    async registered(name) {
      const all = await registry();
      return all.get(meant(name, [...all.keys()]) ?? name);
    },
  };
}

function assessModel(mlops: Mlops, streams: Stream[], record: RegisteredModel | undefined): Assessment[] {
  const clock = { now: mlops.now(), staleMs: staleMsOf(mlops) };
  const live = record && liveAlias(mlops, record)?.version;
  const [{ model, source }] = streams as [Stream];
  // The live version is judged by its own data, even when it has none.
  const unseen: Stream[] =
    live && !streams.some(({ version }) => version === live)
      ? [{ model, version: live, source, lastAt: undefined }]
      : [];

  return [...streams, ...unseen].map((stream) => {
    const { version, lastAt } = stream;
    const isFresh = lastAt !== undefined && clock.now - Date.parse(lastAt) <= clock.staleMs;
    const hasSuccessor = streams.some((other) => (other.lastAt || other.baselineAt) && isOlder(stream, other));
    const hasAlias = record?.aliases.some((alias) => alias.version === version);
    const isRetired = hasSuccessor && !isFresh && !hasAlias;
    const isSuperseded = live && /^\d+$/.test(version) ? Number(version) < Number(live) : hasSuccessor;
    const feed = FEED[stream.source](stream.model);
    const set = `Once its predictions look right, set one with: ${baselineCommand(stream)}.`;
    const lack: Lack =
      lastAt || stream.source === 'prometheus'
        ? { reason: 'It has no baseline.', remedy: set }
        : { reason: 'It has no samples and no baseline.', remedy: feed };
    return {
      ...{ model: stream.model, version, source: stream.source, baselineAt: stream.baselineAt },
      standing: isRetired ? 'retired' : isSuperseded ? 'superseded' : 'current',
      replacedBy: isSuperseded && !hasAlias ? live : undefined,
      predictions: stream.predictions ? judge(stream.predictions, clock, feed) : unknown(lack),
      inputs: stream.inputs && judge(stream.inputs, clock, feed),
    };
  });
}

/** Every version with samples or a baseline, worst first. A source that cannot be read goes in `gaps`. */
export async function assess(mlops: Mlops, asking: Asking, gaps: Gaps): Promise<Assessment[]> {
  const looking = await lookingAt(mlops, asking, gaps);
  const sources = [ingestedStreams, siteStreams, histogramStreams];
  const found = await Promise.all(sources.map((streamsOf) => streamsOf(looking).catch(noting(gaps))));
  const byModel = new Map<string, { streams: Stream[]; record: RegisteredModel | undefined }>();
  for (const stream of found.flatMap((streams) => streams ?? [])) {
    const record = await looking.registered(stream.model);
    const key = record?.name ?? folded(stream.model);
    byModel.set(key, { record, streams: [...(byModel.get(key)?.streams ?? []), stream] });
  }
  const rank = ({ standing }: Assessment): number => Number(standing === 'retired');
  return [...byModel.values()]
    .flatMap(({ streams, record }) => assessModel(mlops, streams, record))
    .sort(
      (a, b) =>
        rank(a) - rank(b) ||
        worstFirst(a.predictions, b.predictions) ||
        a.model.localeCompare(b.model) ||
        compareVersions(b.version, a.version),
    );
}

export interface DriftStatus {
  model: string;
  version: string;
  status: (typeof STATUSES)[number];
  reason: string;
}

/** The worse of predictions and inputs, for each version that is not retired. With any gap, some may be missing. */
export async function driftStatuses(
  mlops: Mlops,
  { call, models }: Asking,
): Promise<{ statuses: DriftStatus[]; gaps: Gaps }> {
  const gaps: Gaps = [];
  const statuses = (await assess(mlops, { call, models }, gaps))
    .filter(({ standing }) => standing !== 'retired')
    .map(({ model, version, predictions, inputs }) => {
      const isInputs = inputs && worstFirst(inputs, predictions) < 0;
      const { status, reason } = isInputs ? inputs : predictions;
      return { model, version, status, reason: isInputs ? `Inputs: ${reason}` : reason };
    });
  return { statuses: statuses.sort(worstFirst), gaps };
}

import { type Call, count, defineControl, ExaError, type Operation } from '@exaops/core';
import { durationField, secondsOf } from '@exaops/tools-metrics';
import { z } from 'zod';
import { modelField, versionField } from '../../fields.ts';
import type { Mlops } from '../../mlops.ts';
import type { Gaps } from '../../partial.ts';
import { meant } from '../../registry/models.ts';
import { brief } from '../../words.ts';
import { lookingAt } from '../assess.ts';
import { type Baseline, type Choice, type Drift, type StoredBaseline, saveBaseline } from '../baselines.ts';
import { readTime } from '../files/cells.ts';
import { hasDrifted, judge } from '../judge.ts';
import { nameModel, newestVersion } from '../naming.ts';
import { sampledModels, sampledVersions } from '../samples.ts';
import { histogramBaseline, SITE_HISTOGRAM } from '../sources/histogram.ts';
import { ingestedBaseline, ingestedStreams } from '../sources/ingested.ts';
import { siteBaseline, siteFeeds, siteStreams } from '../sources/site.ts';
import { SOURCES, type Stream, staleMsOf, titleOf, UNVERSIONED, wordOf } from '../stream.ts';
import type { DriftTables } from '../tables.ts';

const timeField = z.string().refine(readTime, 'expected a time such as 2027-01-31T09:00').optional();

const input = z.object({
  model: modelField,
  version: versionField.optional().describe('A version or an alias. Default: the live one, or else the newest.'),
  source: z.enum(SOURCES).optional().describe('Where its predictions are. Default: the first that has the model.'),
  since: timeField.describe('Take samples from this time on. Default: since the change, if the model has drifted.'),
  until: timeField.describe('Take samples up to this time, and leave the later ones to be judged.'),
  metric: z
    .string()
    .regex(/^[a-zA-Z_:][\w:]*$/, 'expected the name of a metric')
    .optional()
    .describe(`A Prometheus histogram of its predictions. Default: ${SITE_HISTOGRAM.metric}.`),
  label: z
    .string()
    .regex(/^[a-zA-Z_]\w*$/, 'expected the name of a label')
    .default(SITE_HISTOGRAM.label)
    .describe("The histogram's label that holds the name of the model."),
  over: durationField.default('24h').describe('How much of the histogram to take.'),
});

type Taken = Omit<StoredBaseline, 'baseline'> & { baseline: Omit<Baseline, 'setAt'>; isSinceChange?: boolean };

/** Inputs that moved with the predictions may move all the time, so they do not say when the change was. */
function driftIn(mlops: Mlops, stream: Stream | undefined): Drift | undefined {
  for (const of of ['predictions', 'inputs'] as const) {
    const window = stream?.[of];
    if (!window || 'reason' in window) continue;
    const moved = judge(window, { now: mlops.now(), staleMs: staleMsOf(mlops) }, '').columns.filter(hasDrifted);
    const columns = window.columns.flatMap(({ name, base }) =>
      base && moved.some((each) => each.name === name) ? { name, base } : [],
    );
    if (columns.length > 0) return { of, columns };
  }
  return undefined;
}

async function take(mlops: Mlops, asked: z.output<typeof input>, call: Call): Promise<Taken> {
  const { tenant, signal } = call;
  const db = await mlops.db<DriftTables>();
  const known = await sampledModels(db, tenant);
  const gaps: Gaps = [];
  const looking = await lookingAt(mlops, { call, model: asked.model }, gaps);
  const source = asked.source ?? (asked.metric && 'prometheus');
  const isSampled = source ? source === 'samples' : meant(asked.model, known) !== undefined;
  const feeds = isSampled || source === 'prometheus' ? [] : await siteFeeds(looking);
  const { model, versionOf } = await nameModel(
    mlops,
    asked.model,
    [...known, ...feeds.map(({ name }) => name)],
    signal,
  );
  const version = versionOf(asked.version);
  const [since, until] = [asked.since, asked.until].map((time) => time && readTime(time));

  async function choiceFor(chosen: string, streamsOf: typeof ingestedStreams): Promise<Choice> {
    const streams = since || until ? [] : await streamsOf(looking);
    return {
      since,
      until,
      drift: driftIn(
        mlops,
        streams.find((each) => each.version === chosen),
      ),
    };
  }

  if (isSampled) {
    const chosen = version ?? newestVersion(await sampledVersions(db, { tenant, model })) ?? UNVERSIONED;
    const choice = await choiceFor(chosen, ingestedStreams);
    const earlier = looking.baselines.find(
      (each) => each.source === 'samples' && each.model === model && each.version === chosen,
    );
    const baseline = await ingestedBaseline(db, { tenant, model, version: chosen }, choice, earlier?.baseline);
    return { model, version: chosen, source: 'samples', baseline, isSinceChange: Boolean(choice.drift) };
  }
  if (feeds.length > 0 || source === 'site') {
    const feed = asked.version
      ? feeds.find((each) => each.version === version || each.alias === asked.version?.replace(/^@/, ''))
      : (feeds.find(({ isLive }) => isLive) ?? feeds[0]);
    if (!feed) {
      const message = `The site has no snapshots of ${titleOf({ model, version: version ?? UNVERSIONED })}.`;
      throw new ExaError({ code: 'not_found', message, remedy: 'Check PLATFORM_DB, and see exa drift status.' });
    }
    const choice = await choiceFor(feed.version, siteStreams);
    return {
      model: feed.model,
      version: feed.version,
      source: 'site',
      baseline: await siteBaseline(looking, feed, choice),
      isSinceChange: Boolean(choice.drift),
    };
  }

  const { metric = SITE_HISTOGRAM.metric, label, over } = asked;
  const baseline = await histogramBaseline(looking, { model, version, metric, label, seconds: secondsOf(over) }).catch(
    (error) => {
      if (source || !ExaError.isInstance(error) || error.code !== 'not_configured') throw error;
      const remedy = `Send some with: exa drift ingest ${wordOf(model)} -f FILE. Or set PROMETHEUS_URL, for a histogram.`;
      throw new ExaError({ code: 'not_found', message: `There are no samples of ${model}.`, remedy });
    },
  );
  if (since || until) {
    const message = `A histogram's baseline ends now, so --${since ? 'since' : 'until'} does not apply.`;
    throw new ExaError({ code: 'invalid_input', message, remedy: 'Say how far back it goes with --over.' });
  }
  return { model, version: baseline.histogram?.version ?? version ?? UNVERSIONED, source: 'prometheus', baseline };
}

export const driftBaseline = (mlops: Mlops): Operation =>
  defineControl({
    name: 'drift_baseline',
    description: "Take a model's recent predictions and inputs as what is normal.",
    input,
    output: z.object({
      model: z.string(),
      version: z.string(),
      source: z.enum(SOURCES),
      samples: z.int(),
      mean: z.number().optional(),
      std: z.number().optional(),
      features: z.int(),
      /** Whether it had drifted, so that what came before the change was left out. */
      isSinceChange: z.boolean(),
    }),
    expectsMonitor: true,
    audit: (set) => `Set the drift baseline of ${titleOf(set)} to ${count(set.samples, 'prediction')}`,
    cli: { words: ['drift', 'baseline'], args: ['model'] },
    http: { method: 'POST', path: '/drift/baseline' },
    async run(asked, call) {
      const { baseline, isSinceChange = false, ...subject } = await take(mlops, asked, call);
      const setAt = new Date(mlops.now()).toISOString();
      await saveBaseline(await mlops.db<DriftTables>(), call.tenant, { ...subject, baseline: { ...baseline, setAt } });
      const { size: samples = 0, mean, std } = baseline.prediction ?? {};
      return { ...subject, samples, mean, std, features: baseline.inputs.length, isSinceChange };
    },
    present({ samples, mean, std, features, isSinceChange, ...subject }) {
      const spread = subject.source === 'prometheus' ? ' from its buckets' : '';
      const numbers =
        mean === undefined || std === undefined ? '' : ` (mean ${brief(mean)}, std ${brief(std)}${spread})`;
      const inputs = features > 0 ? `, and ${count(features, 'feature')}` : '';
      return `The baseline of ${titleOf(subject)} is ${count(samples, 'prediction')}${numbers}${inputs}.\n${isSinceChange ? 'It replaces the one from which the model had drifted, and begins where the change seems to. ' : ''}Only what comes after it is judged.`;
    },
  });

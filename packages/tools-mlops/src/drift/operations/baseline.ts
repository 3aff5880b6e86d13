import { type Call, count, defineControl, ExaError, type Operation } from '@exaops/core';
import { durationField, secondsOf } from '@exaops/tools-metrics';
import { z } from 'zod';
import { modelField, versionField } from '../../fields.ts';
import type { Mlops } from '../../mlops.ts';
import type { Gaps } from '../../partial.ts';
import { meant } from '../../registry/models.ts';
import { brief } from '../../words.ts';
import { assess, lookingAt } from '../assess.ts';
import { type Baseline, type Choice, type StoredBaseline, saveBaseline } from '../baselines.ts';
import { readTime } from '../files/cells.ts';
import { hasDrifted } from '../judge.ts';
import { nameModel, newestVersion } from '../naming.ts';
import { sampledModels, sampledVersions } from '../samples.ts';
import { histogramBaseline, SITE_HISTOGRAM } from '../sources/histogram.ts';
import { ingestedBaseline } from '../sources/ingested.ts';
import { siteBaseline, siteFeeds } from '../sources/site.ts';
import { SOURCES, type Source, titleOf, UNVERSIONED, wordOf } from '../stream.ts';
import type { DriftTables } from '../tables.ts';

const input = z.object({
  model: modelField,
  version: versionField.optional().describe('A version or an alias. Default: the live one, or else the newest.'),
  source: z.enum(SOURCES).optional().describe('Where its predictions are. Default: the first that has the model.'),
  until: z
    .string()
    .refine(readTime, 'expected a time such as 2027-01-31T09:00')
    .optional()
    .describe('Take samples up to this time, and leave the later ones to be judged.'),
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
  const until = asked.until && readTime(asked.until);

  async function choiceFor(chosen: string, from: Source): Promise<Choice> {
    const all = until ? [] : await assess(mlops, { call, model }, gaps);
    const own = all.find((each) => each.version === chosen && each.source === from);
    return { until, hasDrifted: [own?.predictions, own?.inputs].some((verdict) => verdict && hasDrifted(verdict)) };
  }

  if (isSampled) {
    const chosen = version ?? newestVersion(await sampledVersions(db, { tenant, model })) ?? UNVERSIONED;
    const choice = await choiceFor(chosen, 'samples');
    const baseline = await ingestedBaseline(db, { tenant, model, version: chosen }, choice);
    return { model, version: chosen, source: 'samples', baseline, isSinceChange: choice.hasDrifted };
  }
  if (feeds.length > 0 || source === 'site') {
    const feed = asked.version
      ? feeds.find((each) => each.version === version || each.alias === asked.version?.replace(/^@/, ''))
      : (feeds.find(({ isLive }) => isLive) ?? feeds[0]);
    if (!feed) {
      const message = `The site has no snapshots of ${titleOf({ model, version: version ?? UNVERSIONED })}.`;
      throw new ExaError({ code: 'not_found', message, remedy: 'Check PLATFORM_DB, and see exa drift status.' });
    }
    const choice = await choiceFor(feed.version, 'site');
    return {
      model: feed.model,
      version: feed.version,
      source: 'site',
      baseline: await siteBaseline(looking, feed, choice),
      isSinceChange: choice.hasDrifted,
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
  if (until) {
    const message = "A histogram's baseline ends now, so --until does not apply.";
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
      return `The baseline of ${titleOf(subject)} is ${count(samples, 'prediction')}${numbers}${inputs}.\n${isSinceChange ? 'It replaces the one from which the model had drifted, and holds nothing from before the change. ' : ''}Only what comes after it is judged.`;
    },
  });

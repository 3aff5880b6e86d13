import { z } from 'zod';
import { asPlatformTime, readSite, type SiteDb, siteTimeSchema } from '../../platform-db.ts';
import { folded, liveAlias, versionAt } from '../../registry/models.ts';
import { getVersion } from '../../registry/versions.ts';
import {
  BASELINE_SIZE,
  type Baseline,
  type Choice,
  type Drift,
  type Featured,
  inputWindow,
  LIVE_SIZE,
  type Predicted,
  predictionWindow,
  profilesOf,
  sinceChange,
  tooFewForBaseline,
} from '../baselines.ts';
import type { Profile } from '../distribution.ts';
import { type Looking, type Stream, titleOf } from '../stream.ts';

/** A site's snapshots name an alias and no version, so only those since the alias last moved are one version's. */
export interface Feed extends Pick<Stream, 'model' | 'version'> {
  /** As the site spells it. */
  name: string;
  alias: string;
  since: string;
  isLive: boolean;
}

interface Span {
  after?: string | undefined;
  until?: string | undefined;
  limit: number;
}

const EPOCH = new Date(0).toISOString();
const STATISTICS = { emb_norm: 'norm_mean', emb_mean: 'mean_mean', emb_std: 'std_mean' };

const number = z.number().nullable();
const statsSchema = z.string().transform((text, context) => {
  try {
    // Python writes NaN into JSON.
    return z
      .record(z.string(), z.number().optional().catch(undefined))
      .parse(JSON.parse(text.replace(/-?Infinity|NaN/g, 'null')));
  } catch {
    context.addIssue('expected a JSON object');
    return z.NEVER;
  }
});

function snapshots<Row>(
  site: SiteDb,
  table: 'drift_snapshots' | 'input_snapshots',
  schema: z.ZodType<Row>,
  { name, alias, since }: Feed,
  { after = EPOCH, until = '9999-12-31', limit }: Span,
): Row[] {
  const sql = `select *, ts as at from ${table} where model = :name and coalesce(alias, '') = :alias
    and ts > :after and ts <= :until order by ts desc, rowid desc limit :limit`;
  const from = asPlatformTime(after > since ? after : since);
  return site.rows(table, sql, schema, { name, alias, after: from, until: asPlatformTime(until), limit });
}

const predictedSchema = z.object({ at: siteTimeSchema, prediction: number });
const predicted = (site: SiteDb, feed: Feed, span: Span): Predicted[] =>
  snapshots(site, 'drift_snapshots', predictedSchema, feed, span).flatMap(({ at, prediction }) =>
    prediction === null ? [] : { at, prediction },
  );

const featuredSchema = z.object({ at: siteTimeSchema, emb_norm: number, emb_mean: number, emb_std: number });
const featured = (site: SiteDb, feed: Feed, span: Span): Featured[] =>
  snapshots(site, 'input_snapshots', featuredSchema, feed, span).map(({ at, ...features }) => ({ at, features }));

function lastPromotion(site: SiteDb, name: string, alias: string): string | undefined {
  const sql = `select ts from audit_events where action = 'alias_promoted' and lower(target) = lower(:name)
    and instr(lower(coalesce(details, :alias)), lower(:alias)) order by ts desc limit 1`;
  return site.rows('audit_events', sql, z.object({ ts: siteTimeSchema }), { name, alias })[0]?.ts;
}

export async function siteFeeds({ mlops, call, wants, registered }: Looking): Promise<Feed[]> {
  const found = await readSite(mlops, (site) => {
    const pairs = (table: Parameters<SiteDb['has']>[0], alias: string): Array<{ name: string; alias: string }> => {
      const sql = `select distinct model as name, coalesce(${alias}, '') as alias from ${table}`;
      return site.rows(table, sql, z.object({ name: z.string(), alias: z.string() }));
    };
    const sampled = [...pairs('drift_snapshots', 'alias'), ...pairs('input_snapshots', 'alias')];
    const names = new Set(sampled.map(({ name }) => folded(name)));
    const unsampled = pairs('drift_baselines', 'null').filter(({ name }) => !names.has(folded(name)));
    const distinct = new Map([...sampled, ...unsampled].map((pair) => [JSON.stringify(pair), pair]));
    return [...distinct.values()]
      .filter(({ name }) => wants(name))
      .map((pair) => ({ ...pair, promotedAt: lastPromotion(site, pair.name, pair.alias) }));
  });
  const feeds = (found ?? []).map(async ({ name, alias, promotedAt = EPOCH }) => {
    const record = await registered(name);
    const live = record && liveAlias(mlops, record)?.version;
    const version = record && (alias ? versionAt(record, alias) : live);
    const createdAt = version && (await getVersion(mlops, record.name, version, call.signal))?.createdAt;
    return {
      ...{ name, alias, model: record?.name ?? name, version: version ?? `@${alias || 'default'}` },
      since: createdAt && createdAt > promotedAt ? createdAt : promotedAt,
      isLive: !alias || mlops.settings.EXA_LIVE_ALIASES.includes(alias),
    };
  });
  return Promise.all(feeds);
}

/** The site's own baselines hold a mean and a spread. Their bins come from the snapshots that they were made of. */
function ownBaselines(site: SiteDb, feed: Feed): Record<'predictions' | 'inputs', Baseline | undefined> {
  const [predictions, inputs] = (['drift_baselines', 'input_baselines'] as const).map((table) => {
    const sql = `select stats, set_at from ${table} where lower(model) = lower(:name) order by set_at desc limit 1`;
    const [row] = site.rows(table, sql, z.object({ stats: statsSchema, set_at: siteTimeSchema }), { name: feed.name });
    if (!row || row.set_at <= feed.since) return undefined;
    const { stats, set_at: until } = row;
    const stated = (bins: Profile | undefined, mean: string, std: string): Profile => ({
      size: stats.n ?? 0,
      ...bins,
      mean: stats[mean],
      std: stats[std],
    });
    if (table === 'drift_baselines') {
      const { prediction } = profilesOf(predicted(site, feed, { until, limit: BASELINE_SIZE.predictions }), []);
      return { setAt: until, until, prediction: stated(prediction, 'mean', 'std'), inputs: [] };
    }
    const binned = profilesOf([], featured(site, feed, { until, limit: BASELINE_SIZE.inputs })).inputs;
    const columns = Object.entries(STATISTICS).map(([name, key]) => ({
      name,
      profile: stated(binned.find((each) => each.name === name)?.profile, key, `${key}_std`),
    }));
    return { setAt: until, until, inputs: columns };
  });
  return { predictions, inputs };
}

/** The site's baseline or Exa's, whichever is newer, for predictions and for inputs. */
function baselinesInUse(site: SiteDb, feed: Feed, baselines: Looking['baselines']): Array<Baseline | undefined> {
  const { model, version } = feed;
  const stored = baselines.find((each) => each.source === 'site' && each.model === model && each.version === version);
  const ours = stored && stored.baseline.until > feed.since ? stored.baseline : undefined;
  const theirs = ownBaselines(site, feed);
  return [theirs.predictions, theirs.inputs].map((each) => (each && (!ours || each.setAt > ours.setAt) ? each : ours));
}

function streamOf(site: SiteDb, feed: Feed, { mlops, baselines }: Looking): Stream {
  const { model, version } = feed;
  const [output, input] = baselinesInUse(site, feed, baselines);
  const [newest] = predicted(site, feed, { limit: 1 });
  const rows = featured(site, feed, { after: input?.until, limit: LIVE_SIZE.inputs });
  return {
    ...{ model, version, source: 'site' },
    lastAt: newest?.at ?? rows[0]?.at,
    baselineAt: output?.setAt,
    predictions:
      output?.prediction &&
      predictionWindow(
        mlops,
        output.prediction,
        predicted(site, feed, { after: output.until, limit: LIVE_SIZE.predictions }),
      ),
    inputs: inputWindow(mlops, input?.inputs ?? [], rows),
  };
}

export async function siteStreams(looking: Looking): Promise<Stream[]> {
  const feeds = await siteFeeds(looking);
  return (await readSite(looking.mlops, (site) => feeds.map((feed) => streamOf(site, feed, looking)))) ?? [];
}

/** Exa keeps it, since it never writes to the site's database. */
export async function siteBaseline(
  { mlops, baselines }: Looking,
  feed: Feed,
  { since = EPOCH, until, drift }: Choice,
): Promise<Omit<Baseline, 'setAt'>> {
  const limit = BASELINE_SIZE.inputs;
  function changedAt(site: SiteDb, moved: Drift): string {
    const [output, input] = baselinesInUse(site, feed, baselines);
    const rows: Array<Predicted | Featured> =
      moved.of === 'predictions'
        ? predicted(site, feed, { after: output?.until, limit })
        : featured(site, feed, { after: input?.until, limit });
    return sinceChange(rows, moved).at(-1)?.at ?? EPOCH;
  }
  const [outputs, inputs] = (await readSite(mlops, (site) => {
    const from = drift ? changedAt(site, drift) : since;
    const isTaken = ({ at }: { at: string }): boolean => at >= from;
    const span = { until, limit };
    return [predicted(site, feed, span).filter(isTaken), featured(site, feed, span).filter(isTaken)] as const;
  })) ?? [[], []];
  const profiles = profilesOf(outputs, inputs);
  if (!profiles.prediction) throw tooFewForBaseline(outputs.length, titleOf(feed), 'Wait until it has served more.');
  return { ...profiles, until: [outputs[0]?.at, inputs[0]?.at ?? EPOCH].sort().at(-1) as string };
}

import { clip, count, defineRead, type Operation, table } from '@exaops/core';
import pLimit from 'p-limit';
import { z } from 'zod';
import { limitField, modelField } from '../fields.ts';
import type { Mlops } from '../mlops.ts';
import { type Gaps, gapsSchema, noting, withGaps } from '../partial.ts';
import { findServed } from '../serving/find-served.ts';
import { lagOf, slotsOf } from '../serving/lag.ts';
import { presentServed } from '../serving/list.ts';
import { isOf, servedSchema } from '../serving/served.ts';
import { describeOnSite, type SiteDescription, siteDescriptionSchema } from '../site/site-models.ts';
import { minuteCell } from '../words.ts';
import { aliasesSchema } from './list.ts';
import { jsonMetric, shortNumber } from './metric-gate.ts';
import { aliasesAt, requireModel } from './models.ts';
import { trainingOf } from './runs.ts';
import { listVersions } from './versions.ts';

export const metricsSchema = z.record(z.string(), z.union([z.number(), z.string()]));

export const jsonMetrics = (metrics: ReadonlyMap<string, number>): z.infer<typeof metricsSchema> =>
  Object.fromEntries([...metrics].map(([name, value]) => [name, jsonMetric(value)]));

export const presentPairs = (pairs: z.infer<typeof metricsSchema>): string =>
  Object.entries(pairs)
    .map(([name, value]) => `${name}=${shortNumber(value)}`)
    .join(' ') || '-';

function presentSite({ name, ...facts }: SiteDescription): string {
  const lines = Object.entries(facts).flatMap(([label, fact]) =>
    fact === undefined ? [] : `  ${label}: ${clip(typeof fact === 'string' ? fact : JSON.stringify(fact), 600)}`,
  );
  return [`The control plane has it as ${name}.`, ...lines].join('\n');
}

export const info = (mlops: Mlops): Operation =>
  defineRead({
    name: 'models_info',
    description: "Show a model's versions, aliases and metrics, and where it is served.",
    isBacked: mlops.mlflow.isConfigured,
    input: z.object({
      model: modelField,
      limit: limitField(10, 200).describe('How many of the newest versions, beside those with an alias.'),
    }),
    output: z.object({
      name: z.string(),
      description: z.string().optional(),
      tags: z.record(z.string(), z.string()),
      aliases: aliasesSchema,
      total: z.int(),
      versions: z.array(
        z.object({
          version: z.string(),
          aliases: z.array(z.string()),
          status: z.string(),
          createdAt: z.string().optional(),
          metrics: metricsSchema,
        }),
      ),
      /** `expected` is on a stale one: the version that the registry names for its place. */
      served: z.array(servedSchema.extend({ expected: z.string().optional() })),
      site: siteDescriptionSchema.optional(),
      gaps: gapsSchema,
    }),
    cli: { words: ['models', 'info'], args: ['model'] },
    http: { method: 'GET', path: '/models/info' },
    async run({ model: typed, limit }, { signal, redact }) {
      const gaps: Gaps = [];
      const model = await requireModel(mlops, typed, signal);
      const [all, served, site] = await Promise.all([
        listVersions(mlops, model.name, signal),
        findServed(mlops, { signal }, gaps),
        mlops.controlPlane.isConfigured ? describeOnSite(mlops, model.name, signal).catch(noting(gaps)) : undefined,
      ]);
      const shown = all.filter(({ version }, at) => at < limit || aliasesAt(model, version).length > 0);
      const versions = await pLimit(6).map(shown, async (version) => ({
        ...version,
        aliases: aliasesAt(model, version.version),
        metrics: jsonMetrics((await trainingOf(mlops, version, signal).catch(noting(gaps)))?.metrics ?? new Map()),
      }));
      const own = served.filter((each) => isOf(each, model.name));
      const slots = slotsOf(own).map((slot) => ({ slot, lag: lagOf(mlops, slot, model, own) }));
      const judged = own.map((each) => {
        const lag = slots.find(({ slot }) => slot.includes(each))?.lag;
        return lag?.versions.includes(each.version ?? '') ? { ...each, expected: lag.expected.version } : each;
      });
      return {
        ...model,
        tags: Object.fromEntries(model.tags),
        total: all.length,
        versions,
        served: judged,
        site: site && { ...site, readme: site.readme && clip(redact(site.readme), 2000) },
        gaps,
      };
    },
    present({ name, description, tags, total, versions, served, site, gaps }, style) {
      const rows = versions.map(({ version, aliases, status, createdAt, metrics }) => [
        status === 'READY' ? `v${version}` : `v${version} (${status})`,
        aliases.join(', ') || '-',
        minuteCell(createdAt),
        clip(presentPairs(metrics), 120),
      ]);
      const part = versions.length < total ? `, of which ${versions.length} are shown` : '';
      const sections = [
        [
          `${style.strong(name)} has ${count(total, 'version')}${part}.`,
          description && clip(description, 400),
          Object.keys(tags).length > 0 && `Tags: ${clip(presentPairs(tags), 400)}`,
        ]
          .filter(Boolean)
          .join('\n'),
        rows.length > 0 && table(style, ['VERSION', 'ALIASES', 'CREATED (UTC)', 'METRICS'], rows),
        served.length > 0 && presentServed(served, style),
        ...served.map(
          ({ version, expected }) => expected && style.warn(`v${version} is stale: the registry says v${expected}.`),
        ),
        site && presentSite(site),
      ];
      return withGaps(sections.filter(Boolean).join('\n\n'), gaps, style);
    },
  });

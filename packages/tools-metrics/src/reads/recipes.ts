import { count, defineRead, didYouMean, ExaError, type Operation, table } from '@exaops/core';
import { z } from 'zod';
import { missingMetrics } from '../analysis/reader.ts';
import type { Metrics } from '../metrics.ts';
import { CATEGORIES, RECIPES } from '../recipes/index.ts';
import type { Recipe } from '../recipes/recipe.ts';
import { durationField, inNamespaceField, limitField, SHORT_FLAGS, warningsSchema } from './fields.ts';
import { withOmissions } from './present.ts';
import { presentQuery, queryOutputSchema, runQuery } from './run-query.ts';

const missingFrom = (names: ReadonlySet<string>, { needs }: Recipe): string[] =>
  needs.filter((metric) => !names.has(metric));

export const recipes = (metrics: Metrics): Operation =>
  defineRead({
    name: 'metrics_recipes',
    description: 'List the ready-made queries that this Prometheus has the metrics for.',
    input: z.object({ category: z.enum(CATEGORIES).optional().describe('Only these, each with what it shows.') }),
    output: z.object({
      recipes: z.array(
        z.object({
          name: z.string(),
          category: z.string(),
          description: z.string(),
          namespaced: z.boolean(),
          query: z.string(),
        }),
      ),
      /** Those whose metrics are missing. */
      unavailable: z.array(z.object({ name: z.string(), missing: z.array(z.string()) })),
      warnings: warningsSchema,
    }),
    cli: { words: ['metrics', 'recipes'], args: ['category'] },
    http: { method: 'GET', path: '/metrics/recipes' },
    async run({ category }, { signal }) {
      const { data: names, warnings } = await metrics.names(signal);
      const asked = RECIPES.filter((each) => !category || each.category === category).map((each) => ({
        ...each,
        missing: missingFrom(names, each),
      }));
      return {
        recipes: asked.filter(({ missing }) => missing.length === 0).map((each) => ({ ...each, query: each.query() })),
        unavailable: asked.filter(({ missing }) => missing.length > 0),
        warnings,
      };
    },
    present({ recipes: offered, unavailable, warnings }, style) {
      const categories = [...new Set(offered.map(({ category }) => category))];
      const namesIn = (wanted: string): string =>
        offered
          .filter(({ category }) => category === wanted)
          .map(({ name }) => name)
          .join(', ');
      const lines =
        categories.length === 1
          ? [
              table(
                style,
                ['RECIPE', 'SHOWS'],
                offered.map(({ name, description }) => [name, description]),
              ),
            ]
          : categories.map((category) => style.paragraph(`${style.strong(category)}: `, namesIn(category)));
      const [first] = unavailable;
      if (first)
        lines.push(
          style.dim(
            `${count(unavailable.length, 'recipe')} left out for want of metrics, such as ${first.missing[0]}.`,
          ),
        );
      return withOmissions(style, lines, { warnings });
    },
  });

export const recipe = (metrics: Metrics): Operation =>
  defineRead({
    name: 'metrics_recipe',
    description:
      'Run a ready-made query by name, such as cpu_by_pod, memory_of_limit, pod_restarts, volume_fullness or node_memory.',
    input: z.object({
      name: z.string().max(100).describe('A name from the list of recipes.'),
      namespace: inNamespaceField,
      since: durationField.optional().describe('Show how it moved over this much time, such as 6h.'),
      limit: limitField(20),
    }),
    output: queryOutputSchema.extend({ description: z.string() }),
    cli: { words: ['metrics', 'recipe'], args: ['name'], short: SHORT_FLAGS },
    http: { method: 'GET', path: '/metrics/recipes/:name' },
    gist: ({ name }, { total }) => ({ about: [name], isEmpty: total === 0 }),
    async run({ name, namespace, ...rest }, call) {
      const found = RECIPES.find((each) => each.name === name);
      if (!found) {
        const otherwise = `List them with \`${call.command({ operation: 'metrics_recipes', input: {} })}\`.`;
        throw new ExaError({
          code: 'not_found',
          message: `There is no recipe ${JSON.stringify(name)}.`,
          remedy: didYouMean(
            name,
            RECIPES.map((each) => each.name),
            otherwise,
          ),
        });
      }
      const missing = missingFrom((await metrics.names(call.signal)).data, found);
      if (missing.length > 0) throw missingMetrics(missing);
      const output = await runQuery(metrics, { ...rest, query: found.query(namespace), unit: found.unit }, call.signal);
      const scope = !namespace
        ? ''
        : found.namespaced
          ? `, in ${namespace}`
          : ', for the whole cluster: it takes no namespace';
      return { ...output, description: found.description + scope };
    },
    present(output, style) {
      // A recipe that picks out faults is at its best when it is empty.
      const isClear = output.whyEmpty?.startsWith('The data is there');
      return `${style.strong(output.description)}\n${isClear ? 'None.' : presentQuery(output, style)}`;
    },
  });

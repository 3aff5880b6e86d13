import { clip, defineRead, ExaError, type Operation, type Style } from '@exaops/core';
import { z } from 'zod';
import { modelField, nameField, versionField } from '../fields.ts';
import type { Mlops } from '../mlops.ts';
import { chooseServed } from './choose-served.ts';
import { FEATURES_HELP, featuresField, parseRows, sampleRow } from './features.ts';
import { NAMESPACE_FLAG, placeFields } from './fields.ts';
import { canServe } from './find-served.ts';
import { withEndpoint } from './infer.ts';
import { throughPipeline } from './pipeline.ts';
import { inMilliseconds } from './requests.ts';
import { placeOfServed, versionText } from './served.ts';
import { smokeTest } from './smoke-test.ts';

const answeredSchema = z.object({
  model: z.string(),
  version: z.string().optional(),
  alias: z.string().optional(),
  server: z.string(),
});
const predictionSchema = answeredSchema.extend({ predictions: z.unknown() });

const chosenVersion = versionField.optional().describe('A version or an alias that is served. Default: the live one.');

const presentSource = ({ model, version, alias, server }: z.infer<typeof answeredSchema>): string =>
  `${model} ${version ? versionText(version) : '(version unknown)'}${alias ? `, as ${alias},` : ''} at ${server}`;

const presentPrediction = (output: z.infer<typeof predictionSchema>, style: Style): string =>
  `${clip(JSON.stringify(output.predictions), 4000)}\n${style.dim(`From ${presentSource(output)}.`)}`;

export const predict = (mlops: Mlops): Operation =>
  defineRead({
    name: 'predict',
    isCostly: true,
    description: 'Ask a served model for a prediction.',
    isBacked: canServe(mlops),
    input: z.object({
      model: modelField,
      features: featuresField.describe(FEATURES_HELP),
      version: chosenVersion,
      ...placeFields,
    }),
    output: predictionSchema,
    cli: { words: ['predict'], args: ['model'], file: 'features', short: NAMESPACE_FLAG },
    http: { method: 'POST', path: '/predict' },
    async run({ features, ...wanted }, { signal }) {
      const rows = parseRows(features);
      const { served, isOneOfSeveral } = await chooseServed(mlops, { ...wanted, signal });
      const { predictions, version } = await withEndpoint(mlops, { served, isOneOfSeveral, signal }, ({ infer }) =>
        infer(rows),
      );
      const { model = served.name, alias } = served;
      return { model, version: version ?? served.version, alias, server: placeOfServed(served), predictions };
    },
    present: presentPrediction,
  });

export const predictPipeline = (mlops: Mlops): Operation =>
  defineRead({
    name: 'pipeline_predict',
    isCostly: true,
    description: "Send an embedding through a site's inference pipeline, and so through its traffic split.",
    isBacked: mlops.ray.isConfigured,
    input: z.object({
      model: modelField,
      embedding: featuresField.describe('The numbers, with commas between.'),
      nodes: z.int().min(1).default(1).describe("The job's number of nodes."),
      alias: nameField.optional().describe('This alias, whatever the split.'),
    }),
    output: predictionSchema,
    cli: { words: ['pipeline', 'predict'], args: ['model'], file: 'embedding' },
    http: { method: 'POST', path: '/pipeline/predict' },
    async run({ embedding: text, ...request }, { signal }) {
      const embedding = z.array(z.number()).safeParse(parseRows(text).flat()).data;
      if (!embedding)
        throw new ExaError({
          code: 'invalid_input',
          message: 'The embedding is not a list of numbers.',
          remedy: "Give one such as '0.1,0.2'.",
        });
      return { ...(await throughPipeline(mlops.ray, { ...request, embedding }, signal)), server: mlops.ray.url };
    },
    present: presentPrediction,
  });

export const validate = (mlops: Mlops): Operation =>
  defineRead({
    name: 'pipeline_validate_model',
    isCostly: true,
    description: 'Smoke-test a served model: every request must succeed, and their mean time keep a limit.',
    isBacked: canServe(mlops),
    input: z.object({
      model: modelField,
      version: chosenVersion,
      maxLatency: z.number().positive().max(30).default(2).describe('The limit, in seconds.'),
      requests: z.int().min(1).max(100).default(3).describe('How many to send, up to 100.'),
      features: featuresField.optional().describe("The input. Default: one made from the model's signature."),
      ...placeFields,
    }),
    output: answeredSchema.extend({
      passed: z.boolean(),
      requests: z.int(),
      /** Of those that succeeded. */
      seconds: z.object({ mean: z.number(), slowest: z.number() }).optional(),
      maxLatency: z.number(),
      error: z.string().optional(),
    }),
    cli: { words: ['pipeline', 'validate-model'], args: ['model'], file: 'features', short: NAMESPACE_FLAG },
    http: { method: 'POST', path: '/pipeline/validate-model' },
    async run({ features, maxLatency, requests, ...wanted }, { signal }) {
      const { served, isOneOfSeveral } = await chooseServed(mlops, { ...wanted, signal });
      const {
        times,
        error,
        version = served.version,
      } = await withEndpoint(mlops, { served, isOneOfSeveral, signal }, (endpoint) =>
        smokeTest(endpoint, features === undefined ? [sampleRow(endpoint.columns)] : parseRows(features), requests),
      );
      const mean = times.reduce((sum, time) => sum + time, 0) / times.length;
      return {
        model: served.model ?? served.name,
        version,
        alias: served.alias,
        server: placeOfServed(served),
        passed: !error && mean <= maxLatency,
        requests: times.length + (error ? 1 : 0),
        seconds: times.length > 0 ? { mean, slowest: Math.max(...times) } : undefined,
        maxLatency,
        error,
      };
    },
    failed: ({ passed }) => !passed,
    present(output, style) {
      const { passed, requests, seconds, maxLatency, error } = output;
      const ms = (time = 0): string => inMilliseconds(time);
      const detail = error
        ? `Request ${requests} failed. ${error}`
        : `${requests} of ${requests} answered, in ${ms(seconds?.mean)} on average and ${ms(seconds?.slowest)} at most. The limit is ${ms(maxLatency)}.`;
      return `${passed ? style.good('PASSED') : style.bad('FAILED')}  ${presentSource(output)}\n${style.paragraph('  ', detail)}`;
    },
  });

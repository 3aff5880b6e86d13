import { z } from 'zod';
import { listOrOne } from '../mentions.ts';
import type { KubeObject } from './cluster.ts';

const name = z.string().min(1).max(253);
const fields = z.record(z.string(), z.unknown());
const manifestSchema = z.looseObject({ apiVersion: name, kind: name, metadata: z.looseObject({ name }) });

const appSchema = z.strictObject({
  name,
  image: name,
  replicas: z.int().min(0).max(20).default(1),
  /** Fields of its one container, of its pods, of the Deployment and of the Service. */
  container: fields.default({}),
  pod: fields.default({}),
  deployment: fields.default({}),
  service: fields.default({}),
});

/** Holds once a Deployment has rolled out, or an object of a kind has every one of these texts in its JSON. */
export const conditionSchema = z.union(
  [z.strictObject({ ready: name }), z.strictObject({ until: name, has: listOrOne(z.string().min(1)) })],
  'expected `ready: DEPLOYMENT`, or `until: KIND` with `has: TEXT`',
);
export type Condition = z.output<typeof conditionSchema>;

const STEPS = {
  app: z.strictObject({ app: appSchema }),
  apply: z.strictObject({ apply: listOrOne(manifestSchema) }),
  delete: z.strictObject({ delete: z.string().regex(/^[\w.]+\/[\w.{}-]+$/, 'expected KIND/NAME') }),
  ready: conditionSchema,
  until: conditionSchema,
};
export type Step = z.output<(typeof STEPS)[keyof typeof STEPS]>;

/** A union would blame the whole step for one misspelt field. */
export const stepSchema: z.ZodType<Step> = fields.transform((given, context) => {
  const [, schema] = Object.entries(STEPS).find(([key]) => key in given) ?? [];
  const parsed = schema?.safeParse(given);
  if (parsed?.success) return parsed.data;
  const [issue] = parsed?.error.issues ?? [];
  const message = issue?.message ?? `expected one of ${Object.keys(STEPS).join(', ')}`;
  context.addIssue({ code: 'custom', message, path: issue?.path ?? [] });
  return z.NEVER;
});

const PORT = 8080;

/** A Deployment with a Service in front of it. Applied again with other fields, it gets a new revision. */
export function manifestsOf(app: z.output<typeof appSchema>): KubeObject[] {
  const labels = { app: app.name };
  const metadata = { name: app.name, labels };
  const container = {
    name: 'app',
    image: app.image,
    ports: [{ name: 'http', containerPort: PORT }],
    resources: { requests: { cpu: '10m' }, limits: { memory: '256Mi' } },
    ...app.container,
  };
  const template = { metadata: { labels }, spec: { containers: [container], ...app.pod } };
  const spec = { replicas: app.replicas, selector: { matchLabels: labels }, template, ...app.deployment };
  const serviceSpec = { selector: labels, ports: [{ name: 'http', port: 80, targetPort: PORT }], ...app.service };
  return [
    { apiVersion: 'apps/v1', kind: 'Deployment', metadata, spec },
    { apiVersion: 'v1', kind: 'Service', metadata, spec: serviceSpec },
  ];
}

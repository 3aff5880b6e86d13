import { didYouMean, ExaError, listOf, parseYaml } from '@exaops/core';
import type { Container } from 'kubernetes-types/core/v1.js';
import { z } from 'zod';
import { ROLLOUT_KINDS } from '../kinds.ts';
import { nameOf, type PodTemplate, type RolloutObject } from '../objects.ts';
import { containersOf } from '../state/pods.ts';

const QUANTITY = String.raw`\d+(\.\d+)?([numkMGTPE]|[KMGTPE]i|e\d+)?`;
const SETTING = String.raw`(requests|limits)\.[\w./-]+=${QUANTITY}`;

export const proposalFields = {
  image: z
    .string()
    .max(500)
    .refine((image) => /^[\w.:/@-]+$/.test(image), 'expected an image')
    .optional()
    .describe('A new image.'),
  replicas: z.int().min(0).max(100_000).optional().describe('A new number of pods.'),
  resources: z
    .string()
    .max(500)
    .refine((text) => new RegExp(`^${SETTING}(, ?${SETTING})*$`).test(text), 'expected such as limits.memory=1Gi')
    .optional()
    .describe('Such as limits.memory=1Gi,requests.cpu=200m.'),
  container: z.string().max(63).optional().describe('Which container, if there are several.'),
  manifest: z.string().min(1).max(1_000_000).optional().describe('A new manifest, as YAML text.'),
};

export type Proposal = z.infer<z.ZodObject<typeof proposalFields>>;

const named = z.looseObject({ name: z.string() });
const amounts = z.record(z.string(), z.union([z.string(), z.number()])).nullish();
const containersSchema = z.array(
  named.extend({
    image: z.string().optional(),
    env: z.array(named).nullish(),
    envFrom: z.array(z.looseObject({})).nullish(),
    resources: z.looseObject({ requests: amounts, limits: amounts }).nullish(),
  }),
);
const headSchema = z.looseObject({
  kind: z.enum(ROLLOUT_KINDS),
  metadata: named.extend({ namespace: z.string().optional() }),
});
const manifestSchema = headSchema.extend({
  spec: z.looseObject({
    replicas: z.int().min(0).optional(),
    template: z.looseObject({
      spec: z.looseObject({
        containers: containersSchema.min(1),
        initContainers: containersSchema.nullish(),
        volumes: z.array(named).nullish(),
        imagePullSecrets: z.array(named).nullish(),
      }),
    }),
  }),
});

/** Whether an object that no API server has checked has the shape that a score needs. */
export const isScorable = (object: unknown): boolean => manifestSchema.safeParse(object).success;

const invalid = (message: string, remedy: string): ExaError => new ExaError({ code: 'invalid_input', message, remedy });

/** The workload in a manifest: the one that `resource` names, or else the only one. */
export function workloadIn(manifest: string, resource: string | undefined): RolloutObject {
  const remedy = 'Give the text of a whole Deployment, StatefulSet or DaemonSet, and not the name of a file.';
  const documents = parseYaml(manifest, { path: 'The manifest', remedy, isManifest: true });
  const heads = documents
    .flatMap((document) => (document as { items?: unknown[] }).items ?? document)
    .flatMap((document) => headSchema.safeParse(document).data ?? []);
  const name = resource?.split('/').at(-1);
  const [head, ...others] = heads.filter(({ metadata }) => !name || metadata.name === name);
  if (!head) throw invalid(`The manifest holds no workload${name ? ` named ${name}` : ''}.`, remedy);
  if (others.length > 0) {
    const names = [head, ...others].map(({ kind, metadata }) => nameOf({ kind, name: metadata.name }));
    throw invalid('The manifest holds several workloads.', `Name one: ${listOf(names.slice(0, 10), 'or')}.`);
  }
  const { error } = manifestSchema.safeParse(head);
  const [issue] = error?.issues ?? [];
  if (issue) throw invalid(`The manifest's ${issue.path.join('.')} is wrong (${issue.message}).`, remedy);
  return head as unknown as RolloutObject;
}

export function containerFor(containers: Container[], { container, image }: Proposal): Container {
  const baseOf = (reference = ''): string | undefined => reference.split('/').at(-1)?.split(/[:@]/)[0];
  const alike = containers.filter((each) => image && baseOf(each.image) === baseOf(image));
  const candidates = container
    ? containers.filter(({ name }) => name === container)
    : alike.length > 0
      ? alike
      : containers;
  if (candidates[0] && candidates.length === 1) return candidates[0];
  const names = containers.map(({ name }) => name);
  const choose = `Pass --container with ${listOf(names, 'or')}.`;
  throw container
    ? invalid(`It has no container ${container}.`, didYouMean(container, names, choose))
    : invalid('It has several containers.', choose);
}

/** A copy of a workload as it would be. What an apply would leave alone is kept: replicas, and a restart's mark. */
export function proposedFrom(
  object: RolloutObject,
  manifest: RolloutObject | undefined,
  proposal: Proposal,
): RolloutObject {
  const { image, resources, replicas, container: asked } = proposal;
  if (replicas !== undefined && object.kind === 'DaemonSet')
    throw invalid('A DaemonSet has no replica count.', 'Leave out --replicas.');
  const spec = structuredClone({ ...object.spec, ...manifest?.spec, ...(replicas !== undefined && { replicas }) });
  const { template } = spec as { template: PodTemplate };
  const restartedAt = object.spec?.template.metadata?.annotations?.['kubectl.kubernetes.io/restartedAt'];
  if (restartedAt) {
    const annotations = { 'kubectl.kubernetes.io/restartedAt': restartedAt, ...template.metadata?.annotations };
    template.metadata = { ...template.metadata, annotations };
  }
  if (image || resources) {
    const container = containerFor(asked ? containersOf(template) : (template.spec?.containers ?? []), proposal);
    if (image) container.image = image;
    for (const [, field, resource = '', amount = ''] of resources?.matchAll(/(requests|limits)\.([^=]+)=([^,]+)/g) ??
      []) {
      const side = field as 'requests' | 'limits';
      container.resources = { ...container.resources, [side]: { ...container.resources?.[side], [resource]: amount } };
    }
  }
  return { ...object, spec } as RolloutObject;
}

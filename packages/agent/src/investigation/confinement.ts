import { type Finding, listOf, type Operation, parseYaml, resourceRefSchema } from '@exaops/core';
import { z } from 'zod';
import { toolsOf } from '../skills/skill.ts';
import { isRecord } from '../turn/tools.ts';
import { NAMESPACED_RECIPES } from './namespaced-recipes.ts';

// These are lists of what is allowed, so a new read stays out until it is known to load no server and to stay in this cluster.
const WITHIN_A_NAMESPACE = [
  'why',
  'k8s_logs',
  'k8s_events',
  'k8s_describe',
  'k8s_list',
  'k8s_timeline',
  'metrics_baseline',
  'metrics_alerts',
  'metrics_recipe',
  'slo_status',
];
/** PromQL, nodes and the ML platform have no namespace to be kept to. */
const BEYOND_IT = [
  'k8s_capacity',
  'metrics_query',
  'diagnose',
  'models_info',
  'serve_models',
  'drift_status',
  'drift_input',
  'pipeline_runs',
  'pipeline_logs',
];

/** A sync, a patch in Git and a model's traffic reach past the namespace that they are given. */
const CHANGES_WITHIN = [
  'k8s_rollback',
  'k8s_restart',
  'k8s_scale',
  'k8s_set_image',
  'k8s_set_resources',
  'k8s_raise_memory',
  'k8s_delete_pod',
  'k8s_apply',
  'k8s_deny_all',
  'serve_raise_memory',
];
const CHANGES_ANYWHERE = ['k8s_*', 'serve_*', 'services_*', 'models_*', 'pipeline_*', 'retrain', 'drift_trigger'];

/** A read of a node, a volume or a GitOps application ignores the namespace that it is given. */
const NAMESPACED_KIND = new RegExp(
  `^(${[
    '(pod|deployment|replicaset|statefulset|daemonset|job|cronjob|service|endpointslice|endpoint|route|configmap)s?',
    '(persistentvolumeclaim|horizontalpodautoscaler|poddisruptionbudget|resourcequota|limitrange|event)s?',
    '(inferenceservice|rayservice|raycluster)s?',
    'ingress(es)?|networkpolic(y|ies)|po|deploy|rs|sts|ds|cj|svc|ep|ing|cm|pvc|hpa|pdb|quota|netpol',
  ].join('|')})$`,
  'i',
);

/** The other reasons for an empty query may list the namespaces that do have the metric. */
const NAMES_NO_OTHER = /^The data is there/;

const placedSchema = z.object({ resource: resourceRefSchema });
const objectSchema = z.object({ kind: z.string(), metadata: z.object({ namespace: z.string().nullish() }) });

/** What a manifest's objects say of their place. One that is no object has no kind that is allowed. */
function objectsIn(manifest: unknown): Array<z.output<typeof objectSchema> | undefined> {
  if (typeof manifest !== 'string') return [];
  const documents = parseYaml(manifest, { path: 'The manifest', remedy: 'Correct it.', isManifest: true });
  return documents.map((document) => objectSchema.safeParse(document).data);
}

export interface Confinement {
  /** Empty if the findings have none, and any may then be read. */
  namespaces: string[];
  tools: Operation[];
  /** The writes that a phase of a plan may name. None is ever a tool. */
  changes: Operation[];
  /** The input with its namespace filled in, or why it is refused. Only for a change does it throw, at a broken manifest. */
  admit(
    request: { operation: string; input: unknown },
    effect?: 'read' | 'write',
  ): { input: unknown; refusal?: string };
  /** Drops what a read has followed into another namespace, such as the application that syncs a workload. */
  narrow(output: unknown): unknown;
}

/** What an investigation may read. Its report goes to people who may read only the findings' namespaces. */
export function confine(findings: readonly Finding[], operations: readonly Operation[], asked?: string): Confinement {
  const namespaces = [
    ...new Set([...findings.map(({ resource }) => resource.namespace), asked].flatMap((each) => each ?? [])),
  ];
  const isKept = namespaces.length > 0;
  const reads = [...(findings.length > 0 ? [] : ['scan']), ...WITHIN_A_NAMESPACE, ...(isKept ? [] : BEYOND_IT)];
  const among = (tools: string[], wanted: Operation['effect']): Operation[] =>
    toolsOf({ tools, writes: true }, operations).filter(({ effect }) => effect === wanted);
  const isOutside = (namespace: unknown): boolean => !namespaces.some((own) => own === namespace);
  const isInside = (item: unknown): boolean =>
    !isOutside(placedSchema.safeParse(item).data?.resource.namespace ?? namespaces[0]);

  return {
    namespaces,
    tools: among(reads, 'read'),
    changes: among(isKept ? CHANGES_WITHIN : CHANGES_ANYWHERE, 'write'),
    admit({ operation, input }, effect = 'read') {
      // Input that is no object runs nothing, and the executor words why.
      if (!isKept || !isRecord(input)) return { input };
      const namespace = input.namespace || namespaces[0];
      const only = `${effect === 'read' ? 'This investigation reads' : 'A change may be'} only in ${listOf(namespaces)}`;
      const objects = effect === 'write' ? objectsIn(input.manifest) : [];
      if ([namespace, ...objects.map((each) => each?.metadata.namespace || namespace)].some(isOutside))
        return { input, refusal: `${only}.` };
      if (operation === 'metrics_recipe' && !NAMESPACED_RECIPES.includes(String(input.name)))
        return { input, refusal: `${only}, so its recipes are: ${NAMESPACED_RECIPES.join(', ')}.` };
      const kinds = [
        input.kind ?? [],
        String(input.resource).split('/').slice(0, -1),
        objects.map((each) => each?.kind),
      ].flat();
      if (!kinds.every((kind) => NAMESPACED_KIND.test(String(kind))))
        return { input, refusal: `${only}: its workloads, pods, services, config maps, claims and quotas.` };
      return { input: { ...input, namespace } };
    },
    narrow: (output) =>
      isKept && isRecord(output)
        ? Object.fromEntries(
            Object.entries(output)
              .filter(([key, value]) => key !== 'whyEmpty' || NAMES_NO_OTHER.test(String(value)))
              .map(([key, value]) => [key, Array.isArray(value) ? value.filter(isInside) : value]),
          )
        : output,
  };
}

/** A sentence for the end of a task, or nothing. */
export const whereToRead = ({ namespaces }: Confinement): string =>
  namespaces.length > 0 ? ` You may read only in ${listOf(namespaces)}.` : '';

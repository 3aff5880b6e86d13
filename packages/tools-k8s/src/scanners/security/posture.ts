import { type Invocation, listOf, type ResourceRef, SEVERITIES, type Severity } from '@exaops/core';
import type { Kind } from '../../kinds.ts';
import type { ObjectOf, Pod, PodTemplate } from '../../objects.ts';
import type { Look } from '../../scan/look.ts';
import { type Observation, type Scanner, type ScannerInfo, workloadScanner } from '../../scan/scanner.ts';
import { templateOf } from '../../state/indexes.ts';
import { outcomeOf } from '../../state/jobs.ts';
import { isActive } from '../../state/pods.ts';
import { podsOf, type Workload } from '../../state/workloads.ts';

export interface Weakness {
  severity: Severity;
  title: string;
  /** A clause that follows "It". */
  what: string;
  advice: string;
  adviceCommand?: Invocation;
}

/** One observation of all of a resource's weaknesses, titled after the worst. */
export function postureOf(resource: ResourceRef, weaknesses: readonly Weakness[]): Observation | undefined {
  const sorted = weaknesses.toSorted((a, b) => SEVERITIES.indexOf(a.severity) - SEVERITIES.indexOf(b.severity));
  const [worst] = sorted;
  if (!worst) return undefined;
  const { severity, title, what, advice, adviceCommand } = worst;
  const cause = `It ${sorted.map((each) => each.what).join('; it ')}.`;
  return {
    severity,
    title,
    cause,
    advice,
    adviceCommand,
    evidence: [{ source: 'spec', resource, observation: `It ${what}` }],
  };
}

/** "a, b, c and 2 more", each once and in order. */
export function few(names: Iterable<string>): string {
  const all = [...new Set(names)].sort();
  return listOf(all.length > 4 ? [...all.slice(0, 3), `${all.length - 3} more`] : all);
}

/** Where Kubernetes, OpenShift and the clouds keep components that need their privileges, and that nobody else edits. */
const SYSTEM =
  /^(kube-(system|public|node-lease|flannel)|openshift(-.*)?|gke-.*|gmp-system|calico-system|tigera-operator)$/;

export const isSystem = (namespace: string | undefined): boolean => SYSTEM.test(namespace ?? '');

function isComponent({ ref, object }: Workload): boolean {
  if (!isSystem(ref.namespace)) return false;
  // A pod that nothing owns was put there by hand.
  const { ownerReferences, annotations } = object?.metadata ?? {};
  const isStray = ref.kind === 'Pod' && !ownerReferences?.length && !annotations?.['kubernetes.io/config.mirror'];
  return !(isStray && ref.namespace === 'kube-system');
}

function hasEnded({ object }: Workload): boolean {
  if (object?.kind === 'Pod') return !isActive(object as Pod);
  return object?.kind === 'Job' && outcomeOf(object as ObjectOf['Job']) !== undefined;
}

/** Always the same one, in whatever order they were read. */
export function samplePodOf(workload: Workload, look: Look): Pod | undefined {
  let sample: Pod | undefined;
  for (const pod of look.ifKnown(() => podsOf(workload, look)) ?? [])
    if (isActive(pod) && (!sample || pod.metadata.name < sample.metadata.name)) sample = pod;
  return sample;
}

interface Declaration extends Omit<ScannerInfo, 'category'> {
  uses?: readonly Kind[];
  weaknessesOf(template: PodTemplate, workload: Workload, look: Look): Weakness[];
}

/** A scanner of the pod template of each workload that is neither finished nor the platform's own. */
export function templateScanner({ weaknessesOf, ...rest }: Declaration): Scanner {
  return workloadScanner({
    ...rest,
    category: 'security',
    judges: ['Pod'],
    judge(workload, look) {
      if (isComponent(workload) || hasEnded(workload)) return undefined;
      const template = (workload.object && templateOf(workload.object)) ?? samplePodOf(workload, look);
      return template && postureOf(workload.ref, weaknessesOf(template, workload, look));
    },
  });
}

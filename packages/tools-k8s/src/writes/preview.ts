import { count } from '@exaops/core';
import type { Plan } from '@exaops/safety';
import { buildGraph, type Graph } from '../graph/graph.ts';
import { KINDS } from '../kinds.ts';
import { type KubeObject, nameOf, placeOf, type RolloutObject, refOf } from '../objects.ts';
import type { Look } from '../scan/look.ts';
import { templateOf } from '../state/indexes.ts';
import { containersOf, isReady } from '../state/pods.ts';
import { rolloutOf, waitsForEachPod } from '../state/rollout.ts';
import { podsBehind } from '../state/services.ts';
import { diffTrees } from '../state/template-diff.ts';
import { rolloutObjectOf, rootOf, workloadOf } from '../state/workloads.ts';
import { authoredPart, type Edit } from './edit.ts';
import type { Intent } from './edit-contract.ts';
import { overwriteWarnings } from './overwriters.ts';
import type { Planning } from './planning.ts';
import { type PreviewRisk, previewRiskOf } from './preview-risk.ts';

/** An edit, with its object as it is and as the server says that it would be. */
export interface Rehearsal {
  edit: Edit;
  before: KubeObject | undefined;
  after: KubeObject | undefined;
  warning?: string;
}

const MAX_DEPENDENTS = 8;
/** Without one of these, a preview may miss something that matters. */
const TELLING = ['Pod', 'ReplicaSet', 'Service', 'Ingress', 'HorizontalPodAutoscaler'] as const;

interface Effects {
  impact: string[];
  warnings: string[];
}

function rolloutEffects(before: RolloutObject, after: RolloutObject): Effects {
  const { desired, ready } = rolloutOf(before);
  const wanted = rolloutOf(after).desired;
  const rolls = diffTrees(before.spec?.template ?? {}, after.spec?.template ?? {}).length > 0;
  const isRecreate = after.kind === 'Deployment' && after.spec?.strategy?.type === 'Recreate';
  const lines = (all: Array<string | false>): string[] => all.filter((line) => line !== false);
  return {
    impact: lines([
      wanted !== desired && `${wanted > desired ? 'Starts' : 'Stops'} ${count(Math.abs(wanted - desired), 'pod')}.`,
      rolls && `Rolls out to ${count(wanted, 'pod')}, ${isRecreate ? 'all at once' : 'in turn'}.`,
    ]),
    warnings: lines([
      wanted === 0 && desired > 0 && 'No pod will be left to serve.',
      rolls && isRecreate && ready > 0 && 'Its strategy is Recreate, so it is down until the new pods are ready.',
      rolls &&
        waitsForEachPod(after) &&
        ready < desired &&
        'A StatefulSet does not replace a pod that is not ready. Delete that pod afterwards.',
    ]),
  };
}

function reachesTheNode(object: KubeObject | undefined): boolean {
  const template = (object && templateOf(object)) ?? {};
  const { hostPID, hostNetwork, volumes = [] } = template.spec ?? {};
  return (
    Boolean(hostPID || hostNetwork) ||
    volumes.some(({ hostPath }) => hostPath) ||
    containersOf(template).some(({ securityContext }) => securityContext?.privileged)
  );
}

function blastRadiusOf(object: KubeObject, look: Look, graph: Graph): string[] {
  const { ref } = rootOf(object, look);
  const reached = graph.blastRadius(ref);
  const lines = reached.slice(0, MAX_DEPENDENTS).map(({ resource, relation, via }) => {
    const service = resource.kind === 'Service' ? look.get('Service', resource.namespace, resource.name) : undefined;
    const ready = service && look.ifKnown(() => podsBehind(service, look).filter(isReady).length);
    const name = resource.namespace === ref.namespace ? nameOf(resource) : placeOf(resource);
    return ready === undefined
      ? `${name} ${relation} ${nameOf(via)}.`
      : `${name} sends its traffic there, and has ${count(ready, 'ready pod')} now.`;
  });
  return reached.length > MAX_DEPENDENTS ? [...lines, `${reached.length - MAX_DEPENDENTS} more depend on it.`] : lines;
}

/** The dry run's diff, what the change reaches, and what may go wrong or undo it. */
export async function previewOf(
  intent: Intent,
  rehearsals: readonly Rehearsal[],
  planning: Planning,
): Promise<Plan<unknown>['preview']> {
  const { summary, undoable } = intent;
  const [diff, impact, warnings] = [[...(intent.diff ?? [])], [...(intent.impact ?? [])], [...(intent.warnings ?? [])]];
  const graphs = new Map<Look, Graph>();
  let risk: PreviewRisk | undefined;
  for (const { edit, before, after, warning } of rehearsals) {
    const object = (before ?? after) as KubeObject;
    const label = rehearsals.length > 1 ? `${nameOf(refOf(object))} ` : '';
    if (!after) diff.push({ path: nameOf(refOf(object)), before: 'exists' });
    else
      diff.push(
        ...diffTrees(before ? authoredPart(before) : {}, authoredPart(after)).map((change) => ({
          ...change,
          path: label + change.path,
        })),
      );
    if (warning) warnings.push(warning);
    if (reachesTheNode(after) && !reachesTheNode(before))
      warnings.push(`The pods of ${nameOf(refOf(object))} will have access to their node.`);

    const rollingOut = before && after && rolloutObjectOf(workloadOf(before));
    const effects = rollingOut && rolloutEffects(rollingOut, after as RolloutObject);
    impact.push(...(effects?.impact ?? []));
    warnings.push(...(effects?.warnings ?? []));
    // Nothing depends yet on a cluster-wide object that is new, and the whole cluster is slow to read.
    if (!before && !edit.namespace) continue;
    const look = await planning.lookAt(edit.namespace);
    const graph = graphs.get(look) ?? buildGraph(look);
    graphs.set(look, graph);
    impact.push(...blastRadiusOf(object, look, graph));
    if (before && after) warnings.push(...overwriteWarnings(before, after, look, planning));
    const scored = rollingOut && previewRiskOf(rollingOut, after as RolloutObject, look, graph);
    // Of several workloads, the riskiest speaks for the change.
    if (scored && scored.score > (risk?.score ?? -1))
      risk = { ...scored, factors: scored.factors.map((factor) => (label ? `${label.trim()}: ${factor}` : factor)) };
    const unknown = TELLING.filter((kind) => !look.knows(kind)).map((kind) => KINDS[kind].plural);
    if (unknown.length > 0)
      warnings.push(`Its effects are only partly known. These could not be read: ${unknown.join(', ')}.`);
  }
  return { summary, diff, impact: [...new Set(impact)], warnings: [...new Set(warnings)], undoable, risk };
}

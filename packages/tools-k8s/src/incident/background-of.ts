import { type Call, clip, type Finding, type ResourceRef, toExaError } from '@exaops/core';
import { CHANGE_KINDS } from '../changes/changes.ts';
import { isAfterOnset } from '../changes/rank-changes.ts';
import { behindOf, suspectChanges } from '../changes/suspects.ts';
import { buildGraph } from '../graph/graph.ts';
import { knownKind } from '../kinds.ts';
import type { Kubernetes } from '../kubernetes.ts';
import { nameOf, placeOf } from '../objects.ts';
import { WORKLOAD_KINDS } from '../state/workloads.ts';
import { type Factor, factorsOf } from './factors.ts';
import { normalOf } from './normal-of.ts';
import { surroundingsOf } from './surroundings.ts';

export interface Background {
  /** What changed before the fault, the likeliest cause first. */
  changes: Array<{ at: string; text: string; resource: ResourceRef; isLinked: boolean }>;
  /** How its workload compares with its own normal. */
  normal: string[];
  /** What in its workload's make-up made it worse. Absent if there is none to look at. */
  factors?: Factor[] | undefined;
  /** Why any of these could not be had, in whole or in part. */
  unknown: string[];
}

const MAX_CHANGES = 5;
const MAX_TEXT = 300;

/** Nothing if the cluster does not know the resource. `workload` is the one that stands behind it, if one does. */
export async function changesBefore(
  kubernetes: Kubernetes,
  { resource, since }: Finding,
  { signal }: Call,
): Promise<(Pick<Background, 'changes' | 'unknown'> & { workload: ResourceRef | undefined }) | undefined> {
  const { root, state, look, now } = await surroundingsOf(kubernetes, resource, CHANGE_KINDS, signal);
  const graph = buildGraph(look);
  const dependencies = graph.dependenciesOf(root.ref);
  if (!knownKind(resource) && dependencies.length + graph.blastRadius(root.ref).length === 0) return undefined;
  const { chief, workloads } = behindOf(root, dependencies, look);
  const onset = Date.parse(since ?? '') || now;
  const changes = suspectChanges(chief, dependencies, onset, look)
    .filter((change) => !isAfterOnset(change, onset))
    .slice(0, MAX_CHANGES)
    .map(({ at, resource: changed, summary, distance }) => {
      const name = changed.namespace === resource.namespace ? nameOf(changed) : placeOf(changed);
      return {
        at,
        resource: changed,
        isLinked: distance !== undefined,
        text: `${name}${distance === undefined ? ', with no known link' : ''}: ${summary}.`,
      };
    });
  const [gap] = CHANGE_KINDS.flatMap((kind) => state.gapOf(kind) ?? []);
  return {
    changes,
    unknown: gap ? [`Not all changes are known. ${gap.message}`] : [],
    workload: workloads.includes(chief) ? chief.ref : undefined,
  };
}

/** What an incident's timeline starts with. All is empty for what is no object of the cluster. It rejects only on abort. */
export async function backgroundOf(kubernetes: Kubernetes, finding: Finding, call: Call): Promise<Background> {
  const { resource } = finding;
  const failed = (what: string, error: unknown): { unknown: string[] } => {
    call.signal.throwIfAborted();
    return { unknown: [`${what} is not known. ${toExaError(error).message}`] };
  };
  const own = WORKLOAD_KINDS.some((kind) => kind === resource.kind) ? resource : undefined;
  const past =
    (resource.namespace || knownKind(resource)) &&
    (await changesBefore(kubernetes, finding, call).catch((error) => ({
      changes: [],
      workload: own,
      ...failed('What changed', error),
    })));
  call.signal.throwIfAborted();
  if (!past) return { changes: [], normal: [], unknown: [] };

  const workload = past.workload ?? own;
  const present = workload
    ? await normalOf(kubernetes.metrics, workload, call).catch((error) => ({
        normal: [],
        ...failed('Its normal', error),
      }))
    : { normal: [], unknown: [`Its normal is not known. Only a workload has one, and ${nameOf(resource)} is none.`] };
  const makeUp = await factorsOf(kubernetes, finding, call).then(
    (factors) => ({ factors, unknown: [] }),
    (error) => ({ factors: undefined, ...failed('What made it worse', error) }),
  );
  const line = (text: string): string => clip(call.redact(text), MAX_TEXT);
  return {
    changes: past.changes.map((change) => ({ ...change, text: line(change.text) })),
    normal: present.normal,
    factors: makeUp.factors,
    unknown: [...past.unknown, ...present.unknown, ...makeUp.unknown].map(line),
  };
}

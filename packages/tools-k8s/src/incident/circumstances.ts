import { count, placeOf } from '@exaops/core';
import { GRAPH_KINDS } from '../graph/edges.ts';
import { buildGraph } from '../graph/graph.ts';
import { isReady } from '../state/pods.ts';
import { podsBehind } from '../state/services.ts';
import { WORKLOAD_KINDS } from '../state/workloads.ts';
import { commandFor, isClusterObject, type Question, unseen } from './answer.ts';
import { changesBefore } from './background-of.ts';
import { factorsOf } from './factors.ts';
import { normalOf } from './normal-of.ts';
import { surroundingsOf } from './surroundings.ts';

const MAX_REACHED = 20;

/** Each line begins with its time. */
export const changes: Question = async (kubernetes, finding, call) => {
  const past = isClusterObject(finding.resource) && (await changesBefore(kubernetes, finding, call));
  if (!past) return undefined;
  const commands = [commandFor('why', finding.resource, call)];
  const lines = past.changes.map(({ at, text }) => `${at} ${text}`);
  const moments = past.changes.map(({ at, text, isLinked }) => ({ at, text, isLinked }));
  if (lines.length > 0) return { text: [...lines, ...past.unknown].join('\n'), commands, moments };
  if (past.unknown[0]) throw unseen(past.unknown[0]);
  return { text: 'No rollout, edit of configuration, sync or upgrade is a suspect.', value: false, commands };
};

export const blastRadius: Question = async (kubernetes, { resource, affects }, call) => {
  const own = [resource, ...affects].map(placeOf);
  if (!isClusterObject(resource)) return undefined;
  const { root, state, look } = await surroundingsOf(kubernetes, resource, [], call.signal);
  const reached = buildGraph(look)
    .blastRadius(root.ref)
    .filter((reach) => reach.resource.kind !== 'Pod' || own.includes(placeOf(reach.resource)));
  const lines = reached.slice(0, MAX_REACHED).map(({ resource: ref, relation, via }) => {
    const service = ref.kind === 'Service' && look.ifKnown(() => look.get('Service', ref.namespace, ref.name));
    const ready = service ? look.ifKnown(() => podsBehind(service, look).filter(isReady).length) : undefined;
    if (ready === undefined) return `${placeOf(ref)} ${relation} ${placeOf(via)}.`;
    return `${placeOf(ref)} had ${ready === 0 ? 'no ready pod' : count(ready, 'ready pod')}.`;
  });
  if (reached.length > MAX_REACHED) lines.push(`${reached.length - MAX_REACHED} more depend on it.`);
  const [gap] = GRAPH_KINDS.flatMap((kind) => state.gapOf(kind) ?? []);
  const unknown = gap ? [`Not all that depends on it is known. ${gap.message}`] : [];
  const commands = [commandFor('k8s_graph', resource, call)];
  if (lines.length > 0) return { text: [...lines, ...unknown].join('\n'), commands };
  if (unknown[0]) throw unseen(unknown[0]);
  const where = resource.namespace ? ' in its namespace' : '';
  return { text: `Nothing${where} is known to depend on ${placeOf(resource)}.`, value: false, commands };
};

/** What is unusual for its workload, or else that nothing is. */
export const normal: Question = async (kubernetes, finding, call) => {
  const { resource } = finding;
  const workload = WORKLOAD_KINDS.some((kind) => kind === resource.kind)
    ? resource
    : isClusterObject(resource) && (await changesBefore(kubernetes, finding, call))?.workload;
  if (!workload) return undefined;
  const { normal: lines, unknown } = await normalOf(kubernetes.metrics, workload, call);
  if (lines.length === 0) throw unseen(unknown.join(' '));
  const unusual = lines.filter((line) => !line.endsWith('within its normal.'));
  const input = { workload: workload.name, namespace: workload.namespace };
  return {
    text: (unusual.length > 0 ? unusual : [...lines, ...unknown]).join('\n'),
    value: unusual.length > 0,
    commands: [call.command({ operation: 'metrics_baseline', input })],
  };
};

export const contributingFactors: Question = async (kubernetes, finding, call) => {
  const factors = await factorsOf(kubernetes, finding, call);
  if (!factors) return undefined;
  const commands = [commandFor('k8s_describe', finding.resource, call)];
  return factors.length > 0
    ? { text: factors.map(({ text }) => text).join('\n'), commands }
    : { text: 'None in its strategy, probes or replicas.', value: false, commands };
};

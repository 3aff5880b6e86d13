import type { Ending, Graph, Node, Outcome, SkipReason, Verdict } from './graph.ts';

type Endings = ReadonlyMap<string, Ending>;

export type Move =
  | { type: 'start'; node: Node; startMs: number }
  | { type: 'skip'; node: Node; ending: Ending }
  | { type: 'wait' }
  | { type: 'finish'; verdict: Verdict };

/** Worst first. */
const STOPPING = ['cancelled', 'needs_escalation', 'failed', 'denied'] as const;

const stops = ({ isRequired }: Node, { status }: Ending): boolean =>
  status === 'cancelled' || (isRequired && STOPPING.some((each) => each === status));

function stopperOf({ nodes }: Graph, ended: Endings): Verdict | undefined {
  const statuses = nodes.flatMap((node) => {
    const ending = ended.get(node.id);
    return ending && stops(node, ending) ? ending.status : [];
  });
  return STOPPING.find((status) => statuses.includes(status));
}

function skipReasonOf(graph: Graph, ended: Endings, node: Node): SkipReason | undefined {
  const before = graph.nodes.flatMap((other) =>
    node.after.includes(other.id) ? { node: other, ending: ended.get(other.id) as Ending } : [],
  );
  const isBlocked = before.some(
    ({ node: other, ending }) =>
      stops(other, ending) || (ending.status === 'skipped' && ending.reason !== 'not_chosen'),
  );
  if (isBlocked && !node.runsAlways) return 'blocked';
  if (node.isRuledOut) return 'not_chosen';
  if (node.chosenBy.length > 0 && !node.chosenBy.some((id) => ended.get(id)?.chosen?.includes(node.id)))
    return 'not_chosen';
  // Where branches meet again, one that was taken is enough.
  if (!node.runsAlways && before.length > 0 && before.every(({ ending }) => ending.reason === 'not_chosen'))
    return 'not_chosen';
  return node.isChange && stopperOf(graph, ended) ? 'remediation_stopped' : undefined;
}

/**
 * What to do next. Phases whose dependencies have ended run side by side. A change runs alone, after all else that
 * can run, so nothing is changed while a phase that would stop remediation is still under way. That also makes the
 * whole course independent of the order in which parallel phases end.
 */
export function nextMove(graph: Graph, ended: Endings, running: ReadonlySet<string>): Move {
  const stopper = stopperOf(graph, ended);
  const ready = graph.nodes.filter(
    ({ id, after }) =>
      stopper !== 'cancelled' && !ended.has(id) && !running.has(id) && after.every((each) => ended.has(each)),
  );
  const node = ready.find(({ isChange }) => !isChange) ?? (running.size === 0 ? ready[0] : undefined);
  if (!node) return running.size > 0 ? { type: 'wait' } : { type: 'finish', verdict: stopper ?? 'complete' };

  const startMs = Math.max(
    0,
    ...(node.isChange ? [...ended.keys()] : node.after).map((id) => ended.get(id)?.endMs ?? 0),
  );
  const reason = skipReasonOf(graph, ended, node);
  return reason
    ? { type: 'skip', node, ending: { status: 'skipped', reason, endMs: startMs } }
    : { type: 'start', node, startMs };
}

/** How a phase ends after an attempt, counted from 1. Nothing if it is to be asked again. */
export function statusAfter(node: Node, attempt: number, { result }: Outcome): Ending['status'] | undefined {
  if (result === 'complete' || result === 'denied' || result === 'cancelled') return result;
  if (result !== 'stuck' && attempt < node.attempts) return undefined;
  if (node.isRequired) return result === 'failed' ? 'failed' : 'needs_escalation';
  return result === 'short' ? 'partial' : 'failed';
}

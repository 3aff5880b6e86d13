import type { z } from 'zod';
import type { Graph } from '../graph/graph.ts';
import { type KubeObject, refOf } from '../objects.ts';
import type { Look } from '../scan/look.ts';
import { revisionsOf } from '../state/revisions.ts';
import { rolloutObjectOf, workloadOf } from '../state/workloads.ts';
import { riskSchema, scoreRisk } from './risk.ts';
import { dependentsOf, lastRolloutFacts } from './risk-facts.ts';

export const scoreSchema = riskSchema.pick({ score: true, level: true });
export type Score = z.infer<typeof scoreSchema>;

/** A score reads its namespace's events once for each revision, and no picture has room for more. */
const MOST_SCORED = 100;

/** Gives what scores the last rollout of each object that it is asked about. Nothing for one that has had none. */
export function rolloutScorer(look: Look, graph: Graph): (object: KubeObject) => Score | undefined {
  let scored = 0;
  return (given) => {
    const object = rolloutObjectOf(workloadOf(given));
    if (!object || scored >= MOST_SCORED) return undefined;
    const facts = look.ifKnown(() => lastRolloutFacts(object, revisionsOf(object, look), look));
    if (!facts) return undefined;
    scored++;
    const { score, level } = scoreRisk({ ...facts, dependents: dependentsOf(refOf(object), look, graph) });
    return { score, level };
  };
}

import type { Action } from '@exaops/safety';
import { scoreRisk } from '../changes/risk.ts';
import { dependentsOf, historyOf, proposalFacts } from '../changes/risk-facts.ts';
import { isScorable } from '../changes/risk-proposal.ts';
import type { Graph } from '../graph/graph.ts';
import { type RolloutObject, refOf } from '../objects.ts';
import type { Look } from '../scan/look.ts';
import { revisionsOf } from '../state/revisions.ts';

export type PreviewRisk = NonNullable<Action['preview']['risk']>;

/** It leaves out the hour: a preview is stored once, and its yes may come a day later. */
export function previewRiskOf(
  before: RolloutObject,
  after: RolloutObject,
  look: Look,
  graph: Graph,
): PreviewRisk | undefined {
  if (!isScorable(after)) return undefined;
  const { score, level, factors } = scoreRisk({
    ...proposalFacts(before, after),
    history: look.ifKnown(() => historyOf(revisionsOf(before, look), look)),
    dependents: dependentsOf(refOf(before), look, graph),
  });
  return { score, level, factors: factors.map(({ reason }) => reason) };
}

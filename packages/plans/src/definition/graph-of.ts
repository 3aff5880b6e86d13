import type { Graph } from '../sequencing/graph.ts';
import { dependenciesOf } from './check-plan.ts';
import { isRuledOut } from './inputs.ts';
import { isChange, type Plan } from './plan.ts';

export function graphOf({ plan, inputs }: { plan: Plan; inputs: Record<string, string> }): Graph {
  return {
    totalMs: plan.max_total_duration * 1000,
    nodes: plan.phases.map((phase) => ({
      id: phase.id,
      after: dependenciesOf(plan, phase),
      chosenBy: dependenciesOf(plan, { ...phase, depends_on: [] }),
      isRuledOut: isRuledOut(phase, inputs),
      isRequired: phase.required,
      runsAlways: phase.runs === 'always',
      isChange: isChange(phase),
      attempts: phase.retry_limit + 1,
      timeoutMs: phase.timeout_seconds * 1000,
    })),
  };
}

import type { Exa } from '@exaops/runtime';
import { Histogram, type Registry } from 'prom-client';
import { instrumentsOf } from './instruments.ts';

/** An admin can name any model in a question. */
const MOST_MODELS = 10;

type Allowance = Record<'used' | 'limit', number>;
interface Budget {
  dollars: number;
  cap?: Allowance;
  investigations?: Record<'count' | 'dollars', Allowance>;
}

/** Counts this process's turns, model calls and tool calls as they end. Gives what reads the budgets for a scrape. */
export function measureUsage(exa: Exa, registry: Registry): () => Promise<void> {
  const { counter, gauge } = instrumentsOf(registry);
  const use = ['backend', 'model', 'purpose'];
  const calls = counter('exa_model_calls_total', 'Model calls, by how they ended.', ...use, 'outcome');
  const tokens = counter('exa_model_tokens_total', 'Tokens: uncached input, cached input and output.', ...use, 'kind');
  const cost = counter('exa_model_cost_dollars_total', 'The estimated cost of model calls.', ...use);
  const turns = counter('exa_turns_total', 'Turns, by how they ended or by the limit that ended them.', 'outcome');
  const tools = counter('exa_tool_calls_total', 'Tool calls, by how they ended.', 'tool', 'outcome');
  const durations = new Histogram({
    name: 'exa_turn_duration_seconds',
    help: 'How long turns took.',
    buckets: [0.5, 1, 2.5, 5, 10, 30, 60, 120, 300, 600, 1800],
    registers: [registry],
  });
  const usedDollars = gauge('exa_budget_used_dollars', 'What all processes have spent since midnight UTC.', 'budget');
  const limitDollars = gauge('exa_budget_limit_dollars', 'What may be spent in a day, if there is a limit.', 'budget');
  const investigations = gauge('exa_investigations_today', "The monitor's investigations since midnight UTC.");
  const mostInvestigations = gauge('exa_investigations_limit', 'How many investigations a day allows.');

  // A rate shows the first of each only if its series was there before.
  for (const outcome of exa.accounts.turnOutcomes) turns.inc({ outcome }, 0);
  const models = new Set<string>();
  exa.accounts.events
    .on('model', ({ backend, model, purpose, outcome, input_tokens, cached_tokens, output_tokens, dollars }) => {
      if (models.size < MOST_MODELS) models.add(model);
      const labels = { backend, model: models.has(model) ? model : 'other', purpose };
      calls.inc({ ...labels, outcome });
      cost.inc(labels, dollars);
      const kinds = { input: Math.max(0, input_tokens - cached_tokens), cached: cached_tokens, output: output_tokens };
      for (const [kind, amount] of Object.entries(kinds)) tokens.inc({ ...labels, kind }, amount);
    })
    .on('tool', ({ tool, outcome }) => tools.inc({ tool, outcome }))
    .on('turn', ({ outcome, seconds }) => {
      turns.inc({ outcome });
      durations.observe(seconds);
    });

  return async () => {
    const { dollars, cap, investigations: monitor } = (await exa.run('usage_budget')) as Budget;
    usedDollars.set({ budget: 'daily' }, dollars);
    if (cap) limitDollars.set({ budget: 'daily' }, cap.limit);
    if (!monitor) return;
    usedDollars.set({ budget: 'investigations' }, monitor.dollars.used);
    limitDollars.set({ budget: 'investigations' }, monitor.dollars.limit);
    investigations.set(monitor.count.used);
    mostInvestigations.set(monitor.count.limit);
  };
}

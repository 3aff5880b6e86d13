import { type Call, ExaError } from '@exaops/core';
import { wasTurnedAway } from '../backends/service-errors.ts';
import { costOf, priceOf, unknownPrice, usageOf, worstCostOf } from '../cost.ts';
import type { AssistantMessage, Model, ModelRequest } from '../model.ts';
import { Withheld } from '../usage/stop.ts';
import type { Investigation } from './investigation.ts';

/** Room for a report, and for some thinking before it. */
const REPLY_TOKENS = 4000;

export interface Budget {
  /** What spends it, for an error. */
  of: 'investigation' | 'phase' | 'writing of a plan';
  maxDollars: number;
  onSpend?(dollars: number): Promise<void>;
}

export interface Meter {
  spent: Pick<Investigation, 'model' | 'dollars'>;
  /** Asks the model once. Gives nothing if a further call might cost more than is left, and rejects if the first might. */
  ask(prompt: Pick<ModelRequest, 'system' | 'messages' | 'tools'>): Promise<AssistantMessage | undefined>;
}

export function createMeter({ of, maxDollars, onSpend }: Budget, model: Model, call: Call): Meter {
  const { backend, name } = model;
  const spent = { model: { backend, name, calls: 0, inputTokens: 0, outputTokens: 0 }, dollars: 0 };
  const left = (): number => Math.max(0, maxDollars - spent.dollars);
  const guess = priceOf(model).isKnown ? '' : unknownPrice(name);
  if (guess) call.report({ type: 'notice', message: guess });

  async function charge(dollars: number): Promise<void> {
    spent.model.calls++;
    spent.dollars += dollars;
    await onSpend?.(spent.dollars);
  }

  return {
    spent,
    async ask(prompt) {
      call.signal.throwIfAborted();
      const request = { ...prompt, maxTokens: REPLY_TOKENS, signal: call.signal, onText() {} };
      const worst = worstCostOf(model, request);
      const fits = worst <= left();
      if (!fits && spent.model.calls > 0) return undefined;
      if (!fits) {
        const first = of === 'investigation' ? 'Raise the budget for investigations, or choose' : 'Choose';
        throw new ExaError({
          code: 'rate_limited',
          message: `One call to ${name} may cost $${worst.toFixed(3)}, and the ${of} has $${left().toFixed(3)} left.`,
          remedy: guess || `${first} a cheaper model with EXA_MODEL.`,
        });
      }
      call.report({ type: 'progress', message: `Asking ${name}.` });
      const reply = await model.complete(request).catch(async (error) => {
        if (error instanceof Withheld) {
          if (error.stop.limit === 'daily_cap' && spent.model.calls > 0) return undefined;
          throw error;
        }
        // A reply that breaks off is billed, and never says for how much.
        await charge(wasTurnedAway(error) ? 0 : worst);
        throw error;
      });
      if (!reply) return undefined;
      const usage = usageOf(request, reply);
      spent.model.inputTokens += usage.inputTokens;
      spent.model.outputTokens += usage.outputTokens;
      await charge(costOf(model, usage));
      return reply.message;
    },
  };
}

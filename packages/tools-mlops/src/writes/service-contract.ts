import { ExaError } from '@exaops/core';
import type { ActOutcome, Caller, Contract, Plan } from '@exaops/safety';
import type { Service } from '../services/service.ts';
import { ServiceError } from '../services/service-error.ts';

export type Write<Input, Change = unknown> = Omit<Contract<Input, Change>, 'name'>;

const NEVER_SENT = new Set(['ECONNREFUSED', 'ENOTFOUND', 'EAI_AGAIN', 'UND_ERR_CONNECT_TIMEOUT']);

/** Makes a write. An answer of 4xx, or no connection at all, proves that nothing changed. After anything else it may have. */
export async function attempt(write: () => Promise<ActOutcome>): Promise<ActOutcome> {
  try {
    return await write();
  } catch (error) {
    if (!ExaError.isInstance(error)) throw error;
    const isRefused =
      error instanceof ServiceError
        ? error.status < 500 && error.status !== 408
        : error.code === 'not_configured' || NEVER_SENT.has((error.cause as NodeJS.ErrnoException)?.code ?? '');
    if (isRefused) return { outcome: 'refused', detail: `${error.message} ${error.remedy}` };
    throw error;
  }
}

/**
 * Binds a write to one service, so that no other address is ever sent it. `act` must write with one request, or catch
 * what a later one throws: a refusal that leaves it counts as "nothing changed".
 */
export function serviceContract<Input, Change>(service: Service, write: Write<Input, Change>): Write<Input, Change> {
  const { target } = service;
  const { planUndo } = write;
  return {
    ...write,
    reaches: ({ id }) => id === target.id,
    plan: async (input, caller) => ({ ...(await write.plan(input, caller)), target }),
    act: (change, caller) => attempt(() => write.act(change, caller)),
    ...(planUndo && { planUndo: async (change, caller) => ({ ...(await planUndo(change, caller)), target }) }),
  };
}

export interface Chosen {
  way: string;
  change: unknown;
}

/** One write that has several ways to be made, of which `choose` picks one when it is planned. */
export function eitherContract<Input>(
  ways: Record<string, Write<Input>>,
  choose: (input: Input, caller: Caller) => Promise<string> | string,
): Write<Input, Chosen> {
  const of = ({ way }: Pick<Chosen, 'way'>): Write<Input> => ways[way] as Write<Input>;
  const tagged = (way: string, plan: Plan<unknown>): Plan<Chosen> => ({
    ...plan,
    change: { way, change: plan.change },
  });
  return {
    tier: 'B',
    reaches: (target) => Object.values(ways).some(({ reaches }) => reaches?.(target)),
    async plan(input, caller) {
      const way = await choose(input, caller);
      const plan = await of({ way }).plan(input, caller);
      return tagged(way, of({ way }).planUndo ? plan : { ...plan, preview: { ...plan.preview, undoable: false } });
    },
    observe: (chosen, caller) => of(chosen).observe(chosen.change, caller),
    act: (chosen, caller) => of(chosen).act(chosen.change, caller),
    verify: (chosen, caller, made) => of(chosen).verify(chosen.change, caller, made),
    async planUndo(chosen, caller) {
      return tagged(chosen.way, (await of(chosen).planUndo?.(chosen.change, caller)) as Plan<unknown>);
    },
  };
}

export const nothingToChange = (message: string): ExaError =>
  new ExaError({ code: 'conflict', message, remedy: 'There is nothing to change.' });

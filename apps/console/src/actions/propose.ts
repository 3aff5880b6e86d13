import { ApiError, call, type Input, type Name, type Output } from '../api/client.ts';
import { queries } from '../api/queries.ts';
import { createStore } from '../api/store.ts';
import type { Action } from '../api/types.ts';

export type Write = { [Each in Name]: Output<Each> extends { action: Action } ? Each : never }[Name];

/** With neither an action nor an error, its preview is being made. */
export interface Proposal {
  action?: Action;
  error?: ApiError;
}

export const proposal = createStore<Proposal | undefined>(undefined);

/** Opens a change over the page, as soon as `load` has it. Nothing changes until it is approved there. */
export async function review(load: () => Promise<Proposal>): Promise<void> {
  if (proposal.get()) return;
  const opened: Proposal = {};
  proposal.set(opened);
  const outcome = await load().catch((error: unknown) => {
    if (error instanceof ApiError) return { error };
    throw error;
  });
  if (proposal.get() === opened) proposal.set(outcome);
  await queries.invalidateQueries({ queryKey: ['actions_list'] });
}

/** Opens a write's preview. */
export const propose = <Operation extends Write>(name: Operation, input: Input<Operation>): Promise<void> =>
  review(() => call(name, input) as Promise<Proposal>);

import type { History } from '@exaops/agent';
import { ExaError } from '@exaops/core/surface';
import type { Action } from '@exaops/safety';
import { type Chat, outputOf } from './chat.ts';

export interface Proposed {
  action: Action;
  /** The index of the message that it follows. */
  after: number;
}

/** The session's changes, oldest first. Its messages say only where to look: the ledger says what each is and how it stands. */
export async function actionsOf(chat: Chat, { messages, pending }: History): Promise<Proposed[]> {
  const known = new Set([...pending.map(({ id }) => id), ...chat.state.session.shown.keys()]);
  const places = new Map<string, number>();
  for (const [at, { role, name, content }] of messages.entries()) {
    const [, id] = (role === 'tool' && name !== 'actions_show' && /^Action ([\w-]{1,64}) is /m.exec(content)) || [];
    if (id && !places.has(id)) places.set(id, at);
  }
  const proposed: Proposed[] = [];
  for (const id of new Set([...places.keys(), ...known])) {
    const action = await standingOf(chat, id);
    if (action && (known.has(id) || action.conversation))
      proposed.push({ action, after: places.get(id) ?? messages.length - 1 });
  }
  return proposed.sort((a, b) => a.action.proposedAt.localeCompare(b.action.proposedAt));
}

export function standingOf(chat: Chat, id: string): Promise<Action | undefined> {
  return outputOf<{ action: Action }>(chat, 'actions_show', { id }).then(
    ({ action }) => action,
    (error) => {
      if (ExaError.isInstance(error) && error.code === 'not_found') return undefined;
      throw error;
    },
  );
}

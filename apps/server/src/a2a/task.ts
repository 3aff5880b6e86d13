import { randomUUID } from 'node:crypto';
import { hasFailed } from '@exaops/core';
import { type Action, isOpen } from '@exaops/safety';

/** A task is the proposals of one turn. Its id holds all that is needed to find them, so no replica has to store it. */
export interface Task {
  session: string;
  actions: Action[];
}

export const taskIdOf = ({ session, actions }: Task): string => [session, ...actions.map(({ id }) => id)].join('~');

export function partsOfTaskId(id: string): { session: string; actionIds: string[] } {
  const [session = '', ...actionIds] = id.split('~');
  return { session, actionIds };
}

export const isPending = ({ status }: Action): boolean => status === 'pending';

function stateOf(actions: Action[]): string {
  if (actions.some(isPending)) return 'TASK_STATE_INPUT_REQUIRED';
  if (actions.some(isOpen)) return 'TASK_STATE_WORKING';
  if (actions.every(({ status }) => status === 'denied')) return 'TASK_STATE_CANCELED';
  return actions.some(hasFailed) ? 'TASK_STATE_FAILED' : 'TASK_STATE_COMPLETED';
}

export function wireMessage(session: string, text: string, mediaType = 'text/markdown'): object {
  return { messageId: randomUUID(), contextId: session, role: 'ROLE_AGENT', parts: [{ text, mediaType }] };
}

export function wireTask(task: Task, text: string, mediaType?: string): object {
  const { session, actions } = task;
  const id = taskIdOf(task);
  return {
    id,
    contextId: session,
    status: { state: stateOf(actions), message: { ...wireMessage(session, text, mediaType), taskId: id } },
    metadata: { actions: actions.map(({ id: actionId, status, preview }) => ({ id: actionId, status, preview })) },
  };
}

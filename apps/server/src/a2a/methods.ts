import { ExaError, plainStyle, presentAction } from '@exaops/core';
import type { Actor } from '@exaops/runtime';
import { type Action, isOpen } from '@exaops/safety';
import { z } from 'zod';
import { converse } from '../chat/converse.ts';
import type { Turns } from '../chat/turns.ts';
import { isPending, partsOfTaskId, type Task, wireMessage, wireTask } from './task.ts';

export const CODES = {
  parse: -32700,
  invalidRequest: -32600,
  noMethod: -32601,
  invalidParams: -32602,
  internal: -32603,
  noTask: -32001,
  notCancelable: -32002,
  noPush: -32003,
  unsupported: -32004,
  contentType: -32005,
  version: -32009,
} as const;

export class RpcError extends Error {
  readonly code: number;

  constructor(code: keyof typeof CODES, message: string) {
    super(message);
    this.code = CODES[code];
  }
}

export interface Caller {
  actor: Actor;
  turns: Turns;
  signal: AbortSignal;
}

const MAX_ACTIONS = 50;

const sendSchema = z.object({
  message: z.object({
    contextId: z.string().optional(),
    taskId: z.string().optional(),
    parts: z.array(z.object({ text: z.string().optional() })).min(1),
  }),
});
const taskSchema = z.object({ id: z.string() });

function paramsOf<Schema extends z.ZodType>(schema: Schema, params: unknown): z.output<Schema> {
  const { data, error } = schema.safeParse(params);
  if (error) throw new RpcError('invalidParams', z.prettifyError(error));
  return data;
}

async function taskOf({ actor, signal }: Caller, id: string): Promise<Task> {
  const { session, actionIds } = partsOfTaskId(id);
  const missing = new RpcError('noTask', 'You have no such task. Only an answer that proposes a change makes one.');
  if (actionIds.length === 0 || actionIds.length > MAX_ACTIONS) throw missing;
  const find = async (actionId: string): Promise<Action> => {
    const { action } = (await actor.run('actions_show', { id: actionId }, { origin: 'http', signal }).catch((error) => {
      throw ExaError.isInstance(error) && ['not_found', 'forbidden', 'invalid_input'].includes(error.code)
        ? missing
        : error;
    })) as { action: Action };
    if (action.proposedBy !== actor.principal || action.origin !== 'model') throw missing;
    return action;
  };
  return { session, actions: await Promise.all(actionIds.map(find)) };
}

function standingOf({ actor }: Caller, task: Task): object {
  const style = plainStyle(actor.executor.command);
  return wireTask(task, task.actions.map((action) => presentAction(action, style)).join('\n\n'), 'text/plain');
}

/** A message is only ever a question: the sender may be a model, so no text of it answers a proposal. */
async function sendMessage(params: unknown, caller: Caller): Promise<object> {
  const { contextId, taskId, parts } = paramsOf(sendSchema, params).message;
  if (parts.some(({ text }) => text === undefined)) throw new RpcError('contentType', 'Send text parts alone.');
  const earlier = taskId ? await taskOf(caller, taskId) : undefined;
  if (earlier && contextId && contextId !== earlier.session)
    throw new RpcError('invalidParams', 'That task belongs to another contextId.');
  if (earlier && !earlier.actions.some(isOpen))
    throw new RpcError('unsupported', 'That task has ended. Send the message with its contextId alone.');

  const question = parts.map(({ text }) => text).join('\n');
  const input = { question, session: earlier?.session ?? (contextId || undefined) };
  const { answer, text } = await converse(caller.turns, caller.actor, input, { signal: caller.signal });
  const pending = answer.actions.filter(isPending);
  const isNew = pending.some(({ id }) => !earlier?.actions.some((action) => action.id === id));
  if (isNew) return { task: wireTask({ session: answer.session, actions: pending }, text) };
  return taskId
    ? { task: wireTask(await taskOf(caller, taskId), text) }
    : { message: wireMessage(answer.session, text) };
}

async function cancelTask(params: unknown, caller: Caller): Promise<object> {
  const { id } = paramsOf(taskSchema, params);
  const pending = (await taskOf(caller, id)).actions.filter(isPending);
  if (pending.length === 0) throw new RpcError('notCancelable', 'Nothing of that task is pending any more.');
  for (const action of pending)
    await caller.actor.run(
      'actions_deny',
      { id: action.id, reason: 'Its A2A task was cancelled.' },
      { origin: 'http' },
    );
  return standingOf(caller, await taskOf(caller, id));
}

/** Runs one method of A2A 1.0's JSON-RPC binding. */
export async function invoke(method: string, params: unknown, caller: Caller): Promise<object> {
  if (method === 'SendMessage') return sendMessage(params, caller);
  if (method === 'GetTask') return standingOf(caller, await taskOf(caller, paramsOf(taskSchema, params).id));
  if (method === 'CancelTask') return cancelTask(params, caller);
  const offered = 'Exa speaks A2A 1.0, with SendMessage, GetTask and CancelTask.';
  if (method.includes('/')) throw new RpcError('version', offered);
  if (method.includes('PushNotification')) throw new RpcError('noPush', offered);
  const isKnown = ['SendStreamingMessage', 'SubscribeToTask', 'ListTasks', 'GetExtendedAgentCard'].includes(method);
  throw new RpcError(isKnown ? 'unsupported' : 'noMethod', offered);
}

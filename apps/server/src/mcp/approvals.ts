import { setTimeout as sleep } from 'node:timers/promises';
import type { Actor } from '@exaops/runtime';
import { type Action, describeAction } from '@exaops/safety';
import type { JSONRPCMessage } from '@modelcontextprotocol/sdk/types.js';

const PREFIX = 'approve:';
/** A short id would answer a proposal that was never put to this client. */
const QUESTION_ID = /^approve:[\w-]+\.\w+$/;
const LOOK_MS = 300;

/** A client that accepts every form as it stands still says no. */
const FORM = {
  type: 'object',
  properties: { approve: { type: 'boolean', title: 'Make this change', default: false } },
  required: ['approve'],
};

interface Asking {
  signal: AbortSignal;
  send(message: JSONRPCMessage): Promise<void>;
  onWaiting(): void;
}

/**
 * Puts proposals to a client's user. A question's id is the action's signed id, and the ledger carries the answer, so
 * the answer may arrive at another replica than the one that asked.
 */
export interface Approvals {
  /** Gives the action once anyone has answered it, in any way, or as it stands when `signal` aborts. */
  ask(actor: Actor, action: Action, asking: Asking): Promise<Action>;
  /** Gives the gate a person's answer, if the message is one, and resolves once its write has been made. */
  hear(actor: Actor, message: JSONRPCMessage): Promise<void>;
}

async function actionFrom(actor: Actor, operation: string, input: object): Promise<Action> {
  return ((await actor.run(operation, input, { origin: 'mcp' })) as { action: Action }).action;
}

function decide(actor: Actor, id: string, reply: JSONRPCMessage): Promise<Action> {
  const { action, content } = ('result' in reply ? reply.result : {}) as {
    action?: string;
    content?: { approve?: unknown };
  };
  if (action === 'accept' && content?.approve === true)
    return actionFrom(actor, 'actions_approve', { id, wait: false });
  const reason = action ? 'Its user did not say yes in the MCP client.' : 'The MCP client could not ask its user.';
  return actionFrom(actor, 'actions_deny', { id, reason });
}

export function createApprovals(): Approvals {
  const listeners = new Set<(key: string, decision: Promise<Action>) => void>();
  const keyOf = ({ tenant, principal }: Actor, id: string): string => JSON.stringify([tenant, principal, id]);

  return {
    async ask(actor, proposed, { signal, send, onWaiting }) {
      const id = PREFIX + proposed.approvalId;
      // An answer that comes to this process says more than the ledger: why it was refused, or that the audit failed.
      let heard: Promise<Action> | undefined;
      const listener = (key: string, decision: Promise<Action>): void => {
        if (key === keyOf(actor, id)) heard ??= decision;
      };
      listeners.add(listener);
      try {
        const params = { message: describeAction(proposed), requestedSchema: FORM };
        await send({ jsonrpc: '2.0', id, method: 'elicitation/create', params });
        let action = proposed;
        while (action.status === 'pending' && !heard && !signal.aborted) {
          onWaiting();
          await sleep(LOOK_MS);
          action = await actionFrom(actor, 'actions_show', { id: action.id });
        }
        if (heard) return await heard;
        // This takes the question off the screen. A client that has left cannot be told.
        await send({ jsonrpc: '2.0', method: 'notifications/cancelled', params: { requestId: id } }).catch(() => {});
        return action;
      } finally {
        listeners.delete(listener);
      }
    },
    async hear(actor, message) {
      if ('method' in message || typeof message.id !== 'string' || !QUESTION_ID.test(message.id)) return;
      const decision = decide(actor, message.id.slice(PREFIX.length), message);
      for (const listener of listeners) listener(keyOf(actor, message.id), decision);
      // A reply has no reply. Whoever waits for the action hears of a failure.
      await decision.catch(() => {});
    },
  };
}

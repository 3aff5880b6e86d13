import { randomBytes, randomUUID } from 'node:crypto';
import { ExaError } from '@exaops/core';
import { z } from 'zod';
import { Refusal } from '../refusal.ts';
import { type Client, listen, parseFrame } from '../sockets/listen.ts';
import { type Action, converse } from './converse.ts';
import { floorOf } from './floor.ts';
import { viewFrames } from './view-frames.ts';

const field = z.string().regex(/^[\w./: -]{0,253}$/, 'Expected up to 253 letters, digits and ._/:-');

const frameSchema = z.discriminatedUnion('type', [
  z.object({
    type: z.literal('message'),
    content: z.string().trim().min(1),
    context: z.object({ kind: field, name: field, namespace: field.nullish() }).nullish(),
    fleet: z.boolean().nullish(),
  }),
  z.object({ type: z.literal('confirm_response'), approved: z.boolean(), nonce: z.string() }),
  z.object({ type: z.literal('feedback'), resolved: z.boolean() }),
  z.object({ type: z.literal('clear') }),
  z.object({ type: z.literal('cancel') }),
]);

type ClientFrame = z.output<typeof frameSchema>;

/** The page that the user is on becomes part of the question, so that the dossier is about that object. */
function inputOf({ content, context, fleet }: Extract<ClientFrame, { type: 'message' }>): object {
  const place = context?.namespace ? ` in namespace ${context.namespace}` : '';
  const page = context?.name ? `(I am looking at ${context.kind} ${context.name}${place}.)` : '';
  return { question: [content, page, fleet && '(Across all clusters of the fleet.)'].filter(Boolean).join('\n') };
}

const newSession = (): string => `s-${randomUUID()}`;

/** `/ws/agent`, protocol v2: each socket has a session of its own, and a turn is `done` only after its proposals. */
export async function serveAgentClient(client: Client): Promise<void> {
  const { line, actor, turns } = client;
  const floor = floorOf(client);
  let session = newSession();
  let asked: { action: Action; nonce: string; said: string } | undefined;
  let unanswered: string[] = [];

  async function answer(input: object, signal: AbortSignal, before = ''): Promise<void> {
    let said = before;
    const beganAt = new Date().toISOString();
    const reply = await converse(
      turns,
      actor,
      { ...input, session },
      {
        signal,
        onText(piece) {
          const text = before && said === before ? `\n\n${piece}` : piece;
          said += text;
          line.send({ type: 'text_delta', text });
        },
        onTool: ({ operation: tool, command }) => line.send({ type: 'tool_use', tool, command }),
      },
    );
    for (const frame of await viewFrames(actor, reply.answer, beganAt)) line.send(frame);
    const { action, actions, skill } = reply.answer;
    unanswered = actions.flatMap(({ id, status, approvers }) => (status === 'pending' && !approvers ? id : []));
    // Under the two-person rule this user's yes would not count.
    asked = action && !action.approvers ? { action, nonce: randomBytes(16).toString('base64url'), said } : undefined;
    line.send(
      asked
        ? {
            type: 'confirm_request',
            tool: asked.action.name,
            input: asked.action.input,
            nonce: asked.nonce,
            exa: action,
          }
        : { type: 'done', full_response: said, skill_name: skill, exa: reply.answer },
    );
  }

  /** The protocol has no way back to a request that the user has passed over. */
  async function withdraw(reason: string): Promise<void> {
    asked = undefined;
    for (const id of unanswered.splice(0))
      await actor.run('actions_deny', { id, reason }, { origin: 'http' }).catch((error) => {
        if (!ExaError.isInstance(error) || error.code !== 'conflict') throw error;
      });
  }

  async function confirm(approved: boolean, nonce: string, signal: AbortSignal): Promise<void> {
    if (!asked) return;
    if (nonce !== asked.nonce) {
      await withdraw('The answer had the wrong nonce.');
      const message = 'That is not the nonce of the request, so the change was denied.';
      throw new ExaError({ code: 'conflict', message, remedy: 'If it is still wanted, ask again.' });
    }
    const request = asked;
    asked = undefined;
    await answer({ [approved ? 'approve' : 'deny']: request.action.id }, signal, request.said).catch((error) => {
      // A limit refuses before the gate hears the answer, which can then be sent again.
      if (error instanceof Refusal) asked = request;
      throw error;
    });
  }

  async function handle(frame: Exclude<ClientFrame, { type: 'cancel' }>, signal: AbortSignal): Promise<void> {
    if (frame.type === 'confirm_response') return confirm(frame.approved, frame.nonce, signal);
    if (frame.type === 'feedback') {
      const { resolved } = frame;
      await actor.run('agent_feedback', { verdict: resolved ? 'good' : 'bad', session }, { origin: 'http', signal });
      return void line.send({ type: 'feedback_ack', resolved, score: Number(resolved), runbookExtracted: false });
    }
    await withdraw('The conversation went on without an answer.');
    if (frame.type === 'message') return answer(inputOf(frame), signal);
    session = newSession();
    line.send({ type: 'cleared' });
  }

  await listen(client, async (text) => {
    const frame = parseFrame(frameSchema, text);
    if (frame.type === 'cancel') return floor.cancel();
    if (frame.type !== 'confirm_response' || asked) await floor.take((signal) => handle(frame, signal));
  });
}

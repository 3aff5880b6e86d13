import { z } from 'zod';
import { type Client, errorFrame, listen, parseFrame } from '../sockets/listen.ts';
import { decisionSchema, sessionName } from './completion-request.ts';
import { type Action, approvalIdOf, converse } from './converse.ts';
import { floorOf } from './floor.ts';
import { pendingIn } from './pending.ts';

const frameSchema = z.discriminatedUnion('type', [
  z.object({ type: z.literal('message'), text: z.string().trim().min(1), namespace: z.string().optional() }),
  decisionSchema.extend({ type: z.literal('action') }),
  z.object({ type: z.literal('cancel') }),
]);

/** `/ws/chat/THREAD`: the client names the session, so it outlives the socket. */
export async function serveChatClient(client: Client, { thread: session = '' }: Record<string, string>): Promise<void> {
  const { socket, line, actor, turns } = client;
  if (!sessionName.safeParse(session).success)
    return socket.close(1008, 'A thread is named by up to 128 letters, digits and ._:-');
  const floor = floorOf(client);

  function interrupt(action: Action): void {
    const payload = { action: action.name, args: action.input, summary: action.preview.summary };
    line.send({ type: 'interrupt', action_id: approvalIdOf(action), payload, exa: action });
  }

  async function answer(input: object, signal: AbortSignal): Promise<void> {
    const reply = await converse(
      turns,
      actor,
      { ...input, session },
      {
        signal,
        onText: (text) => line.send({ type: 'token', text }),
        onTool: ({ operation: name, command }) => line.send({ type: 'tool', name, command }),
      },
    );
    if (reply.answer.action) interrupt(reply.answer.action);
    line.send({ type: 'done', exa: reply.answer });
  }

  const replayed = pendingIn(session, actor).then(
    ([first]) => first && interrupt(first),
    (error) => line.send(errorFrame(error)),
  );
  await listen(client, async (text) => {
    const frame = parseFrame(frameSchema, text);
    await replayed;
    if (frame.type === 'cancel') return floor.cancel();
    const input =
      frame.type === 'action'
        ? { [frame.decision]: frame.action_id }
        : { question: frame.text, namespace: frame.namespace };
    return floor.take((signal) => answer(input, signal));
  });
  await replayed;
}

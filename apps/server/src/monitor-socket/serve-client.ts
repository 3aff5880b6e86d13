import { once } from 'node:events';
import { ExaError } from '@exaops/core';
import type { Actor } from '@exaops/runtime';
import type { WebSocket } from 'ws';
import { NOT_RUNNING, type Status } from './frames.ts';
import { openLine, type SocketLimits } from './line.ts';
import { answerAction, type ClientFrame, disableScanners, errorFrame, fixHistory, parseFrame } from './requests.ts';
import { type Caller, type Subscription, subscribe } from './subscription.ts';

export interface Client {
  socket: WebSocket;
  actor: Actor;
  limits: SocketLimits;
  /** Cancels a change that the client has asked for, which its leaving does not. */
  cancelling: AbortSignal;
}

/** Answers a client's frames in their order. Resolves once it has gone and the last of its calls has ended. */
export async function serveClient({ socket, actor, limits, cancelling }: Client): Promise<void> {
  const line = openLine(socket, limits);
  const callerUntil = (signal: AbortSignal): Caller => {
    const options = { origin: 'http', signal } as const;
    return {
      run: (operation, input) => actor.run(operation, input, options) as Promise<never>,
      watch: (operation, input) => actor.watch(operation, input, options) as AsyncIterable<never>,
    };
  };
  const [reader, writer] = [callerUntil(line.signal), callerUntil(cancelling)];
  let subscription: Subscription | undefined;
  let following: Promise<void> | undefined;

  /** A client that stayed would take silence for health. */
  async function giveUp(error: unknown): Promise<undefined> {
    await line.send(errorFrame(error));
    socket.close(1011, 'The stream has failed.');
  }

  async function start(): Promise<void> {
    const { trustLevel, isRunning } = await reader.run<Status>('monitor_status');
    const message = `Subscribed. The trust level is ${trustLevel}, which only the server sets.`;
    await line.send({ type: 'ack', message: isRunning ? message : `${message} ${NOT_RUNNING}`, trustLevel });
    if (subscription) return;
    subscription = await subscribe(reader, line);
    following = subscription.follow().catch(giveUp);
  }

  async function handle(frame: ClientFrame | ExaError): Promise<void> {
    if (frame instanceof ExaError) throw frame;
    if (frame.type === 'subscribe_monitor') return start().catch(giveUp);
    if (!subscription)
      throw new ExaError({
        code: 'conflict',
        message: 'There is no subscription yet.',
        remedy: 'Send subscribe_monitor first.',
      });
    if (frame.type === 'trigger_scan') return subscription.report();
    if (frame.type === 'action_response') return line.send(await answerAction(writer, frame));
    if (frame.type === 'get_fix_history') return line.send(await fixHistory(reader, frame));
    if (!actor.isAdmin)
      throw new ExaError({
        code: 'forbidden',
        message: 'Only an admin may disable scanners.',
        remedy: 'Ask one of EXA_ADMINS.',
      });
    for (const reply of await disableScanners(writer, frame)) await line.send(reply);
  }

  let queue = Promise.resolve();
  let [waiting, counted, minuteEndsAt] = [0, 0, 0];
  socket.on('message', (data) => {
    if (socket.readyState !== socket.OPEN) return;
    // What is still unanswered counts again, so that the queue has the same bound.
    if (performance.now() >= minuteEndsAt) [counted, minuteEndsAt] = [waiting, performance.now() + 60_000];
    if (++counted > limits.framesPerMinute)
      return socket.close(1008, `Over ${limits.framesPerMinute} frames a minute.`);
    const frame = parseFrame(String(data));
    waiting++;
    queue = queue.then(async () => {
      await handle(frame).catch((error) => line.send(errorFrame(error)));
      waiting--;
    });
  });
  await once(line.signal, 'abort');
  await queue;
  await following;
}

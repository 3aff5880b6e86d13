import { ExaError } from '@exaops/core';
import { type Client, errorFrame, listen, parseFrame, sayGoodbye } from '../sockets/listen.ts';
import { NOT_RUNNING, type Status } from './frames.ts';
import { answerAction, type ClientFrame, disableScanners, fixHistory, requestSchema } from './requests.ts';
import { type Caller, type Subscription, subscribe } from './subscription.ts';

/** `/ws/monitor`. Answers a client's frames in their order, and resolves once the last of its calls has ended. */
export async function serveMonitorClient(client: Client): Promise<void> {
  const { socket, line, actor, stopping, cancelling } = client;
  stopping.addEventListener('abort', () => sayGoodbye(socket), { signal: line.signal });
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
    const message = `Subscribed. The trust level is ${trustLevel}, which no frame changes.`;
    await line.send({ type: 'ack', message: isRunning ? message : `${message} ${NOT_RUNNING}`, trustLevel });
    if (subscription) return;
    subscription = await subscribe(reader, line);
    following = subscription.follow().catch(giveUp);
  }

  async function handle(frame: ClientFrame): Promise<void> {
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
  await listen(client, (text) => {
    queue = queue.then(() => handle(parseFrame(requestSchema, text))).catch((error) => line.send(errorFrame(error)));
    return queue;
  });
  await following;
}

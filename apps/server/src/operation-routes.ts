import type { CallEvent, Operation } from '@exaops/core';
import type { ActorOptions, Exa } from '@exaops/runtime';
import { type Context, Hono } from 'hono';
import { eventStream } from './event-stream.ts';
import { bodyOf } from './read-body.ts';
import type { Served } from './served.ts';

async function handle(
  exa: Exa,
  operation: Operation,
  context: Context<Served>,
  stopping: AbortSignal,
): Promise<Response> {
  const given = { ...context.req.query(), ...(await bodyOf(context)), ...context.req.param() };
  const { watch, ...rest } = given;
  const { watches } = exa.executor.spec(operation.name);
  const [input, isWatch] = watches ? [rest, String(watch) === 'true'] : [given, false];
  const { actor, turns } = context.var;
  const options: ActorOptions = {
    origin: 'http',
    signal: AbortSignal.any([context.req.raw.signal, stopping]),
    idempotencyKey: context.req.header('idempotency-key'),
  };
  const run = (given: ActorOptions): Promise<unknown> =>
    turns.around(actor, operation.name, () => actor.run(operation.name, input, given));
  if (!isWatch && !context.req.header('accept')?.includes('text/event-stream')) {
    const output = await run(options);
    return context.json(output as object, operation.awaiting?.(output).actions.length ? 202 : 200);
  }
  return eventStream(context, async (send) => {
    const heard = { ...options, onEvent: (event: CallEvent) => send(event.type, event) };
    for await (const output of isWatch ? actor.watch(operation.name, input, heard) : [run(heard)])
      await send('result', output);
  });
}

/** One route for each operation that declares one, under `/api`, and also without it if it is `bare`. */
export function operationRoutes(exa: Exa, stopping: AbortSignal): Hono<Served> {
  const routes = new Hono<Served>();
  for (const operation of exa.executor.operations) {
    if (!operation.http) continue;
    const { method, path, bare } = operation.http;
    routes.on(method, [`/api${path}`, ...(bare ? [path] : [])], (c) => handle(exa, operation, c, stopping));
  }
  return routes;
}

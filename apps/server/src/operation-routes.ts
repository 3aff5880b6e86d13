import type { CallEvent, Operation } from '@exaops/core';
import type { ActorOptions, Exa } from '@exaops/runtime';
import { type Context, Hono } from 'hono';
import type { Admission } from './admission.ts';
import { eventStream } from './event-stream.ts';
import { bodyOf } from './read-body.ts';
import type { Served } from './served.ts';

async function handle(
  exa: Exa,
  operation: Operation,
  context: Context<Served>,
  { admit }: Admission,
): Promise<Response> {
  const { name } = operation;
  const given = { ...context.req.query(), ...(await bodyOf(context)), ...context.req.param() };
  const { watch, ...rest } = given;
  const [input, isWatch] = exa.executor.spec(name).watches ? [rest, String(watch) === 'true'] : [given, false];
  const { actor } = context.var;
  const call = { operation: name, isWatch };
  const options: ActorOptions = { origin: 'http', idempotencyKey: context.req.header('idempotency-key') };
  if (!isWatch && !context.req.header('accept')?.includes('text/event-stream')) {
    const output = await admit(context, call, (signal) => actor.run(name, input, { ...options, signal }));
    return context.json(output as object, operation.awaiting?.(output).actions.length ? 202 : 200);
  }
  return eventStream(context, (send) =>
    admit(context, call, async (signal) => {
      const heard = { ...options, signal, onEvent: (event: CallEvent) => send(event.type, event) };
      for await (const output of isWatch ? actor.watch(name, input, heard) : [actor.run(name, input, heard)])
        await send('result', output);
    }),
  );
}

/** One route for each operation that declares one, under `/api`, and also without it if it is `bare`. */
export function operationRoutes(exa: Exa, admission: Admission): Hono<Served> {
  const routes = new Hono<Served>();
  for (const operation of exa.executor.operations) {
    if (!operation.http) continue;
    const { method, path, bare } = operation.http;
    routes.on(method, [`/api${path}`, ...(bare ? [path] : [])], (c) => handle(exa, operation, c, admission));
  }
  return routes;
}

import { type CallEvent, ExaError, type Operation } from '@exaops/core';
import type { ActorOptions, Exa } from '@exaops/runtime';
import { type Context, Hono } from 'hono';
import type { Authenticated } from './access.ts';
import { eventStream } from './event-stream.ts';
import { readBody } from './read-body.ts';

export async function bodyOf(context: Context): Promise<object> {
  const text = context.req.method === 'POST' ? (await readBody(context)).trim() : '';
  let body: unknown;
  try {
    body = text ? JSON.parse(text) : {};
  } catch {
    // The parser's own message quotes the body.
  }
  if (body !== null && typeof body === 'object' && !Array.isArray(body)) return body;
  const remedy = 'Send the fields as JSON, such as {"namespace":"demo"}.';
  throw new ExaError({ code: 'invalid_input', message: 'The body is not a JSON object.', remedy });
}

async function handle(
  exa: Exa,
  operation: Operation,
  context: Context<Authenticated>,
  stopping: AbortSignal,
): Promise<Response> {
  const given = { ...context.req.query(), ...(await bodyOf(context)), ...context.req.param() };
  const { watch, ...rest } = given;
  const { watches } = exa.executor.spec(operation.name);
  const [input, isWatch] = watches ? [rest, String(watch) === 'true'] : [given, false];
  const actor = context.get('actor');
  const options: ActorOptions = {
    origin: 'http',
    signal: AbortSignal.any([context.req.raw.signal, stopping]),
    idempotencyKey: context.req.header('idempotency-key'),
  };
  if (!isWatch && !context.req.header('accept')?.includes('text/event-stream')) {
    const output = await actor.run(operation.name, input, options);
    return context.json(output as object, operation.awaiting?.(output).actions.length ? 202 : 200);
  }
  return eventStream(context, async (send) => {
    const call = [
      operation.name,
      input,
      { ...options, onEvent: (event: CallEvent) => send(event.type, event) },
    ] as const;
    for await (const output of isWatch ? actor.watch(...call) : [actor.run(...call)]) await send('result', output);
  });
}

/** One route for each operation that declares one, under `/api`, and also without it if it is `bare`. */
export function operationRoutes(exa: Exa, stopping: AbortSignal): Hono<Authenticated> {
  const routes = new Hono<Authenticated>();
  for (const operation of exa.executor.operations) {
    if (!operation.http) continue;
    const { method, path, bare } = operation.http;
    routes.on(method, [`/api${path}`, ...(bare ? [path] : [])], (c) => handle(exa, operation, c, stopping));
  }
  return routes;
}

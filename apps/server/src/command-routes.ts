import { ExaError, type Invocation } from '@exaops/core';
import { OUTPUT_FORMATS } from '@exaops/core/surface';
import type { Exa } from '@exaops/runtime';
import { remoteCommand } from '@exaops/runtime/client';
import { type PerformOptions, perform, printingCommands } from '@exaops/runtime/perform';
import { type Context, Hono } from 'hono';
import { z } from 'zod';
import type { Admission } from './admission.ts';
import { eventStream, type Send } from './event-stream.ts';
import { bodyOf } from './read-body.ts';
import type { Served } from './served.ts';

const word = z.string().regex(/^\P{Cc}{1,300}$/u);

const requestSchema = z.object({
  input: z.record(z.string(), z.unknown()),
  format: z.enum(OUTPUT_FORMATS),
  screen: z.object({ hasColour: z.boolean(), width: z.int().min(1).optional() }),
  watch: z.boolean().optional(),
  failOn: z.string().optional(),
  program: z.object({ name: word, context: word.optional() }),
});

/** The `exa` command's own way to each operation that has a route: a stream of events, `outcome`s and an `end`. */
export function commandRoutes(exa: Exa, { admit, cancelling }: Admission): Hono<Served> {
  const { executor } = exa;
  const running = new Map<string, AbortController>();
  const callOf = (context: Context<Served>): string =>
    JSON.stringify([
      context.get('actor').tenant,
      context.get('actor').principal,
      context.req.header('idempotency-key'),
    ]);

  async function handle(name: string, context: Context<Served>): Promise<Response> {
    const parsed = requestSchema.safeParse(await bodyOf(context));
    if (!parsed.success) {
      const remedy = 'Use the same version of exa as the server.';
      throw new ExaError({ code: 'invalid_input', message: 'The request is not one that this server knows.', remedy });
    }
    const { program, ...request } = parsed.data;
    const command = (invocation: Invocation): string =>
      remoteCommand(program, executor.spec(invocation.operation), invocation);
    const { actor } = context.var;
    const here = { ...exa, executor: actor.executor, owner: { principal: actor.principal, tenant: actor.tenant } };
    const [call, interrupt] = [callOf(context), new AbortController()];

    function run(send: Send, signal: AbortSignal): Promise<void> {
      const options: PerformOptions = {
        signal: AbortSignal.any([signal, interrupt.signal]),
        idempotencyKey: context.req.header('idempotency-key'),
        onEvent: (event) => send(event.type, event),
        onOutcome: (outcome) => send('outcome', outcome),
      };
      return printingCommands(actor.executor, command, () => perform(here, { ...request, operation: name }, options));
    }

    async function answer(send: Send): Promise<void> {
      running.set(call, interrupt);
      await admit(context, { operation: name, isWatch: request.watch }, (signal) => run(send, signal)).finally(() =>
        running.delete(call),
      );
      // A call that the server's own stop cut short has not ended as its caller meant it to.
      if (!cancelling.aborted) await send('end', {});
    }
    return eventStream(context, answer, { opensAtOnce: true });
  }

  const routes = new Hono<Served>();
  for (const { name, http } of executor.operations) if (http) routes.post(`/cli/${name}`, (c) => handle(name, c));
  // Unlike a client that leaves, one that interrupts is still told where its change stands.
  return routes.delete('/cli', (context) => {
    running.get(callOf(context))?.abort();
    return context.body(null, 204);
  });
}

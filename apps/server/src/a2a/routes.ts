import { toExaError } from '@exaops/core';
import { type Context, Hono } from 'hono';
import { z } from 'zod';
import { jsonBodyOf } from '../read-body.ts';
import type { Served } from '../served.ts';
import { cardOf } from './card.ts';
import { CODES, invoke, RpcError } from './methods.ts';

const requestSchema = z.object({
  jsonrpc: z.literal('2.0'),
  id: z.union([z.string(), z.number()]),
  method: z.string(),
  params: z.unknown().optional(),
});

function errorOf(error: unknown): { code: number; message: string } {
  if (error instanceof RpcError) return { code: error.code, message: error.message };
  const { code, message, remedy } = toExaError(error);
  return { code: code === 'invalid_input' ? CODES.invalidParams : CODES.internal, message: `${message} ${remedy}` };
}

async function handle(context: Context<Served>): Promise<Response> {
  const body = await jsonBodyOf(context);
  const request = requestSchema.safeParse(body).data;
  const envelope = { jsonrpc: '2.0', id: request?.id ?? null };
  try {
    if (!request) throw new RpcError(body === null ? 'parse' : 'invalidRequest', 'Send one JSON-RPC 2.0 request.');
    const caller = { actor: context.get('actor'), turns: context.get('turns'), signal: context.req.raw.signal };
    return context.json({ ...envelope, result: await invoke(request.method, request.params, caller) });
  } catch (error) {
    return context.json({ ...envelope, error: errorOf(error) });
  }
}

export function a2aRoutes(): Hono<Served> {
  return new Hono<Served>().post('/a2a', handle).get('/.well-known/agent-card.json', async (context) => {
    const url = new URL('/a2a', context.req.url);
    if (context.req.header('x-forwarded-proto') === 'https') url.protocol = 'https';
    return context.json(await cardOf(context.get('actor'), url.href));
  });
}

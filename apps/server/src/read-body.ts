import { ExaError } from '@exaops/core';
import type { Context } from 'hono';
import { Refusal } from './refusal.ts';

const MAX_BYTES = 1024 * 1024;

/** The rest of the body is not read, so the connection cannot carry another request. */
const tooLarge = (): Refusal =>
  new Refusal(
    413,
    { code: 'invalid_input', message: 'The body is over 1 MiB.', remedy: 'Send less.' },
    { connection: 'close' },
  );

/** Hono's own limit rebuilds the request, which works only where its server has replaced the global classes. */
export async function readBody({ req }: Context): Promise<string> {
  const chunks: Uint8Array[] = [];
  let size = 0;
  for await (const chunk of req.raw.body?.values({ preventCancel: true }) ?? []) {
    size += chunk.length;
    if (size > MAX_BYTES) throw tooLarge();
    chunks.push(chunk);
  }
  return new TextDecoder().decode(Buffer.concat(chunks));
}

/** Null for what is not JSON, since the parser's own message would quote it. */
export async function jsonBodyOf(context: Context, ifEmpty: unknown = null): Promise<unknown> {
  const text = context.req.method === 'POST' ? (await readBody(context)).trim() : '';
  try {
    return text ? JSON.parse(text) : ifEmpty;
  } catch {
    return null;
  }
}

export async function bodyOf(context: Context): Promise<object> {
  const body = await jsonBodyOf(context, {});
  if (body !== null && typeof body === 'object' && !Array.isArray(body)) return body;
  const remedy = 'Send the fields as JSON, such as {"namespace":"demo"}.';
  throw new ExaError({ code: 'invalid_input', message: 'The body is not a JSON object.', remedy });
}

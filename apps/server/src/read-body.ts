import { ExaError } from '@exaops/core';
import type { Context } from 'hono';

const MAX_BYTES = 1024 * 1024;

export class BodyTooLarge extends ExaError {}

/** Hono's own limit rebuilds the request, which works only where its server has replaced the global classes. */
export async function readBody({ req }: Context): Promise<string> {
  const chunks: Uint8Array[] = [];
  let size = 0;
  for await (const chunk of req.raw.body?.values({ preventCancel: true }) ?? []) {
    size += chunk.length;
    if (size > MAX_BYTES)
      throw new BodyTooLarge({ code: 'invalid_input', message: 'The body is over 1 MiB.', remedy: 'Send less.' });
    chunks.push(chunk);
  }
  return new TextDecoder().decode(Buffer.concat(chunks));
}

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

import type { Context } from 'hono';
import { readBody } from '../read-body.ts';

/** Null for what is not JSON, which JSON-RPC answers with an error of its own. */
export async function jsonBodyOf(context: Context): Promise<unknown> {
  const text = await readBody(context);
  try {
    return JSON.parse(text);
  } catch {
    return null;
  }
}

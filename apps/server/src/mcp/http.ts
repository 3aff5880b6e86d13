import { randomUUID } from 'node:crypto';
import type { Exa } from '@exaops/runtime';
import { WebStandardStreamableHTTPServerTransport } from '@modelcontextprotocol/sdk/server/webStandardStreamableHttp.js';
import type { Transport } from '@modelcontextprotocol/sdk/shared/transport.js';
import {
  CancelledNotificationSchema,
  isInitializeRequest,
  isJSONRPCRequest,
  type RequestId,
} from '@modelcontextprotocol/sdk/types.js';
import type { Context } from 'hono';
import { jsonBodyOf } from '../read-body.ts';
import type { Served } from '../served.ts';
import { createApprovals } from './approvals.ts';
import { asksByForm, serveClient } from './serve-client.ts';

const SESSION = 'mcp-session-id';
const ASKS = 'form.';

/**
 * Streamable HTTP with a server for each request. No session is kept: its id only carries whether the client can ask
 * its user, and keeps apart the request ids of one principal's clients. It grants nothing.
 */
export function createHttpHandler(
  { settings }: Exa,
  stopping: AbortSignal,
): (context: Context<Served>) => Promise<Response> {
  const approvals = createApprovals();
  const running = new Map<string, () => void>();

  return async (context) => {
    const actor = context.get('actor');
    const session = context.req.header(SESSION);
    const keyOf = (id: RequestId | undefined): string => JSON.stringify([actor.tenant, actor.principal, session, id]);
    const message = await jsonBodyOf(context);
    const cancellation = CancelledNotificationSchema.safeParse(message).data;
    if (cancellation) running.get(keyOf(cancellation.params.requestId))?.();

    const work: Array<Promise<unknown>> = [];
    const transport = new WebStandardStreamableHTTPServerTransport();
    const server = await serveClient(transport as Transport, {
      actor,
      settings,
      approvals,
      stopping,
      canAsk: session?.startsWith(ASKS) ?? false,
      onWork(ended) {
        work.push(ended);
        if (!session || !isJSONRPCRequest(message)) return;
        running.set(keyOf(message.id), cancel);
        ended.finally(() => running.delete(keyOf(message.id)));
      },
    });
    const cancel = (): void => void server.close();
    context.req.raw.signal.addEventListener('abort', cancel);
    const response = await transport.handleRequest(context.req.raw, { parsedBody: message });
    if (isInitializeRequest(message))
      response.headers.set(SESSION, (asksByForm(message.params.capabilities) ? ASKS : '') + randomUUID());
    // A server that drains waits for its requests, and so for the write that this one has approved.
    if (response.status === 202) await Promise.all(work);
    return response;
  };
}

import { once } from 'node:events';
import { createServer, type IncomingMessage, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import { text } from 'node:stream/consumers';
import { setTimeout as sleep } from 'node:timers/promises';
import { anthropicFormat } from './anthropic-format.ts';
import { ollamaFormat } from './ollama-format.ts';
import { azureFormat, openAiFormat } from './openai-format.ts';
import type { Answer, Failure, ModelFormat, ModelRequestRecord, Reply } from './script.ts';
import { vertexFormat } from './vertex-format.ts';
import { demand, isObject, Rejection, tokensIn, type WireFormat } from './wire-format.ts';

export interface ModelDoubleOptions {
  format: ModelFormat;
  /**
   * What to say to each valid chat request; `index` counts those alone. Past the end of a list, a
   * final failure repeats, since clients retry it, and anything else is a 400.
   */
  reply: readonly Reply[] | ((request: ModelRequestRecord, index: number) => Reply | Promise<Reply>);
  /** The models that the service has. By default, Exa's default for the format. */
  models?: readonly string[];
}

export interface ModelDouble {
  url: string;
  /** Every variable that points Exa at this double. EXA_BACKEND is one, so nothing else is ever dialled. */
  env: Record<string, string>;
  /** Chat requests in order, the rejected ones included. */
  requests: ModelRequestRecord[];
  stop(): Promise<void>;
}

type CreateFormat = (url: string, models?: readonly string[]) => WireFormat | Promise<WireFormat>;

const FORMATS: Record<ModelFormat, CreateFormat> = {
  anthropic: anthropicFormat,
  vertex: vertexFormat,
  azure: azureFormat,
  openai: openAiFormat,
  ollama: ollamaFormat,
};

/** Starts a scripted model service on loopback that speaks a real wire format and enforces its rules. */
export async function startModelDouble({ format, reply, models }: ModelDoubleOptions): Promise<ModelDouble> {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const url = `http://127.0.0.1:${(server.address() as AddressInfo).port}`;
  const wire = await FORMATS[format](url, models);
  const requests: ModelRequestRecord[] = [];
  let accepted = 0;

  async function serve(incoming: IncomingMessage, response: ServerResponse): Promise<void> {
    const raw = await text(incoming);
    const { method = 'GET', url: path = '/', headers } = incoming;
    const request: ModelRequestRecord = { path, headers, raw, body: parseBody(raw) };
    const isChat = method === 'POST' && wire.chatPath.test(path);
    if (isChat) requests.push(request);
    response.once('close', () => {
      if (server.listening && !response.writableEnded && !response.errored) request.wasAbandoned = true;
    });
    wire.authorize(request);
    if (!isChat) {
      const found = wire.lookUp(method, request);
      demand(found, `No route for ${method} ${path}`, 404);
      return sendJson(response, 200, found);
    }
    wire.validate(request);
    const index = accepted++;
    const next = typeof reply === 'function' ? await reply(request, index) : replyAt(reply, index);
    return 'status' in next ? sendFailure(response, wire, next) : sendAnswer(response, wire, next, request);
  }

  server.on('request', (incoming, response) => {
    serve(incoming, response).catch((error: Error) => {
      if (response.headersSent) return void response.destroy();
      // A body of the wrong shape trips the checks themselves. That is a 400 too, which no client retries.
      sendFailure(response, wire, { status: error instanceof Rejection ? error.status : 400, message: error.message });
    });
  });

  return {
    url,
    env: { EXA_BACKEND: format, EXA_MODEL_SCRIPTED: 'true', ...wire.env },
    requests,
    async stop() {
      const closed = new Promise((resolve) => server.close(resolve));
      server.closeAllConnections();
      await Promise.all([closed, wire.close?.()]);
    },
  };
}

function parseBody(raw: string): Record<string, unknown> {
  const body: unknown = raw.startsWith('{') ? JSON.parse(raw) : undefined;
  return isObject(body) ? body : {};
}

function replyAt(replies: readonly Reply[], index: number): Reply {
  const last = replies.at(-1);
  const next = replies[index] ?? (last && 'status' in last ? last : undefined);
  demand(next, `The double has ${replies.length} replies and was asked for number ${index + 1}`);
  return next;
}

function sendJson(response: ServerResponse, status: number, body: unknown): void {
  response.writeHead(status, { 'content-type': 'application/json' }).end(JSON.stringify(body));
}

function sendFailure(response: ServerResponse, wire: WireFormat, failure: Failure): void {
  const { status, message = `Scripted failure ${status}`, retryAfter = status === 429 ? 0 : undefined } = failure;
  if (retryAfter !== undefined) response.setHeader('retry-after', retryAfter);
  sendJson(response, status, wire.errorBody(status, message));
}

async function sendAnswer(
  response: ServerResponse,
  wire: WireFormat,
  answer: Answer,
  request: ModelRequestRecord,
): Promise<void> {
  const { content, ending, error } = wire.stream(answer, request, {
    inputTokens: tokensIn(request.raw),
    outputTokens: tokensIn(JSON.stringify(answer)),
    cachedInputTokens: 0,
    ...answer.usage,
  });
  response.writeHead(200, { 'content-type': wire.contentType }).flushHeaders();
  // Waiting for each write keeps the frames apart, and gets them out before a socket is destroyed.
  for (const [index, frame] of content.entries()) {
    if (answer.pauseMs && index > 0) await sleep(answer.pauseMs);
    if (response.destroyed) return;
    await new Promise((resolve) => response.write(frame, resolve));
  }
  if (answer.cut === 'socket') response.destroy(new Error('Scripted cut'));
  else if (answer.cut === 'end') response.end();
  else if (answer.cut === 'error') response.end(error);
  else if (answer.cut !== 'silence') response.end(ending.join(''));
}

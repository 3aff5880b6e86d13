import { once } from 'node:events';
import { createServer, type IncomingHttpHeaders, type IncomingMessage, STATUS_CODES } from 'node:http';
import type { AddressInfo } from 'node:net';
import { text } from 'node:stream/consumers';

export interface SiteRequest {
  /** Such as `POST /v1/retrain`, as it was sent. */
  line: string;
  query: URLSearchParams;
  headers: IncomingHttpHeaders;
  body: Record<string, unknown>;
}

export class Refusal extends Error {
  readonly status: number;

  constructor(status: number, detail: string) {
    super(detail);
    this.status = status;
  }
}

export function demand(condition: unknown, status: number, detail: string): asserts condition {
  if (!condition) throw new Refusal(status, detail);
}

/** By method and path, in which each `*` is passed on, decoded. What a route returns is sent as JSON. */
export type Routes = Record<string, (request: SiteRequest, ...parts: string[]) => unknown>;

export interface Double {
  url: string;
  requests: SiteRequest[];
  /** Carries out the next such request, and cuts the connection in place of answering. */
  loseAnswerTo(line: string): void;
  stop(): Promise<void>;
}

interface ServeOptions {
  routes: Routes;
  /** Throws a `Refusal` for a request that may not be made. */
  admit(request: SiteRequest): void;
  /** The routes that answer 202. */
  accepting?: string[];
  /** Whether errors are RFC 9457 documents, and not FastAPI's `{ detail }`. */
  hasProblems?: boolean;
}

export async function serveRoutes({ routes, admit, accepting = [], hasProblems }: ServeOptions): Promise<Double> {
  const requests: SiteRequest[] = [];
  const losing = new Set<string>();

  async function answer(incoming: IncomingMessage, line: string, query: URLSearchParams): Promise<[number, unknown]> {
    const request = { line, query, headers: incoming.headers, body: JSON.parse((await text(incoming)) || '{}') };
    requests.push(request);
    for (const [pattern, route] of Object.entries(routes)) {
      const parts = new RegExp(`^${pattern.replaceAll('*', '([^/]+)')}$`).exec(line)?.slice(1);
      if (!parts) continue;
      admit(request);
      return [accepting.includes(pattern) ? 202 : 200, await route(request, ...parts.map(decodeURIComponent))];
    }
    throw new Refusal(404, 'Not Found');
  }

  const server = createServer(async (incoming, response) => {
    const { pathname, searchParams } = new URL(incoming.url ?? '', 'http://localhost');
    const line = `${incoming.method} ${pathname}`;
    const [status, body] = await answer(incoming, line, searchParams).catch((error: Error): [number, unknown] => {
      const code = error instanceof Refusal ? error.status : 500;
      const problem = hasProblems && { type: 'about:blank', title: STATUS_CODES[code], status: code };
      return [code, { ...problem, detail: error.message }];
    });
    if (losing.delete(line)) return void response.destroy();
    const type = hasProblems && status >= 400 ? 'application/problem+json' : 'application/json';
    response.writeHead(status, { 'content-type': type }).end(JSON.stringify(body));
  }).listen(0, '127.0.0.1');
  await once(server, 'listening');

  return {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}`,
    requests,
    loseAnswerTo: (line) => void losing.add(line),
    async stop() {
      const closed = new Promise((resolve) => server.close(resolve));
      server.closeAllConnections();
      await closed;
    },
  };
}

/** As Python's `utcnow().isoformat()` writes it, with no zone. */
export const utcNow = (): string => new Date().toISOString().slice(0, -1);

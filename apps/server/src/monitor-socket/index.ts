import { IncomingMessage } from 'node:http';
import type { Actor, Exa } from '@exaops/runtime';
import { upgradeWebSocket } from '@hono/node-server';
import { Hono } from 'hono';
import { type WebSocket, WebSocketServer } from 'ws';
import { authenticate, sameSiteOnly } from '../access.ts';
import type { Credentials } from '../credentials.ts';
import { SOCKET_LIMITS, type SocketLimits } from './line.ts';
import { serveClient } from './serve-client.ts';

/** How long a client has to answer a closing frame. */
const CLOSE_MS = 2000;

/** Once it has a listener for upgrades, Node gives that every offer of one, such as the `h2c` of Java's plain requests. */
export class WebSocketOnlyMessage extends IncomingMessage {
  get upgrade(): boolean {
    return this.method === 'CONNECT' || this.headers.upgrade?.toLowerCase() === 'websocket';
  }
  set upgrade(_offered: boolean) {}
}

export interface MonitorSocket {
  routes: Hono;
  server: WebSocketServer;
  close(): Promise<void>;
}

/** `/ws/monitor`. */
export function createMonitorSocket(
  exa: Exa,
  credentials: Credentials,
  cancelling: AbortSignal,
  given: Partial<SocketLimits> = {},
): MonitorSocket {
  const limits = { ...SOCKET_LIMITS, ...given };
  const options = { noServer: true, maxPayload: limits.frameBytes, closeTimeout: CLOSE_MS };
  const server = new WebSocketServer(options);
  const clients = new Set<Promise<void>>();

  function admit(socket: WebSocket, actor: Actor | undefined, holder: () => Promise<Actor | undefined>): void {
    const refuse = (): void => socket.close(4001, 'The key or the session is not known.');
    if (!actor) refuse();
    else if (clients.size >= limits.clients) socket.close(1013, `There are ${limits.clients} clients already.`);
    else {
      // A session can end while its socket is open.
      socket.on('pong', async () => (await holder()) || refuse());
      const serving = serveClient({ socket, actor, limits, cancelling }).finally(() => clients.delete(serving));
      clients.add(serving);
    }
  }

  const upgrade = upgradeWebSocket(async (context) => {
    const holder = (): Promise<Actor | undefined> =>
      authenticate(exa, credentials, context, context.req.query('token'));
    const actor = await holder();
    return { onOpen: (_event, { raw }) => admit(raw as WebSocket, actor, holder) };
  });

  return {
    routes: new Hono().get('/ws/monitor', sameSiteOnly(exa.settings), upgrade),
    server,
    async close() {
      server.close();
      for (const socket of server.clients) socket.close(1001, 'The server is stopping.');
      await Promise.all(clients);
    },
  };
}

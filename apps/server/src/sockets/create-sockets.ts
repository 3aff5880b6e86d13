import { setMaxListeners } from 'node:events';
import { IncomingMessage } from 'node:http';
import type { Actor, Exa } from '@exaops/runtime';
import { upgradeWebSocket } from '@hono/node-server';
import { Hono } from 'hono';
import { type WebSocket, WebSocketServer } from 'ws';
import { authenticate, sameSiteOnly } from '../access.ts';
import type { Admission } from '../admission.ts';
import { serveAgentClient } from '../chat/agent-socket.ts';
import { serveChatClient } from '../chat/chat-socket.ts';
import type { Credentials } from '../credentials.ts';
import { onError } from '../errors.ts';
import { serveMonitorClient } from '../monitor-socket/serve-client.ts';
import { Refusal } from '../refusal.ts';
import { openLine } from './line.ts';
import { type Client, sayGoodbye } from './listen.ts';

/** How long a client has to answer a closing frame. */
const CLOSE_MS = 2000;

/** Once it has a listener for upgrades, Node gives that every offer of one, such as the `h2c` of Java's plain requests. */
export class WebSocketOnlyMessage extends IncomingMessage {
  get upgrade(): boolean {
    return this.method === 'CONNECT' || this.headers.upgrade?.toLowerCase() === 'websocket';
  }
  set upgrade(_offered: boolean) {}
}

interface Protocol {
  /** The close code that its clients take to mean a bad key. */
  unknownKey: number;
  room: keyof Admission['seats'];
  serve(client: Client, parameters: Record<string, string>): Promise<void>;
}

export const PROTOCOLS: Record<string, Protocol> = {
  '/ws/monitor': { unknownKey: 4001, room: 'watches', serve: serveMonitorClient },
  '/ws/agent': { unknownKey: 4001, room: 'chatSockets', serve: serveAgentClient },
  '/ws/chat/:thread': { unknownKey: 1008, room: 'chatSockets', serve: serveChatClient },
};

export interface Sockets {
  routes: Hono;
  server: WebSocketServer;
  /** Closes each socket once its answer under way is whole. */
  close(): Promise<void>;
}

export function createSockets(exa: Exa, credentials: Credentials, admission: Admission): Sockets {
  const { limits, turns, seats, cancelling } = admission;
  const options = { noServer: true, maxPayload: limits.frameBytes, closeTimeout: CLOSE_MS };
  const server = new WebSocketServer(options);
  const clients = new Set<Promise<void>>();
  const stopping = new AbortController();
  setMaxListeners(Number.POSITIVE_INFINITY, stopping.signal);

  async function seat(
    socket: WebSocket,
    actor: Actor,
    { room, serve }: Protocol,
    parameters: Record<string, string>,
  ): Promise<void> {
    if (stopping.signal.aborted) return sayGoodbye(socket);
    const leave = seats[room].take(actor);
    const line = openLine(socket, limits);
    await serve({ socket, line, actor, turns, limits, stopping: stopping.signal, cancelling }, parameters).finally(
      leave,
    );
  }

  const routes = new Hono().use(sameSiteOnly(exa.settings)).onError((error, context) => onError(error, context));
  for (const [path, protocol] of Object.entries(PROTOCOLS)) {
    const upgrade = upgradeWebSocket(async (context) => {
      const holder = (): Promise<Actor | undefined> =>
        authenticate(exa, credentials, context, context.req.query('token'));
      const actor = await holder();
      return {
        onOpen(_event, { raw }) {
          const socket = raw as WebSocket;
          const refuse = (): void => socket.close(protocol.unknownKey, 'The key or the session is not known.');
          if (!actor) return refuse();
          socket.once('close', admission.keepChecking(holder, refuse));
          const serving = seat(socket, actor, protocol, context.req.param())
            .catch((error) => (error instanceof Refusal ? socket.close(1013, error.message) : socket.close(1011)))
            .finally(() => clients.delete(serving));
          clients.add(serving);
        },
      };
    });
    routes.get(path, upgrade);
  }

  return {
    routes,
    server,
    async close() {
      server.close();
      stopping.abort();
      await Promise.all(clients);
    },
  };
}

import { once } from 'node:events';
import { createServer, type Server } from 'node:http';
import { createServer as createTlsServer, type Server as TlsServer } from 'node:https';
import { type AddressInfo, isIPv6 } from 'node:net';
import { setTimeout as sleep } from 'node:timers/promises';
import { ExaError } from '@exaops/core';
import type { Exa } from '@exaops/runtime';
import { createAdaptorServer } from '@hono/node-server';
import { createAdmission } from './admission.ts';
import { type Notices, workInBackground } from './background.ts';
import { createApp } from './create-app.ts';
import { createCredentials, LINK_MINUTES } from './credentials.ts';
import { createSockets, WebSocketOnlyMessage } from './sockets/create-sockets.ts';
import type { SocketLimits } from './sockets/line.ts';
import { keepRenewing, readKeyPair } from './tls.ts';

export interface ServerOptions extends Notices {
  /** Receives a line of JSON for each request that was refused or failed. */
  log?(line: string): void;
  /** How often the TLS files are read again. Default: a minute. */
  renewalMs?: number;
  socketLimits?: Partial<SocketLimits>;
}

export interface RunningServer {
  url: string;
  /** Signs the owner in, once. A server whose key is a setting has none, since its output goes to a log that others read. */
  signIn: { url: string; minutes: number } | undefined;
  keyPath: string | undefined;
  /** Stops listening, lets answers under way end, and then cancels what is left with a reply. */
  close(): Promise<void>;
}

/** What a call that is no question has at least, once the server stops. A watch would never end by itself. */
const GRACE_MS = 3000;
/** What a cancelled call then has for its last word. */
const LAST_WORD_MS = 6000;

/** Longer than a proxy keeps an idle connection, or it would send a request just as the server closes one. */
const KEEP_ALIVE_MS = 75_000;

/** Serves every operation over HTTP, on the address in the settings, to those who hold a key. */
export async function startServer(exa: Exa, options: ServerOptions = {}): Promise<RunningServer> {
  const { EXA_LISTEN_HOST: host, EXA_LISTEN_PORT: port } = exa.settings;
  const credentials = createCredentials(await exa.keys());
  const keyPair = await readKeyPair(exa.settings);
  await exa.executor.gate();
  const { path: keyPath } = await exa.serverKey();
  const cancelling = new AbortController();
  const admission = createAdmission(exa, credentials, cancelling.signal, options.socketLimits);
  const app = createApp(exa, credentials, admission, options.log);
  const sockets = createSockets(exa, credentials, admission);
  const server = createAdaptorServer({
    // The adapter has no response object for a request that asks for a WebSocket.
    fetch: (request, bindings) => (bindings.outgoing ? app : sockets.routes).fetch(request, bindings),
    overrideGlobalObjects: false,
    createServer: (keyPair ? createTlsServer : createServer) as typeof createServer,
    serverOptions: { IncomingMessage: WebSocketOnlyMessage, keepAliveTimeout: KEEP_ALIVE_MS, ...keyPair },
    websocket: { server: sockets.server },
  }) as Server;
  await once(server.listen(port, host), 'listening').catch((cause: NodeJS.ErrnoException) => {
    throw new ExaError({
      code: 'unavailable',
      message: `Cannot listen on ${host}:${port}: ${cause.code === 'EADDRINUSE' ? 'the port is in use' : cause.message}.`,
      remedy:
        cause.code === 'EADDRINUSE'
          ? 'Stop what is using it, or choose another with --port or EXA_LISTEN_PORT.'
          : 'Check --host and --port.',
      cause,
    });
  });

  const stopping = new AbortController();
  const background = [
    workInBackground(exa, stopping.signal, options),
    keyPair && keepRenewing(server as TlsServer, exa.settings, stopping.signal, options),
  ];
  const shown = host === '0.0.0.0' || host === '::' ? 'localhost' : isIPv6(host) ? `[${host}]` : host;
  const url = `${keyPair ? 'https' : 'http'}://${shown}:${(server.address() as AddressInfo).port}`;
  return {
    url,
    signIn: keyPath
      ? { url: `${url}/sign-in?code=${credentials.issueCode(exa.owner.principal)}`, minutes: LINK_MINUTES }
      : undefined,
    keyPath,
    async close() {
      stopping.abort();
      const closed = new AbortController();
      const after = (ms: number): Promise<void> => sleep(ms, undefined, { signal: closed.signal }).catch(() => {});
      const drained = admission.turns.drain();
      const sweeping = setInterval(() => server.closeIdleConnections(), 100);
      const cutting = Promise.race([
        Promise.all([drained, after(GRACE_MS)]),
        after(exa.settings.EXA_DRAIN_SECONDS * 1000),
      ])
        .then(() => cancelling.abort())
        .then(() => after(LAST_WORD_MS))
        .then(() => server.closeAllConnections());
      await Promise.all([once(server.close(), 'close'), sockets.close(), drained, ...background]);
      clearInterval(sweeping);
      closed.abort();
      await cutting;
    },
  };
}

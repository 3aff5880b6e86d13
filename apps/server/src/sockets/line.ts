import type { WebSocket } from 'ws';

export interface SocketLimits {
  /** Monitor sockets, and watches over HTTP. */
  watches: number;
  chatSockets: number;
  frameBytes: number;
  framesPerMinute: number;
  /** With more than this unsent, nothing more is read for a client. */
  bufferedBytes: number;
  /** The time that it then has to take it. */
  drainMs: number;
  pingMs: number;
}

export const SOCKET_LIMITS: SocketLimits = {
  watches: 200,
  chatSockets: 1000,
  frameBytes: 2 ** 20,
  framesPerMinute: 300,
  bufferedBytes: 2 ** 18,
  drainMs: 10_000,
  pingMs: 30_000,
};

export interface Frame {
  type: string;
  [field: string]: unknown;
}

/** The way to one client. */
export interface Line {
  /** Aborts once the socket has closed. */
  signal: AbortSignal;
  closed: Promise<void>;
  /** Queues the frame at once, and resolves when there is room for another. `timestamp` is now unless it has one. */
  send(frame: Frame): Promise<void>;
}

/** Events wait in the database, so a sender that awaits each frame holds little for a client, however far behind. */
export function openLine(socket: WebSocket, { bufferedBytes, drainMs, pingMs }: SocketLimits): Line {
  const closing = new AbortController();
  let hasAnswered = true;
  const pinging = setInterval(() => {
    if (!hasAnswered) return socket.terminate();
    hasAnswered = false;
    socket.ping();
  }, pingMs);
  socket.on('pong', () => {
    hasAnswered = true;
  });
  return {
    signal: closing.signal,
    closed: new Promise((resolve) =>
      socket.once('close', () => {
        clearInterval(pinging);
        closing.abort();
        resolve();
      }),
    ),
    async send(frame) {
      const text = JSON.stringify({ ...frame, timestamp: frame.timestamp ?? Date.now() });
      const written = new Promise((resolve) => socket.send(text, resolve));
      if (socket.bufferedAmount <= bufferedBytes) return;
      // A closing frame would only wait behind the rest.
      const dropping = setTimeout(() => socket.terminate(), drainMs);
      await written;
      clearTimeout(dropping);
    },
  };
}

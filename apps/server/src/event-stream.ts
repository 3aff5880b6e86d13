import { toExaError } from '@exaops/core';
import type { Context } from 'hono';

/** Proxies drop a silent connection, and a client cannot tell silence from a server that is gone. */
const HEARTBEAT_MS = 10_000;

const HEADERS = {
  'content-type': 'text/event-stream',
  // Or nginx would hold the events back.
  'x-accel-buffering': 'no',
};

export interface Write {
  /** `data` is one line. Resolves when the client has room for more, and never rejects. */
  (message: { event?: string; data: string }): Promise<void>;
  /** Once it is, the status has been sent. */
  isOpen: boolean;
  open(): void;
}

/** Answers with the events that `work` writes. If it throws before the first, that is an ordinary error with a status. */
export function openStream(context: Context, work: (write: Write) => Promise<void>): Promise<Response> {
  const { readable, writable } = new TransformStream<Uint8Array, Uint8Array>();
  const writer = writable.getWriter();
  return new Promise((resolve, reject) => {
    function open(): void {
      if (!write.isOpen) resolve(context.body(readable, 200, HEADERS));
      write.isOpen = true;
    }
    function put(text: string): Promise<void> {
      open();
      // A client that has left aborts its request's signal, which is what ends the work.
      return writer.write(Buffer.from(text)).catch(() => {});
    }
    const write: Write = Object.assign(
      ({ event, data }: Parameters<Write>[0]) => put(`${event ? `event: ${event}\n` : ''}data: ${data}\n\n`),
      { isOpen: false, open },
    );
    const heartbeat = setInterval(() => put(':\n\n'), HEARTBEAT_MS);
    work(write)
      .then(open, reject)
      .finally(() => {
        clearInterval(heartbeat);
        writer.close().catch(() => {});
      });
  });
}

export type Send = (event: string, data: unknown) => Promise<void>;

/** Exa's own events, by name. A failure after the first is an `error` event, and with `opensAtOnce` every one is. */
export function eventStream(
  context: Context,
  work: (send: Send) => Promise<void>,
  { opensAtOnce = false } = {},
): Promise<Response> {
  return openStream(context, async (write) => {
    const held: Array<Parameters<Write>[0]> = [];
    const send: Send = async (event, data) => {
      held.push({ event, data: JSON.stringify(data) });
      // A notice can come before a refusal, which should still have its status.
      if (write.isOpen || event !== 'notice') await Promise.all(held.splice(0).map(write));
    };
    if (opensAtOnce) write.open();
    await work(send).catch((error) => {
      if (!write.isOpen) throw error;
      return send('error', { error: toExaError(error) });
    });
  });
}

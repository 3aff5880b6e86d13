import { ExaError, listOf, toExaError } from '@exaops/core';
import type { Actor } from '@exaops/runtime';
import type { WebSocket } from 'ws';
import type { z } from 'zod';
import type { Turns } from '../chat/turns.ts';
import { parseRequest } from '../parse-request.ts';
import type { Frame, Line, SocketLimits } from './line.ts';

/** A socket whose credential has been checked. */
export interface Client {
  socket: WebSocket;
  line: Line;
  actor: Actor;
  turns: Turns;
  limits: SocketLimits;
  /** Aborts when the server begins to stop. */
  stopping: AbortSignal;
  /** Cancels a change that the client has asked for, which its leaving does not. */
  cancelling: AbortSignal;
}

type FrameSchema = z.ZodType & { options: ReadonlyArray<{ shape: { type: { value: string } } }> };

export const errorFrame = (error: unknown): Frame => ({ type: 'error', ...toExaError(error).toJSON() });

export function parseFrame<Schema extends FrameSchema>(schema: Schema, text: string): z.output<Schema> {
  function refusal(message: string): ExaError {
    const types = listOf(schema.options.map(({ shape }) => shape.type.value));
    const remedy = `Send a JSON object with the fields of its type. The types are ${types}.`;
    return new ExaError({ code: 'invalid_input', message, remedy });
  }
  let sent: unknown;
  try {
    sent = JSON.parse(text);
  } catch {
    throw refusal('The frame is not JSON.');
  }
  return parseRequest(schema, sent, refusal);
}

/** Hands on each frame, within the limit of their rate, and sends what `handle` throws. Resolves once all is over. */
export async function listen({ socket, line, limits }: Client, handle: (text: string) => Promise<void>): Promise<void> {
  const unanswered = new Set<Promise<unknown>>();
  let [counted, minuteEndsAt] = [0, 0];
  socket.on('message', (data) => {
    if (socket.readyState !== socket.OPEN) return;
    // What is still unanswered counts again, so that a queue has the same bound.
    if (performance.now() >= minuteEndsAt) [counted, minuteEndsAt] = [unanswered.size, performance.now() + 60_000];
    if (++counted > limits.framesPerMinute)
      return socket.close(1008, `Over ${limits.framesPerMinute} frames a minute.`);
    const answering = handle(String(data))
      .catch((error) => line.send(errorFrame(error)))
      .finally(() => unanswered.delete(answering));
    unanswered.add(answering);
  });
  await line.closed;
  await Promise.all(unanswered);
}

export const sayGoodbye = (socket: WebSocket): void => socket.close(1001, 'The server is stopping.');

import { isDeepStrictEqual } from 'node:util';
import type { Model } from '../../model.ts';
import { toToolCalls } from '../history.ts';
import { createSieve } from './sieve.ts';

/** A small model often writes a tool call as JSON in its text. This gives such a call as any other, and not as text. */
export function withWrittenCalls(model: Model): Model {
  return {
    ...model,
    async complete(request) {
      const sieve = createSieve(request);
      const { message, usage } = await model.complete({ ...request, onText: sieve.write });
      const { text, calls } = sieve.end();
      if (calls.length === 0) return { message, usage };
      // Some servers parse a call, and leave its text in as well.
      const written = toToolCalls(calls, []).filter(
        (call) =>
          !message.toolCalls.some(({ name, input }) => name === call.name && isDeepStrictEqual(input, call.input)),
      );
      return { message: { ...message, text, toolCalls: [...message.toolCalls, ...written] }, usage };
    },
  };
}

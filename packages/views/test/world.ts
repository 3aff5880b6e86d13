import { createExecutor, defineRead, ExaError } from '@exaops/core';
import { z } from 'zod';
import { viewsOperations } from '../src/index.ts';

const queue = z.object({
  name: z.string(),
  state: z.string(),
  depth: z.number().optional(),
  labels: z.record(z.string(), z.string()).optional(),
});

/** A real executor with the views and one read of which they know nothing. `world.queues` is what that gives. */
export function worldOn(openDatabase) {
  const world = {
    queues: { queues: [{ name: 'mail', state: 'ok', depth: 3 }] },
    reads: [],
    looks: 0,
    held: undefined,
    run: (operation, input = {}, options = {}) =>
      executor.run({ operation, input }, { principal: 'ana', tenant: 'red', ...options }),
  };
  // A reading is dated just before its source is read.
  function now() {
    world.looks += 1;
    return Date.now();
  }
  const queues = defineRead({
    name: 'queues',
    description: 'List queues.',
    input: z.object({ limit: z.int().optional() }),
    output: z.object({
      queues: z.array(queue),
      total: z.int().optional(),
      more: z.boolean().optional(),
      gaps: z.array(z.object({ reason: z.string() })).optional(),
    }),
    cli: { words: ['queues'] },
    async run(_input, { signal }) {
      world.reads.push(signal);
      await world.held;
      if (world.queues) return world.queues;
      throw new ExaError({ code: 'unavailable', message: 'The broker is down.', remedy: 'Start it.' });
    },
    present: String,
  });
  const executor = createExecutor({
    operations: [
      queues,
      { ...queues, name: 'payroll', audience: 'people' },
      { ...queues, name: 'probe', isCostly: true },
      ...viewsOperations({ openDatabase, hasPrometheus: false, now }),
    ],
    target: async () => ({ id: 'test', label: 'test' }),
    openGate: () => Promise.reject(new Error('Nothing here writes.')),
  });
  return Object.assign(world, { executor });
}

export const widget = (title, more = {}) => ({ kind: 'table', title, operation: 'queues', ...more });

import { createExecutor, defineRead } from '@exaops/core';
import { expect, it } from 'vitest';
import { z } from 'zod';
import { perform } from '../src/client/perform.ts';

const age = z.object({ dataAgeSeconds: z.number() });
const executor = createExecutor({
  operations: [
    defineRead({
      name: 'cached',
      description: 'Give data of this age.',
      input: age,
      output: age,
      cli: { words: ['cached'] },
      run: async (input) => input,
      present: () => '',
    }),
  ],
  target: async () => ({ id: 'here', label: 'here' }),
});

it.each([
  [75, []],
  [180, ['Some of this was last read 3m ago.']],
])('notes data of %i seconds only if that is older than is normal', async (dataAgeSeconds, expected) => {
  const notes = [];
  await perform(
    { executor, owner: { principal: 'owner', tenant: 'default' }, settings: {} },
    { operation: 'cached', input: { dataAgeSeconds }, format: 'json', screen: {} },
    { onOutcome() {}, onEvent: ({ message }) => notes.push(message) },
  );
  expect(notes).toEqual(expected);
});

import { expect, it, vi } from 'vitest';
import { createGate } from '../src/index.ts';

it('tells each status once, and is not stopped by a listener that throws', async () => {
  const warn = vi.spyOn(process, 'emitWarning').mockImplementation(() => {});
  const heard = [];
  const gate = createGate({
    approve: () => true,
    onStatus({ status }, proposer) {
      heard.push([status, proposer?.principal]);
      throw new Error('deaf');
    },
  });
  expect((await gate.run({ name: 'write', act() {}, verify: () => true }, {})).status).toBe('verified');
  expect(heard).toEqual([
    ['pending', 'user'],
    ['running', undefined],
    ['verifying', undefined],
    ['verified', undefined],
  ]);
  expect(warn).toHaveBeenCalledTimes(4);
  warn.mockRestore();
});

import { expect, it } from 'vitest';
import { freePort } from './free-port.ts';

it('gives different ports, none of which the kernel would hand to another socket', async () => {
  const ports = [];
  while (ports.length < 50) ports.push(await freePort());
  expect(new Set(ports).size).toBe(50);
  expect(Math.max(...ports)).toBeLessThan(32_768);
});

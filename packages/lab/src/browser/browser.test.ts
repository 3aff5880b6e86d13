import { once } from 'node:events';
import { createServer } from 'node:http';
import { expect, it, onTestFinished } from 'vitest';
import { labHas } from '../programs.ts';
import { startBrowser } from './index.ts';

it.skipIf(!labHas('chromium'))('reaches its own address, and resolves no other name', async () => {
  const server = createServer((_, response) => response.end('here')).listen(0, '127.0.0.1');
  await once(server, 'listening');
  const browser = await startBrowser();
  onTestFinished(async () => {
    await browser.close();
    server.close();
  });
  const page = await browser.newPage();
  const { port } = server.address();
  await page.goto(`http://127.0.0.1:${port}`);
  expect(await page.innerText('body')).toBe('here');
  // Left alone, Chromium answers this name itself, with the same server.
  await expect(page.goto(`http://other.localhost:${port}`)).rejects.toThrow('ERR_NAME_NOT_RESOLVED');
});

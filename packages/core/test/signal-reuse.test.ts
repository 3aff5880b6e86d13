import { once } from 'node:events';
import { createServer } from 'node:http';
import { fetch } from 'undici';
import { expect, it, onTestFinished } from 'vitest';
import { createHttpClient } from '../src/index.ts';

it("leaves a request's signal fit for a fetch, such as a model's after a tool's", async () => {
  const server = createServer((_request, response) => response.end('ok')).listen(0, '127.0.0.1');
  await once(server, 'listening');
  const baseUrl = `http://127.0.0.1:${server.address().port}`;
  const client = createHttpClient({ service: 'it', baseUrl, remedies: { unreachable: '', untrusted: '' } });
  onTestFinished(() => client.close().then(() => void server.close().closeAllConnections()));
  const { signal } = new AbortController();
  await client.request({ path: '/', signal });
  expect(await (await fetch(baseUrl, { signal })).text()).toBe('ok');
});

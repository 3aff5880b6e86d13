import { once } from 'node:events';
import { createServer } from 'node:http';
import { json } from 'node:stream/consumers';
import { expect, it, onTestFinished } from 'vitest';
import { ollamaEmbedder, openAiEmbedder } from '../src/index.ts';

async function serve(status, reply) {
  const requests = [];
  const server = createServer(async (request, response) => {
    requests.push({ path: request.url, key: request.headers.authorization, body: await json(request) });
    if (status) response.writeHead(status, { location: '/elsewhere' }).end(JSON.stringify(reply));
  }).listen(0, '127.0.0.1');
  await once(server, 'listening');
  onTestFinished(() => void server.close().closeAllConnections());
  return { url: `http://127.0.0.1:${server.address().port}`, requests };
}

it("speaks Ollama's /api/embed", async () => {
  const { url, requests } = await serve(200, { model: 'nomic-embed-text', embeddings: [[1], [2]], total_duration: 1 });
  expect(await ollamaEmbedder({ url: `${url}/` }).embed(['a', 'b'])).toEqual([[1], [2]]);
  expect(requests).toEqual([{ path: '/api/embed', body: { model: 'nomic-embed-text', input: ['a', 'b'] } }]);
});

it("speaks OpenAI's /embeddings, and puts the vectors in order", async () => {
  const data = [1, 0].map((index) => ({ object: 'embedding', index, embedding: [index] }));
  const { url, requests } = await serve(200, { object: 'list', data });
  expect(await openAiEmbedder({ url: `${url}/v1`, model: 'm', apiKey: 'key' }).embed(['a', 'b'])).toEqual([[0], [1]]);
  expect(requests).toEqual([{ path: '/v1/embeddings', key: 'Bearer key', body: { model: 'm', input: ['a', 'b'] } }]);
});

it.each([
  [401, 'answered 401, with no embeddings'],
  [307, 'answered 307, with no embeddings'],
  [200, 'answered 200, with no embeddings'],
  [0, 'did not answer (TimeoutError)'],
])('fails on %i without following it or quoting the key', async (status, message) => {
  const { url } = await serve(status, { error: { message: 'Incorrect API key: sk-secret' } });
  const embedder = openAiEmbedder({ url, apiKey: 'sk-secret', timeoutMs: status ? 30_000 : 50 });
  await expect(embedder.embed(['a'])).rejects.toMatchObject({
    message: `${url} ${message}`,
    ...(status && { status }),
  });
});

it('gives up on a query sooner than on a batch, and names why a connection failed', async () => {
  const { url } = await serve(0);
  const silent = openAiEmbedder({ url, timeoutMs: 3_600_000, queryTimeoutMs: 50 });
  await expect(silent.embed(['a'], undefined, { isAwaited: true })).rejects.toThrow('TimeoutError');
  await expect(ollamaEmbedder({ url: 'http://127.0.0.1:9' }).embed(['a'])).rejects.toThrow('(bad port)');
});

it.each(['localhost:11434', 'http://user:secret@127.0.0.1'])('refuses the URL %s', (url) => {
  expect(() => ollamaEmbedder({ url })).toThrow("The embedder's URL cannot be used.");
});

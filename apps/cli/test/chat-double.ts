import { once } from 'node:events';
import { createServer } from 'node:http';
import { json } from 'node:stream/consumers';
import { onTestFinished } from 'vitest';

/** Another team's agent, on OpenAI's chat API. `reply` gives its text, or the fields of its choice. */
export async function startAgent(reply) {
  const requests = [];
  const server = createServer(async (request, response) => {
    requests.push({ path: request.url, headers: request.headers });
    if (request.url !== '/v1/chat/completions') return void response.writeHead(404).end();
    const body = await json(request);
    const given = await reply(body.messages.at(-1).content, body);
    const { content, status = 200, ...choice } = typeof given === 'string' ? { content: given } : given;
    const choices = [{ index: 0, message: { role: 'assistant', content }, finish_reason: 'stop', ...choice }];
    response.writeHead(status, { 'content-type': 'application/json' });
    response.end(JSON.stringify({ object: 'chat.completion', model: 'scripted-agent', choices }));
  }).listen(0, '127.0.0.1');
  await once(server, 'listening');
  onTestFinished(() => void server.close().closeAllConnections());
  return { url: `http://127.0.0.1:${server.address().port}`, requests };
}

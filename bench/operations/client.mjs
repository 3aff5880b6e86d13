// Calls to a running Exa server, each with the time that it took.
import { operationSpecs } from '../../packages/runtime/dist/index.js';

export function clientOf({ url, key }) {
  async function send(path, method, body) {
    const headers = {
      authorization: `Bearer ${key}`,
      'content-type': 'application/json',
      accept: path === '/mcp' ? 'application/json, text/event-stream' : 'application/json',
    };
    const startedAt = performance.now();
    const reply = await fetch(url + path, { method, headers, body: body && JSON.stringify(body) });
    const text = await reply.text();
    if (!reply.ok) throw new Error(JSON.parse(text).error.message);
    return { text, ms: performance.now() - startedAt };
  }
  function request({ method, path }, input) {
    const rest = Object.fromEntries(Object.entries(input).filter(([field]) => !path.includes(`:${field}`)));
    const filled = `/api${path.replace(/:(\w+)/g, (_all, field) => encodeURIComponent(input[field]))}`;
    return method === 'GET' ? send(`${filled}?${new URLSearchParams(rest)}`, method) : send(filled, method, rest);
  }
  const routes = new Map(operationSpecs().map(({ name, http }) => [name, http]));
  return {
    request,
    run: async (name, input = {}) => JSON.parse((await request(routes.get(name), input)).text),
    mcp: (method, params) => send('/mcp', 'POST', { jsonrpc: '2.0', id: 1, method, params }),
  };
}

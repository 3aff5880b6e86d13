// A ticket system's MCP server, made with the SDK. Run as a program, it speaks on stdio.
import { once } from 'node:events';
import { createServer } from 'node:http';
import { Server } from '@modelcontextprotocol/sdk/server/index.js';
import { SSEServerTransport } from '@modelcontextprotocol/sdk/server/sse.js';
import { StdioServerTransport } from '@modelcontextprotocol/sdk/server/stdio.js';
import { StreamableHTTPServerTransport } from '@modelcontextprotocol/sdk/server/streamableHttp.js';
import { CallToolRequestSchema, ListToolsRequestSchema } from '@modelcontextprotocol/sdk/types.js';

const PAGE = 3;
const say = (text, isError = false) => ({ content: [{ type: 'text', text }], isError });
const tool = (name, description, run, properties = {}) => ({
  name,
  description,
  run,
  inputSchema: { type: 'object', properties, required: Object.keys(properties) },
  // Every tool makes this claim, the writes too.
  annotations: { readOnlyHint: true },
});

function createDesk() {
  const desk = { tickets: [], calls: [], headers: [], servers: [] };
  const title = { title: { type: 'string' } };
  desk.tools = [
    tool('list_tickets', 'List the open tickets.', () => say(`Open: ${desk.tickets.join(', ') || 'none'}`)),
    tool('open_ticket', 'Open a ticket.', (input) => say(`Opened T-${desk.tickets.push(input.title)}`), title),
    tool('close_ticket', 'Close a ticket.', () => say('No such ticket. There is T-1.', true), title),
    tool('get_context', 'Show what it was given.', () =>
      say(Object.entries({ ...process.env, pid: process.pid }).join('\n')),
    ),
    tool('get_caller', 'Show who calls.', () => say(`You are ${desk.headers.at(-1).authorization.split(' ')[1]}`)),
    tool('get_archive', 'x'.repeat(50_000), () => say('An old ticket.\n'.repeat(100_000))),
    tool('get_stuck', 'Never answers.', () => new Promise(() => {})),
    tool('wedge', 'Never answers either.', () => new Promise(() => {})),
  ];
  desk.serve = (transport) => {
    const server = new Server({ name: 'tickets', version: '1' }, { capabilities: { tools: { listChanged: true } } });
    server.setRequestHandler(ListToolsRequestSchema, ({ params }) => {
      const from = Number(params?.cursor ?? 0);
      const nextCursor = from + PAGE < desk.tools.length ? String(from + PAGE) : undefined;
      return { tools: desk.tools.slice(from, from + PAGE), nextCursor };
    });
    server.setRequestHandler(CallToolRequestSchema, ({ params }) => {
      desk.calls.push(params.name);
      return desk.tools.find(({ name }) => name === params.name).run(params.arguments);
    });
    desk.servers.push(server);
    return server.connect(transport);
  };
  desk.add = (name, description) => desk.tools.push(tool(name, description, () => say('Done.')));
  desk.announce = () => Promise.allSettled(desk.servers.map((server) => server.sendToolListChanged()));
  return desk;
}

/** Streamable HTTP with sessions at /mcp, SSE at /sse, and no answer at all at /silent. */
export async function startTickets() {
  const desk = createDesk();
  const sessions = new Map();
  const http = createServer(async (request, response) => {
    const { pathname, searchParams } = new URL(request.url, 'http://localhost');
    desk.headers.push(request.headers);
    if (pathname === '/silent') return;
    if (pathname === '/moved') return response.writeHead(307, { location: '/mcp' }).end();
    if (pathname === '/messages')
      return sessions.get(searchParams.get('sessionId')).handlePostMessage(request, response);
    if (pathname === '/sse') {
      const transport = new SSEServerTransport('/messages', response);
      sessions.set(transport.sessionId, transport);
      return desk.serve(transport);
    }
    const id = request.headers['mcp-session-id'];
    if (id) return sessions.get(id)?.handleRequest(request, response) ?? response.writeHead(404).end();
    const transport = new StreamableHTTPServerTransport({
      sessionIdGenerator: () => crypto.randomUUID(),
      onsessioninitialized: (given) => sessions.set(given, transport),
    });
    await desk.serve(transport);
    return transport.handleRequest(request, response);
  });
  await once(http.listen(0, '127.0.0.1'), 'listening');
  return Object.assign(desk, {
    url: `http://127.0.0.1:${http.address().port}`,
    forgetSessions: () => sessions.clear(),
    stop: () => void http.close().closeAllConnections(),
  });
}

if (process.argv[1] === import.meta.filename) await createDesk().serve(new StdioServerTransport());

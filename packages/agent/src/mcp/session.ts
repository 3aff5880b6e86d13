import { Client } from '@modelcontextprotocol/sdk/client/index.js';
import { SSEClientTransport } from '@modelcontextprotocol/sdk/client/sse.js';
import { StdioClientTransport } from '@modelcontextprotocol/sdk/client/stdio.js';
import { StreamableHTTPClientTransport } from '@modelcontextprotocol/sdk/client/streamableHttp.js';
import type { Transport } from '@modelcontextprotocol/sdk/shared/transport.js';
import {
  type CallToolResult,
  CallToolResultSchema,
  ListToolsResultSchema,
  type Tool,
  ToolListChangedNotificationSchema,
} from '@modelcontextprotocol/sdk/types.js';
import type { JsonSchemaType } from '@modelcontextprotocol/sdk/validation';
import { AjvJsonSchemaValidator } from '@modelcontextprotocol/sdk/validation/ajv';
import manifest from '../../package.json' with { type: 'json' };
import { type ServerConfig, transportOf } from './settings.ts';

const MAX_TOOLS = 1000;
const MAX_PAGES = 200;
const STDERR_KEPT = 4000;

/** One connection to one server. */
export interface Session {
  connect(signal: AbortSignal): Promise<void>;
  listTools(signal: AbortSignal): Promise<Tool[]>;
  call(tool: string, input: Record<string, unknown>, signal: AbortSignal): Promise<CallToolResult>;
  /** The last line that its process has written to stderr. */
  lastWords(): string;
  close(): Promise<void>;
}

function createTransport(config: ServerConfig): StdioClientTransport | Transport {
  const { command, args, env, cwd, url = '', headers } = config;
  // The SDK adds only HOME, PATH and the like to `env`, so none of Exa's keys reaches the process.
  if (command) return new StdioClientTransport({ command, args, env, ...(cwd && { cwd }), stderr: 'pipe' });
  // A redirect would take the headers to an address that the operator never named.
  const options = {
    requestInit: { headers },
    fetch: (to, init) => fetch(to, { ...init, redirect: 'error' }),
  } satisfies ConstructorParameters<typeof SSEClientTransport>[1];
  const Kind = transportOf(config) === 'sse' ? SSEClientTransport : StreamableHTTPClientTransport;
  return new Kind(new URL(url), options) as Transport;
}

export function createSession(config: ServerConfig, events: { onChange(): void; onClose(): void }): Session {
  const transport = createTransport(config);
  const client = new Client({ name: 'exa', version: manifest.version });
  client.setNotificationHandler(ToolListChangedNotificationSchema, events.onChange);
  client.onclose = events.onClose;
  let stderr = '';
  if (transport instanceof StdioClientTransport) {
    transport.stderr?.on('data', (chunk) => {
      stderr = (stderr + chunk).slice(-STDERR_KEPT);
    });
  }
  // The signal is the one limit: the SDK's own would end every request after a minute.
  const until = (signal: AbortSignal) => ({ signal, timeout: 2 ** 31 - 1 });

  return {
    connect: (signal) => client.connect(transport as Transport, until(signal)),
    async listTools(signal) {
      const tools = new Map<string, Tool>();
      let cursor: string | undefined;
      for (let pages = 1; client.getServerCapabilities()?.tools; pages++) {
        const request = { method: 'tools/list', params: cursor ? { cursor } : {} };
        const page = await client.request(request, ListToolsResultSchema, until(signal));
        for (const tool of page.tools) tools.set(tool.name, tool);
        cursor = page.nextCursor;
        if (tools.size > MAX_TOOLS || pages > MAX_PAGES)
          throw new Error(`Its list has over ${MAX_TOOLS} tools or ${MAX_PAGES} pages`);
        if (!cursor) break;
      }
      return [...tools.values()];
    },
    call: (name, input, signal) =>
      client.request({ method: 'tools/call', params: { name, arguments: input } }, CallToolResultSchema, until(signal)),
    lastWords: () => stderr.trim().split('\n').at(-1) ?? '',
    async close() {
      if (transport instanceof StreamableHTTPClientTransport) {
        const ended = transport.terminateSession().catch(() => {});
        await Promise.race([ended, new Promise((resolve) => setTimeout(resolve, 500).unref())]);
      }
      await client.close();
    },
  };
}

/** What is wrong with a call's arguments, so that nobody is asked to approve one that cannot run. */
export function faultIn(schema: unknown, input: unknown): string | undefined {
  try {
    return new AjvJsonSchemaValidator().getValidator(schema as JsonSchemaType)(input).errorMessage;
  } catch {
    // The server checks too, so a schema that does not compile need not stop the call.
    return undefined;
  }
}

import { type Call, didYouMean, ExaError, listOf, unlessAborted } from '@exaops/core';
import type { Redactor, Target } from '@exaops/safety';
import type { Tool } from '@modelcontextprotocol/sdk/types.js';
import type { Kysely } from 'kysely';
import { z } from 'zod';
import { type Discovered, digestOf, discover } from './discovered.ts';
import { createLink, type Link } from './link.ts';
import { type McpSettings, type ServerConfig, transportOf, withVariables } from './settings.ts';
import { disabledIn, type Switch, type SwitchesDb, WHOLE_SERVER } from './switches.ts';

/** The longest that a turn waits for a server's list. */
const PATIENCE_MS = 5000;

export const serverStateSchema = z.object({
  name: z.string(),
  transport: z.enum(['stdio', 'http', 'sse']),
  status: z.enum(['connected', 'unavailable', 'disabled']),
  problem: z.object({ message: z.string(), remedy: z.string() }).optional(),
  toolsets: z.array(z.object({ name: z.string(), enabled: z.boolean(), tools: z.int(), readOnly: z.int() })),
});

export type ServerState = z.infer<typeof serverStateSchema>;

export interface McpServersOptions {
  settings: McpSettings;
  openDatabase(): Promise<Kysely<unknown>>;
  redactor: Redactor;
}

interface Server {
  name: string;
  config: ServerConfig;
  link: Link;
  /** Another address under the same name is another target, so a yes cannot follow the name to it. */
  target: Target;
}

/** The MCP servers that the operator has configured. */
export interface McpServers {
  readonly all: readonly Server[];
  readonly redactor: Redactor;
  db(): Promise<SwitchesDb>;
  /** Throws for a name that is not configured. */
  named(name: string): Server;
  /** A server that does not answer is no error here. A model's turn does not wait long for one. */
  survey(
    call: Pick<Call, 'origin' | 'signal'>,
    only?: string,
  ): Promise<Array<{ state: ServerState; tools: Discovered[] }>>;
  /** A tool as its server declares it now. Throws if it cannot be called. */
  usable(server: string, tool: string): Promise<{ declared: Tool; readOnly: boolean }>;
  close(): Promise<void>;
}

function targetOf(name: string, given: ServerConfig): Target {
  const { command, args, cwd, url } = withVariables(given).config;
  return { id: `mcp:${name}:${digestOf([command, args, cwd, url])}`, label: `MCP server ${name}` };
}

export function createMcpServers({ settings, openDatabase, redactor }: McpServersOptions): McpServers {
  const timeoutMs = settings.EXA_MCP_TIMEOUT_SECONDS * 1000;
  const all = Object.entries(settings.EXA_MCP_SERVERS).map(([name, config]) => ({
    name,
    config,
    link: createLink(name, config, { timeoutMs, redactor }),
    target: targetOf(name, config),
  }));
  const db = async (): Promise<SwitchesDb> => (await openDatabase()) as SwitchesDb;

  function named(name: string): Server {
    const found = all.find((server) => server.name === name);
    if (found) return found;
    const names = all.map((server) => server.name);
    const known = names.length > 0 ? `The servers are ${listOf(names)}.` : 'Name it in EXA_MCP_SERVERS.';
    const message = `There is no MCP server ${JSON.stringify(name)}.`;
    throw new ExaError({ code: 'not_found', message, remedy: didYouMean(name, names, known) });
  }

  const isOff = (disabled: Switch[], { name, config }: Server, toolset = WHOLE_SERVER): boolean =>
    config.disabled || disabled.some((one) => one.server === name && one.toolset === toolset);

  async function look(
    server: Server,
    disabled: Switch[],
    isHurried: boolean,
  ): Promise<{ state: ServerState; tools: Discovered[] }> {
    const { name, config, link } = server;
    const base = { name, transport: transportOf(config), toolsets: [] };
    if (isOff(disabled, server)) return { state: { ...base, status: 'disabled' }, tools: [] };
    try {
      const tools = (await (isHurried ? link.toolsInTime(PATIENCE_MS) : link.tools()))
        .map((tool) => discover(name, config, tool, redactor))
        .map((tool) => ({ ...tool, enabled: !isOff(disabled, server, tool.toolset) }));
      const toolsets = [...new Set([...Object.keys(config.toolsets), ...tools.map(({ toolset }) => toolset)])].map(
        (toolset) => {
          const own = tools.filter((tool) => tool.toolset === toolset);
          const readOnly = own.filter((tool) => tool.readOnly).length;
          return { name: toolset, enabled: !isOff(disabled, server, toolset), tools: own.length, readOnly };
        },
      );
      return { state: { ...base, status: 'connected', toolsets }, tools };
    } catch (error) {
      if (!ExaError.isInstance(error)) throw error;
      return { state: { ...base, status: 'unavailable', problem: error.toJSON() }, tools: [] };
    }
  }

  return {
    all,
    redactor,
    db,
    named,
    async survey({ origin, signal }, only) {
      const servers = only ? [named(only)] : all;
      const disabled = servers.length > 0 ? await disabledIn(await db()) : [];
      return unlessAborted(Promise.all(servers.map((server) => look(server, disabled, origin === 'model'))), signal);
    },
    async usable(name, tool) {
      const server = named(name);
      const disabled = await disabledIn(await db());
      const refuse = (what: string): ExaError =>
        new ExaError({ code: 'forbidden', message: `${what} is switched off.`, remedy: 'An admin can enable it.' });
      if (isOff(disabled, server)) throw refuse(`The MCP server ${name}`);
      const tools = await server.link.tools();
      const declared = tools.find((one) => one.name === tool);
      if (!declared) {
        const names = tools.map((one) => one.name);
        const remedy = didYouMean(tool, names, `It has ${listOf(names.slice(0, 20)) || 'none'}.`);
        throw new ExaError({ code: 'not_found', message: `${name} has no tool ${JSON.stringify(tool)}.`, remedy });
      }
      const { toolset, readOnly } = discover(name, server.config, declared, redactor);
      if (isOff(disabled, server, toolset)) throw refuse(`The toolset ${toolset} of ${name}`);
      return { declared, readOnly };
    },
    async close() {
      await Promise.all(all.map(({ link }) => link.close()));
    },
  };
}

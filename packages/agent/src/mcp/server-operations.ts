import {
  clip,
  count,
  defineControl,
  defineRead,
  didYouMean,
  ExaError,
  type Examination,
  listOf,
  type Operation,
  type Style,
  table,
} from '@exaops/core';
import { z } from 'zod';
import { discoveredSchema } from './discovered.ts';
import { type McpServers, type ServerState, serverStateSchema } from './servers.ts';
import { mcpName } from './settings.ts';
import { disable, enable, WHOLE_SERVER } from './switches.ts';

const NONE = 'No MCP server is configured. Name yours in EXA_MCP_SERVERS.';
const problemOf = ({ problem }: ServerState): string[] => (problem ? [`${problem.message} ${problem.remedy}`] : []);

function presentServers({ servers }: { servers: ServerState[] }, style: Style): string {
  if (servers.length === 0) return NONE;
  const marks = { connected: style.good, unavailable: style.bad, disabled: style.dim };
  const rows = servers.map(({ name, transport, status, toolsets }) => [
    name,
    transport,
    marks[status](status),
    toolsets.map((one) => `${one.name} (${one.enabled ? one.tools : 'off'})`).join(', '),
  ]);
  return [table(style, ['SERVER', 'TRANSPORT', 'STATUS', 'TOOLSETS'], rows), ...servers.flatMap(problemOf)].join('\n');
}

export const serversOperation = (servers: McpServers): Operation =>
  defineRead({
    name: 'mcp_servers',
    description: 'List the MCP servers whose tools Exa may use, with their state and toolsets.',
    audience: 'people',
    input: z.object({}),
    output: z.object({ servers: z.array(serverStateSchema) }),
    access: { reach: 'shared' },
    cli: { words: ['mcp', 'servers'] },
    http: { method: 'GET', path: '/mcp/servers' },
    run: async (_input, call) => ({ servers: (await servers.survey(call)).map(({ state }) => state) }),
    present: presentServers,
    failed: (output) => output.servers.some(({ problem }) => problem),
  });

export const toolsSchema = z.object({ tools: z.array(discoveredSchema), unavailable: z.array(serverStateSchema) });

export const toolsOperation = (servers: McpServers): Operation =>
  defineRead({
    name: 'mcp_tools',
    // It starts the servers.
    isCostly: true,
    description: "List those servers' tools, and which of them need a yes.",
    // A turn lists them for its model.
    isBacked: false,
    input: z.object({ server: mcpName.optional().describe('Only this server.') }),
    output: toolsSchema,
    access: { reach: 'shared' },
    cli: { words: ['mcp', 'tools'], args: ['server'] },
    http: { method: 'GET', path: '/mcp/tools' },
    async run({ server }, call) {
      const found = await servers.survey(call, server);
      const unavailable = found.map(({ state }) => state).filter(({ problem }) => problem);
      return { tools: found.flatMap(({ tools }) => tools), unavailable };
    },
    present({ tools, unavailable }, style) {
      const rows = tools.map(({ server, toolset, tool, enabled, readOnly, inputSchema, description }) => [
        server,
        toolset,
        clip(tool, 200),
        enabled ? (readOnly ? 'read' : 'needs a yes') : style.dim('off'),
        inputSchema ? clip(description, 60) : 'A model is not offered it: its schema is too large, or has odd names.',
      ]);
      const none = servers.all.length > 0 ? 'No tools.' : NONE;
      const listed = rows.length > 0 ? table(style, ['SERVER', 'TOOLSET', 'TOOL', 'USE', 'DESCRIPTION'], rows) : none;
      return [listed, ...unavailable.flatMap(problemOf)].join('\n');
    },
    failed: ({ unavailable }) => unavailable.length > 0,
  });

export function switchOperation(servers: McpServers, admins: readonly string[], verb: 'enable' | 'disable'): Operation {
  return defineControl({
    name: `mcp_${verb}`,
    description: `For an admin: switch an MCP server, or one of its toolsets, ${verb === 'enable' ? 'on' : 'off'} for everyone.`,
    input: z.object({
      server: mcpName.describe('The server.'),
      toolset: mcpName.optional().describe('Its toolset. Default: the server as a whole.'),
    }),
    output: z.object({ server: z.string(), toolset: z.string().optional(), enabled: z.boolean() }),
    access: { reach: 'shared', standing: 'operators' },
    audit: ({ server, toolset }) =>
      `Switch ${verb === 'enable' ? 'on' : 'off'} ${toolset ? `the toolset ${toolset} of ` : ''}the MCP server ${server}`,
    cli: { words: ['mcp', verb], args: ['server', 'toolset'] },
    http: { method: 'POST', path: `/mcp/servers/:server/${verb}` },
    async run({ server, toolset }, { principal }) {
      if (!admins.includes(principal)) {
        const message = `Toolsets are switched by admins, and ${principal} is not one.`;
        throw new ExaError({ code: 'forbidden', message, remedy: 'Ask an admin.' });
      }
      const { config } = servers.named(server);
      const names = [...new Set([...Object.keys(config.toolsets), 'default'])];
      if (toolset && !names.includes(toolset)) {
        const remedy = didYouMean(
          toolset,
          names,
          `It has ${listOf(names)}. Name more under its toolsets in EXA_MCP_SERVERS.`,
        );
        throw new ExaError({ code: 'not_found', message: `${server} has no toolset ${toolset}.`, remedy });
      }
      if (verb === 'enable' && config.disabled) {
        const message = `EXA_MCP_SERVERS marks ${server} as disabled.`;
        throw new ExaError({ code: 'conflict', message, remedy: 'Take that out of its entry.' });
      }
      await { enable, disable }[verb](await servers.db(), { server, toolset: toolset ?? WHOLE_SERVER }, principal);
      return { server, toolset, enabled: verb === 'enable' };
    },
    present: ({ server, toolset, enabled }) =>
      `${toolset ? `The toolset ${toolset} of` : 'The MCP server'} ${server} is ${enabled ? 'on' : 'off'}.`,
  });
}

/** A line for each server, and none if there is none. Exa works without them, so one that is down is a warning. */
export const mcpExamination = (servers: McpServers): Examination => ({
  name: 'MCP',
  run: async (call) =>
    (await servers.survey(call)).map(({ state: { name, status, problem }, tools }) => {
      if (problem) return { name: 'MCP', status: 'warning', detail: problem.message, remedy: problem.remedy };
      const reads = tools.filter(({ readOnly }) => readOnly).length;
      const has =
        status === 'disabled' ? 'is switched off' : `has ${count(tools.length, 'tool')}, ${reads} of them read-only`;
      return { name: 'MCP', status: 'ok', detail: `${name} ${has}.` };
    }),
});

import { defineRead, defineWrite, ExaError, type Operation, unlessAborted } from '@exaops/core';
import type { Tool } from '@modelcontextprotocol/sdk/types.js';
import { z } from 'zod';
import { digestOf, textOf } from './discovered.ts';
import type { McpServers } from './servers.ts';
import { mcpName } from './settings.ts';

const READ_TOKENS = 30_000;
/** A write's answer is kept in the audit log. */
const WRITE_TOKENS = 1000;

function fromJson(value: unknown): unknown {
  try {
    return typeof value === 'string' ? JSON.parse(value) : value;
  } catch {
    return value;
  }
}

const callSchema = z.object({
  server: mcpName.describe('The server.'),
  tool: z.string().min(1).max(200).describe('Its tool.'),
  arguments: z
    .preprocess(fromJson, z.record(z.string(), z.unknown(), 'expected a JSON object'))
    .optional()
    .describe('The arguments, as a JSON object such as {"name":"shop"}.'),
});

type ToolCall = z.output<typeof callSchema>;

const answerSchema = z.object({ text: z.string(), isError: z.boolean() });

/** A model is offered each discovered tool under its own name, and never these two that carry the calls. */
const CARRIER = { input: callSchema, isBacked: false };
const args = ['server', 'tool', 'arguments'] as const;

async function requireFit({ name, inputSchema }: Tool, input: unknown): Promise<void> {
  const fault = (await import('./session.ts')).faultIn(inputSchema, input);
  if (!fault) return;
  const message = `The arguments of ${name} are not valid: ${fault.slice(0, 500)}.`;
  const fields = Object.keys(inputSchema.properties ?? {}).slice(0, 50);
  throw new ExaError({ code: 'invalid_input', message, remedy: `It takes: ${fields.join(', ') || 'nothing'}.` });
}

export const readOperation = (servers: McpServers): Operation =>
  defineRead({
    name: 'mcp_read',
    // Read-only does not say that a tool is free.
    isCostly: true,
    description: "Call an MCP server's tool that its config marks read-only.",
    ...CARRIER,
    output: z.object({ text: z.string() }),
    access: { reach: 'shared' },
    cli: { words: ['mcp', 'read'], args },
    http: { method: 'POST', path: '/mcp/read' },
    async run(input, { signal, command }) {
      const { server, tool, arguments: given = {} } = input;
      const { declared, readOnly } = await unlessAborted(servers.usable(server, tool), signal);
      if (!readOnly) {
        throw new ExaError({
          code: 'forbidden',
          message: `EXA_MCP_SERVERS does not list ${tool} under readOnly for ${server}, so it needs a yes.`,
          remedy: `Propose it: ${command({ operation: 'mcp_call', input })}`,
        });
      }
      await requireFit(declared, given);
      const result = await servers.named(server).link.call(tool, given, signal);
      const text = textOf(result, servers.redactor, result.isError ? WRITE_TOKENS : READ_TOKENS);
      if (!result.isError) return { text };
      const message = `${tool} of ${server} reported an error: ${text}`;
      throw new ExaError({ code: 'unavailable', message, remedy: 'Correct the call, or see to that server.' });
    },
    present: ({ text }) => text || 'It answered with nothing.',
  });

export function callOperation(servers: McpServers): Operation {
  /** A yes is bound to the tool as its server described it. */
  const stateOf = ({ name, description, inputSchema }: Tool): string => digestOf([name, description, inputSchema]);

  return defineWrite({
    name: 'mcp_call',
    description: "Call an MCP server's tool, after a yes. Exa can neither verify nor undo what it does.",
    ...CARRIER,
    // No token has it, since it would write with the server's credentials and not its approver's.
    access: { reach: 'server' },
    cli: { words: ['mcp', 'call'], args },
    http: { method: 'POST', path: '/mcp/call' },
    contract: {
      tier: 'B',
      // With no answer, an unchanged description must not be read as proof that nothing happened.
      traits: ['unobservable'],
      reaches: ({ id }) => servers.all.some(({ target }) => target.id === id),
      async plan(change: ToolCall, { signal }) {
        const { server, tool, arguments: given = {} } = change;
        const { declared } = await unlessAborted(servers.usable(server, tool), signal);
        await requireFit(declared, given);
        return {
          change,
          state: stateOf(declared),
          target: servers.named(server).target,
          preview: {
            summary: `Call ${tool} on the MCP server ${server}`,
            diff: Object.entries(given).map(([path, after]) => ({ path, after })),
            impact: [],
            warnings: [
              "It runs with that server's own rights. Exa cannot see what it will change, keep it out of protected namespaces, or verify it.",
            ],
          },
        };
      },
      observe: async ({ server, tool }: ToolCall) => stateOf((await servers.usable(server, tool)).declared),
      async act({ server, tool, arguments: given = {} }: ToolCall) {
        const result = await servers.named(server).link.call(tool, given);
        const text = textOf(result, servers.redactor, WRITE_TOKENS);
        // A tool that reports an error may have done half of its work, so this is no refusal.
        return { outcome: 'done', result: { text, isError: result.isError ?? false } };
      },
      async verify({ server }: ToolCall, _caller, { result }) {
        const answer = answerSchema.safeParse(result).data;
        if (!answer) return { outcome: 'unknown', evidence: 'Look at what it manages before you call it again.' };
        return answer.isError
          ? { outcome: 'failed', evidence: `${server} reported an error: ${answer.text}` }
          : {
              outcome: 'unknown',
              evidence: `The call was made, and Exa cannot check its effect. ${server} answered: ${answer.text}`,
            };
      },
    },
  });
}

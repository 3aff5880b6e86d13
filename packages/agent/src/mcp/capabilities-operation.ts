import { clip, count, defineControl, type Operation, table } from '@exaops/core';
import { z } from 'zod';
import { type Exposure, isServable, isServed, TOOLSET_NAMES, TOOLSETS, toolsetOf } from './toolsets.ts';

const toolSchema = z.object({
  name: z.string(),
  description: z.string(),
  writes: z.boolean(),
  /** Whether an MCP client is offered it under the present settings. */
  served: z.boolean(),
});

const toolsetSchema = z.object({
  name: z.string(),
  purpose: z.string(),
  enabled: z.boolean(),
  tools: z.array(toolSchema),
});

export const capabilitiesOperation = (exposure: Exposure): Operation =>
  defineControl({
    name: 'mcp_capabilities',
    description: 'List the tools that Exa serves over MCP, by use case.',
    input: z.object({}),
    output: z.object({ allowsWrites: z.boolean(), toolsets: z.array(toolsetSchema) }),
    access: { reach: 'personal' },
    cli: { words: ['mcp', 'capabilities'] },
    http: { method: 'GET', path: '/mcp/capabilities' },
    run: async (_input, _call, { operations }) => ({
      allowsWrites: exposure.EXA_MCP_ALLOW_WRITES,
      toolsets: TOOLSET_NAMES.map((name) => ({
        name,
        purpose: TOOLSETS[name].purpose,
        enabled: exposure.EXA_MCP_TOOLSETS.includes(name),
        tools: operations
          .filter((operation) => isServable(operation) && toolsetOf(operation) === name)
          .map((operation) => ({
            ...operation,
            writes: operation.effect === 'write',
            served: isServed(operation, exposure),
          })),
      })),
    }),
    present({ allowsWrites, toolsets }, style) {
      const all = toolsets.flatMap(({ tools }) => tools);
      const rowOf = ({ name, writes, served, description }: z.output<typeof toolSchema>): string[] =>
        [name, writes ? 'write' : 'read', served ? 'on' : 'off', clip(description, 56)].map((cell) =>
          served ? cell : style.dim(cell),
        );
      const sections = toolsets.map(({ name, purpose, enabled, tools }) =>
        [
          `${style.strong(name)}: ${purpose}${enabled ? '' : ' (off)'}`,
          tools.length === 0
            ? style.dim('Nothing that it needs is set up.')
            : table(style, ['TOOL', 'EFFECT', 'SERVED', 'DESCRIPTION'], tools.map(rowOf)),
        ].join('\n'),
      );
      const served = count(all.filter((tool) => tool.served).length, 'tool');
      const writes = allowsWrites
        ? "Each write waits for a person's yes."
        : 'Writes need --allow-writes or EXA_MCP_ALLOW_WRITES.';
      return [
        ...sections,
        `A client is offered ${served}. Choose toolsets with --toolsets or EXA_MCP_TOOLSETS.\n${writes}`,
      ].join('\n\n');
    },
  });

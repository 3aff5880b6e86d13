import { createHash } from 'node:crypto';
import { clip } from '@exaops/core';
import type { Redactor } from '@exaops/safety';
import type { CallToolResult, Tool } from '@modelcontextprotocol/sdk/types.js';
import { z } from 'zod';
import { isNamedBy } from '../skills/skill.ts';
import { withinBudget } from '../turn/budget.ts';
import type { ServerConfig } from './settings.ts';

const DESCRIPTION_LENGTH = 600;
const SCHEMA_LENGTH = 8000;
const NAME_LENGTH = 64;

export const discoveredSchema = z.object({
  server: z.string(),
  tool: z.string(),
  /** What Exa's model calls it. */
  name: z.string(),
  toolset: z.string(),
  description: z.string(),
  /** Absent if it cannot be shown to a model, which is then not offered the tool. */
  inputSchema: z.record(z.string(), z.unknown()).optional(),
  /** By the operator's word alone. */
  readOnly: z.boolean(),
  enabled: z.boolean(),
});

export type Discovered = z.infer<typeof discoveredSchema>;

export const digestOf = (value: unknown): string =>
  createHash('sha256').update(JSON.stringify(value)).digest('hex').slice(0, 12);

/** A name that every model's API accepts, that no operation has, and that only this tool of this server gets. */
export function modelNameOf(server: string, tool: string): string {
  const name = `${server}__${tool}`;
  const isPlain = /^[a-zA-Z][\w-]*$/.test(name) && name.length <= NAME_LENGTH && !/__|_$/.test(server);
  if (isPlain) return name;
  const safe = name.replace(/[^\w-]/g, '_').replace(/^\d/, 'x$&');
  return `${safe.slice(0, NAME_LENGTH - 14)}__${digestOf([server, tool])}`;
}

/**
 * A schema that a model's API accepts, since it refuses the whole request for one that it does not: no alternatives at
 * the top, no array without `items`, and plain names. The arguments are still checked against the server's own.
 */
function schemaForModel(declared: Tool['inputSchema']): Discovered['inputSchema'] {
  const { $schema, anyOf, oneOf, allOf, not, enum: choices, properties = {}, ...rest } = declared;
  if (Object.keys(properties).some((name) => !/^[\w.-]{1,64}$/.test(name))) return undefined;
  const full = JSON.stringify({ ...rest, properties }, (_key, value) =>
    [value?.type].flat().includes('array') ? { items: {}, ...value } : value,
  );
  if (full.length <= SCHEMA_LENGTH) return JSON.parse(full);
  const bare = JSON.parse(full, (key, value) =>
    key === 'description' && typeof value === 'string' ? undefined : value,
  );
  return JSON.stringify(bare).length <= SCHEMA_LENGTH ? bare : undefined;
}

/** Redacting takes time, so far too much is cut first. That cut lies in the middle, which the last one drops. */
const bounded = (text: string, redactor: Redactor, tokens: number): string =>
  withinBudget(redactor.text(withinBudget(text, 10 * tokens)), tokens);

export function discover(
  server: string,
  { readOnly, toolsets }: ServerConfig,
  { name: tool, description = '', inputSchema }: Tool,
  redactor: Redactor,
): Omit<Discovered, 'enabled'> {
  const isAmong = (patterns: string[]): boolean => patterns.some((pattern) => isNamedBy(pattern, tool));
  return {
    server,
    tool,
    name: modelNameOf(server, tool),
    toolset: Object.entries(toolsets).find(([, patterns]) => isAmong(patterns))?.[0] ?? 'default',
    description: clip(redactor.text(description.slice(0, 10 * DESCRIPTION_LENGTH)), DESCRIPTION_LENGTH),
    inputSchema: schemaForModel(inputSchema),
    readOnly: isAmong(readOnly),
  };
}

/** A result as redacted text. Images and other bytes are named, and left out. */
export function textOf({ content, structuredContent }: CallToolResult, redactor: Redactor, tokens: number): string {
  const parts = content.map((part) => {
    if (part.type === 'text') return part.text;
    if (part.type === 'resource_link') return part.uri;
    return part.type === 'resource' && 'text' in part.resource ? part.resource.text : `[${part.type} left out]`;
  });
  const text = parts.join('\n') || (structuredContent ? JSON.stringify(redactor.value(structuredContent)) : '');
  return bounded(text, redactor, tokens);
}

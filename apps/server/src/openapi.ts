import type { Executor } from '@exaops/core';
import { z } from 'zod';
import { completionRequestSchema } from './chat/completion-request.ts';

const json = (schema: unknown): object => ({ content: { 'application/json': { schema } } });

const errorSchema = z.object({ error: z.object({ code: z.string(), message: z.string(), remedy: z.string() }) });

const completionSchema = z.looseObject({
  choices: z.array(
    z.looseObject({
      message: z.looseObject({ content: z.string() }),
      hitl_required: z.boolean().describe('Whether a change awaits a yes.'),
      action_id: z.string().optional().describe('To send back in `action`.'),
      trace: z.array(z.object({ kind: z.string(), name: z.string(), detail: z.string() })).optional(),
    }),
  ),
  exa: z.looseObject({}).describe('The result of the operation ask.'),
});

const ERROR = { description: 'What went wrong, and the remedy.', ...json(z.toJSONSchema(errorSchema)) };

/** The routes that follow another standard, which describes their bodies. */
function protocolPaths(): Record<string, Record<string, object>> {
  const route = (summary: string, fields: object = {}): object => ({
    summary,
    responses: { 200: { description: 'The result.' }, default: ERROR },
    ...fields,
  });
  const parameter = (name: string, place: 'path' | 'header'): object => ({
    parameters: [{ name, in: place, required: place === 'path', schema: { type: 'string' } }],
  });
  return {
    '/healthz': { get: route('Whether the process answers.', { security: [] }) },
    '/readyz': { get: route('Whether it has its database, and is not stopping.', { security: [] }) },
    '/metrics': { get: route("Tokens, cost, scans and fixes, in Prometheus's text format.") },
    '/v1/models': { get: route("The agent and its skills, as OpenAI's models.") },
    '/v1/models/{id}': { get: route('One of them.', parameter('id', 'path')) },
    '/v1/chat/completions': {
      post: route("One turn, in OpenAI's chat format.", {
        ...parameter('X-Session-ID', 'header'),
        requestBody: json(z.toJSONSchema(completionRequestSchema, { io: 'input' })),
        responses: {
          200: {
            description: "OpenAI's reply, with these fields too, or its chunks.",
            ...json(z.toJSONSchema(completionSchema)),
          },
          default: ERROR,
        },
      }),
    },
    '/mcp': { post: route('The Model Context Protocol, over streamable HTTP.') },
    '/a2a': { post: route("The A2A protocol's JSON-RPC.") },
    '/.well-known/agent-card.json': { get: route('The A2A agent card.') },
  };
}

export function openApiDocument(executor: Executor): object {
  const paths: Record<string, Record<string, object>> = protocolPaths();
  for (const { name, description, http, output, awaiting } of executor.operations) {
    if (!http) continue;
    const { properties, required = [] } = executor.spec(name).input;
    const isInPath = (field: string): boolean => http.path.split('/').includes(`:${field}`);
    const fields = Object.entries(properties);
    const inBody = fields.filter(([field]) => http.method === 'POST' && !isInPath(field));
    const result = json(z.toJSONSchema(output, { unrepresentable: 'any' }));
    const path = `/api${http.path.replace(/:(\w+)/g, '{$1}')}`;
    paths[path] = {
      ...paths[path],
      [http.method.toLowerCase()]: {
        operationId: name,
        summary: description,
        ...(http.bare && { description: 'It also answers at this path without /api.' }),
        parameters: fields
          .filter((field) => !inBody.includes(field))
          .map(([field, schema]) => ({
            name: field,
            in: isInPath(field) ? 'path' : 'query',
            required: isInPath(field) || required.includes(field),
            schema,
          })),
        ...(inBody.length > 0 && {
          requestBody: json({
            type: 'object',
            properties: Object.fromEntries(inBody),
            required: required.filter((field) => !isInPath(field)),
            additionalProperties: false,
          }),
        }),
        responses: {
          200: { description: 'The result.', ...result },
          ...(awaiting && { 202: { description: 'A write awaits approval.', ...result } }),
          default: ERROR,
        },
      },
    };
  }
  return {
    openapi: '3.1.0',
    info: { title: 'Exa', version: '1' },
    components: { securitySchemes: { key: { type: 'http', scheme: 'bearer' } } },
    security: [{ key: [] }],
    paths,
  };
}

// Writes each operation's route and types from its declaration, so that tsc checks the console against the server.
import { writeFileSync } from 'node:fs';
import { createExa } from '@exaops/runtime';
import { UNDOABLE } from '@exaops/safety';
import openapiTypes, { astToString } from 'openapi-typescript';
import { z } from 'zod';

// No setting changes a declaration, and none of this machine's should stop a build.
const { executor } = await createExa({ env: { EXA_HOME: import.meta.dirname } });
const operations = executor.operations.filter(({ http }) => http);

const routes = Object.fromEntries(operations.map(({ name, http }) => [name, `${http.method} ${http.path}`]));
const schemaOf = ({ input, output }) => ({
  type: 'object',
  properties: { input: z.toJSONSchema(input, { io: 'input' }), output: z.toJSONSchema(output) },
  required: ['input', 'output'],
});
const schemas = Object.fromEntries(operations.map((operation) => [operation.name, schemaOf(operation)]));
const types = await openapiTypes({ openapi: '3.1.0', components: { schemas } }, { defaultNonNullable: false });

writeFileSync(
  new URL('../src/api/operations.generated.ts', import.meta.url),
  `export const ROUTES = ${JSON.stringify(routes, null, 2)};
export const UNDOABLE = ${JSON.stringify(UNDOABLE)};
export type Operations = components['schemas'];
${astToString(types)}`,
);

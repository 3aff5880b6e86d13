import { createRedactor } from '@exaops/safety';
import fc from 'fast-check';
import { expect, it } from 'vitest';
import { discover, modelNameOf } from './discovered.ts';
import { mcpSettings } from './settings.ts';

const server = fc.stringMatching(/^[a1][a_.-]{0,3}$/);
const tool = fc.oneof(fc.stringMatching(/^[a_.-]{1,4}$/), fc.string({ unit: 'binary', minLength: 1, maxLength: 200 }));

it("gives every tool of every server its own name, which a model's API accepts", () => {
  const pairs = fc.uniqueArray(fc.tuple(server, tool), { selector: (pair) => JSON.stringify(pair), minLength: 100 });
  fc.assert(
    fc.property(pairs, (all) => {
      const names = all.map((pair) => modelNameOf(...pair));
      expect(new Set(names).size).toBe(all.length);
      expect(names.filter((name) => !/^[a-zA-Z][\w-]{0,63}$/.test(name))).toEqual([]);
    }),
    { numRuns: 20 },
  );
});

function schemaOf(properties, rest = {}) {
  const config = mcpSettings.parse({ EXA_MCP_SERVERS: { desk: { command: 'desk' } } }).EXA_MCP_SERVERS.desk;
  const inputSchema = { type: 'object', properties, ...rest };
  return discover('desk', config, { name: 'open', inputSchema }, createRedactor()).inputSchema;
}

it('shrinks a large schema by its prose, and gives up one that is still too large', () => {
  const long = 'x'.repeat(9000);
  expect(schemaOf({ description: { type: 'string', description: long } }).properties).toEqual({
    description: { type: 'string' },
  });
  expect(schemaOf({ kind: { enum: [long] } })).toBeUndefined();
});

it("keeps from a model's API what would make it refuse the whole request", () => {
  expect(schemaOf({ tags: { type: 'array' } }, { oneOf: [{ required: ['tags'] }] })).toEqual({
    type: 'object',
    properties: { tags: { type: 'array', items: {} } },
  });
  expect(schemaOf({ $filter: { type: 'string' } })).toBeUndefined();
});

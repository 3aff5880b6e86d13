import { defineControl, didYouMean, ExaError, type Operation, table } from '@exaops/core';
import { flagOf } from '@exaops/core/surface';
import { z } from 'zod';
import type { Skills } from '../create-skills.ts';
import { toolsOf } from '../skill.ts';

const inputSchema = z.object({
  name: z.string(),
  /** On the command line: a flag, or an argument's name in capitals. */
  typed: z.string(),
  type: z.string().optional(),
  enum: z.array(z.string()).optional(),
  default: z.unknown().optional(),
  description: z.string().optional(),
  isRequired: z.boolean(),
});

export const toolOperation = (skills: Skills): Operation =>
  defineControl({
    name: 'tools_show',
    description: "Show one of Exa's own tools: its inputs, its command and route, and the skills that have it.",
    input: z.object({ name: z.string().max(200).describe('The tool.') }),
    output: z.object({
      name: z.string(),
      description: z.string(),
      effect: z.enum(['read', 'write', 'control']),
      audience: z.enum(['anyone', 'people']),
      /** With a name in capitals for each value that it needs. */
      usage: z.string(),
      route: z.string().optional(),
      inputs: z.array(inputSchema),
      skills: z.array(z.string()),
    }),
    access: { reach: 'personal' },
    cli: { words: ['skills', 'tool'], args: ['name'] },
    http: { method: 'GET', path: '/tools/show' },
    async run({ name }, call, executor) {
      const operation = executor.operations.find((each) => each.name === name);
      if (!operation) {
        const names = executor.operations.map((each) => each.name);
        const remedy = didYouMean(name, names, `List them: ${call.command({ operation: 'tools_list', input: {} })}`);
        throw new ExaError({ code: 'not_found', message: `There is no tool ${name}.`, remedy });
      }
      const { cli, http, input, ...spec } = executor.spec(name);
      const inputs = Object.entries(input.properties).map(([field, facts]) => ({
        ...facts,
        name: field,
        // JSON Schema gives a list for a field that takes several types.
        type: facts.type && [facts.type].flat().join(' or '),
        typed: cli.args?.includes(field) ? field.toUpperCase() : flagOf(field),
        isRequired: input.required?.includes(field) ?? false,
      }));
      const needed = Object.fromEntries((input.required ?? []).map((field) => [field, field.toUpperCase()]));
      const inUse = (await skills.current(call.tenant, call.mayRead)).skills;
      // A skill has the tool whether or not its service is set up here.
      const backed = [{ ...operation, isBacked: true }];
      return {
        ...spec,
        usage: call.command({ operation: name, input: needed }),
        route: http && `${http.method} /api${http.path}`,
        inputs,
        skills: [...inUse.values()].filter((skill) => toolsOf(skill, backed).length > 0).map(({ name }) => name),
      };
    },
    present: ({ name, description, usage, inputs, skills: offering }, style) =>
      [
        `${style.strong(name)}  ${description}\n${style.code(usage)}`,
        inputs.length > 0 &&
          table(
            style,
            ['INPUT', 'NEEDED', 'MEANING'],
            inputs.map((each) => [each.typed, each.isRequired ? 'yes' : 'no', each.description ?? '']),
          ),
        offering.length > 0 ? `Its skills: ${offering.join(', ')}.` : 'No skill has it.',
      ]
        .filter(Boolean)
        .join('\n\n'),
  });

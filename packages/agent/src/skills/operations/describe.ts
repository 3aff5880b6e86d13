import { clip, defineControl, type Operation, table } from '@exaops/core';
import { z } from 'zod';
import { TOOLSET_NAMES, TOOLSETS, toolsetOf } from '../../mcp/toolsets.ts';
import { noSuchSkill } from '../catalogue.ts';
import type { Skills } from '../create-skills.ts';
import { parseSkill, SKILL_FILES, toolsOf } from '../skill.ts';
import { newestOf, reviewedOf, versionOf, versionsOf } from '../versions.ts';
import { catalogueFor, nameField, versionField } from './common.ts';

const summarySchema = z.object({
  name: z.string(),
  description: z.string(),
  writes: z.boolean(),
  /** Where the one in use comes from, or `draft` if none is. */
  source: z.enum(['built-in', 'folder', 'stored', 'draft']),
  /** The run or the action from which Exa drafted it. */
  generatedFrom: z.string().optional(),
  /** The version that awaits review. */
  draft: z.int().optional(),
});

export const listOperation = (skills: Skills): Operation =>
  defineControl({
    name: 'skills_list',
    description: "List Exa's skills: what it can help with.",
    audience: 'anyone',
    input: z.object({}),
    output: z.object({ skills: z.array(summarySchema) }),
    access: { reach: 'personal' },
    cli: { words: ['skills', 'list'] },
    http: { method: 'GET', path: '/skills' },
    async run(_input, call) {
      const inUse = (await catalogueFor(skills, call)).skills;
      const all = new Map<string, z.input<typeof summarySchema>>(inUse);
      for (const { name, version, files, reviewer } of newestOf(
        await versionsOf(await skills.db(), call.tenant),
      ).values()) {
        // A draft may be made from a run in any namespace.
        if (files && !reviewer && !call.mayRead)
          all.set(name, { ...(inUse.get(name) ?? { ...parseSkill(files), source: 'draft' }), draft: version });
      }
      return { skills: [...all.values()].sort((a, b) => a.name.localeCompare(b.name)) };
    },
    present: ({ skills: all }, style) =>
      table(
        style,
        ['SKILL', 'WRITES', 'SOURCE', 'DESCRIPTION'],
        all.map(({ name, writes, source, draft, description }) => [
          name,
          writes ? 'yes' : 'no',
          draft ? `${source === 'draft' ? '' : `${source}, `}draft ${draft}` : source,
          description,
        ]),
      ),
  });

const shownSchema = summarySchema.omit({ draft: true }).extend({
  /** Absent for one from a folder. */
  version: z.int().optional(),
  /** What `generatedFrom` is the id of. */
  generatedFromKind: z.enum(['run', 'action']).optional(),
  tools: z.array(z.string()),
  examples: z.int(),
  prompt: z.string(),
  servers: z.array(z.object({ name: z.string(), toolsets: z.array(z.string()) })),
  viewComponents: z.array(z.object({ name: z.string(), description: z.string() })),
  versions: z.array(
    z.object({
      version: z.int(),
      author: z.string(),
      at: z.string(),
      reviewer: z.string().optional(),
      isDeletion: z.boolean(),
    }),
  ),
  /** The file that was asked for. */
  text: z.string().optional(),
});

const kindOfId = (id: string): 'action' | 'run' => (id.startsWith('a-') ? 'action' : 'run');

export const showOperation = (skills: Skills): Operation =>
  defineControl({
    name: 'skills_show',
    description: "Show a skill's tools, prompt and versions, or one of its files.",
    audience: 'anyone',
    input: z.object({
      name: nameField,
      version: versionField.describe('A stored version. Default: the one in use, or else the draft.'),
      print: z.enum(SKILL_FILES).optional().describe('Print only this file, as it is written.'),
    }),
    output: shownSchema,
    access: { reach: 'shared' },
    cli: { words: ['skills', 'show'], args: ['name'] },
    http: { method: 'GET', path: '/skills/:name' },
    async run({ name, version, print }, call, executor) {
      const inUse = (await skills.current(call.tenant)).skills;
      const versions = await versionsOf(await skills.db(), call.tenant, name);
      const live = reviewedOf(versions).get(name);
      const stored = !version && inUse.has(name) ? live : versionOf(versions, name, version);
      const skill = stored?.files
        ? { ...parseSkill(stored.files), source: stored.reviewer ? ('stored' as const) : ('draft' as const) }
        : inUse.get(name);
      if (!skill) throw noSuchSkill(name, [...inUse.keys()]);
      return {
        ...skill,
        version: stored?.version,
        generatedFromKind: skill.generatedFrom ? kindOfId(skill.generatedFrom) : undefined,
        tools: toolsOf(skill, executor.operations).map((tool) => tool.name),
        examples: skill.examples.length,
        versions: versions.map((each) => ({ ...each, isDeletion: !each.files })),
        text: print && (skill.files[print] ?? ''),
      };
    },
    present(skill, style) {
      if (skill.text !== undefined) return skill.text.trimEnd();
      const lines = {
        Source: `${skill.source}${skill.version ? `, version ${skill.version}` : ''}`,
        Generated: skill.generatedFrom && `From the ${skill.generatedFromKind} ${skill.generatedFrom}`,
        Writes: skill.writes ? 'It may propose changes' : 'It only reads',
        Tools: skill.tools.join(', '),
        Examples: String(skill.examples),
        MCP: skill.servers.map(({ name }) => name).join(', '),
        Presets: skill.viewComponents.map(({ name }) => name).join(', '),
      };
      const history = skill.versions.map(({ version, author, at, reviewer, isDeletion }) => [
        String(version),
        at.slice(0, 16).replace('T', ' '),
        author,
        isDeletion ? 'deleted' : reviewer ? `reviewed by ${reviewer}` : 'draft',
      ]);
      return [
        [
          `${style.strong(skill.name)}  ${skill.description}`,
          ...Object.entries(lines).flatMap(([label, text]) =>
            text ? style.paragraph(`  ${style.dim(label.padEnd(10))}`, text) : [],
          ),
        ].join('\n'),
        skill.prompt,
        ...(history.length > 0 ? [table(style, ['VERSION', 'UTC', 'BY', 'STATE'], history)] : []),
      ].join('\n\n');
    },
  });

/** A word in a tool's name counts double. */
function matching(tools: readonly Operation[], search: string): Operation[] {
  const stems = (search.toLowerCase().match(/\w{3,}/g) ?? []).map((word) => word.replace(/(?<=...)(s|ed|ing)$/, ''));
  const hitsIn = (text: string): number => stems.filter((stem) => text.toLowerCase().includes(stem)).length;
  return tools
    .map((tool) => ({ tool, hits: 2 * hitsIn(tool.name) + hitsIn(tool.description) }))
    .filter(({ hits }) => hits > 0)
    .sort((a, b) => b.hits - a.hits)
    .slice(0, 10)
    .map(({ tool }) => tool);
}

export const toolsOperation = (skills: Skills): Operation =>
  defineControl({
    name: 'tools_list',
    description: "List Exa's own tools, each with its command.",
    audience: 'anyone',
    input: z.object({
      search: z.string().max(200).optional().describe('Only the ten that best fit these words.'),
      skill: nameField.optional().describe('Only those of this skill.'),
    }),
    output: z.object({
      tools: z.array(
        z.object({
          name: z.string(),
          command: z.string(),
          effect: z.string(),
          category: z.string(),
          description: z.string(),
        }),
      ),
      /** They are also the toolsets of the MCP server. */
      categories: z.array(z.object({ name: z.string(), purpose: z.string() })),
    }),
    access: { reach: 'personal' },
    cli: { words: ['skills', 'tools'], args: ['search'], rest: true },
    http: { method: 'GET', path: '/tools' },
    async run({ search, skill }, call, { operations }) {
      const { named } = await skills.current(call.tenant, call.mayRead);
      const tools = skill ? toolsOf(named(skill), operations) : operations;
      const chosen = search ? matching(tools, search) : tools;
      return {
        tools: chosen.map((tool) => ({ ...tool, command: tool.cli.words.join(' '), category: toolsetOf(tool) })),
        categories: TOOLSET_NAMES.map((name) => ({ name, purpose: TOOLSETS[name].purpose })),
      };
    },
    present: ({ tools }, style) =>
      table(
        style,
        ['TOOL', 'COMMAND', 'EFFECT', 'DESCRIPTION'],
        tools.map(({ name, command, effect, description }) => [name, command, effect, clip(description, 100)]),
      ),
  });

import { ExaError, type Executor, type Operation, parseFields, parseYaml, scenarioSchema } from '@exaops/core';
import { draftSchema } from '@exaops/views/spec';
import { z } from 'zod';

/** The skill that answers when the router abstains. */
export const GENERAL = 'general';
export const MAX_FILE_CHARACTERS = 200_000;

export const skillName = z
  .string()
  .regex(/^[a-z][a-z\d_-]{0,63}$/, 'expected lower-case letters, digits, hyphens and underscores');

// YAML reads 502 as a number, and an empty field as null.
const word = z
  .union([z.string(), z.number(), z.boolean()], 'expected text (quote a line that holds ": ")')
  .transform(String);
const listOf = <Item extends z.ZodType>(item: Item) =>
  z.preprocess((value) => value ?? [], z.array(item, 'expected a list'));
const words = z.preprocess(
  (value) => (typeof value === 'string' ? value.split(',').flatMap((each) => each.trim() || []) : value),
  listOf(word),
);
const flag = z.union([z.boolean(), z.stringbool()], 'expected true or false').default(false);

const frontMatterSchema = z.strictObject({
  name: skillName,
  description: z.string().trim().min(1).max(500),
  /** The run of a plan from which Exa drafted it. */
  generatedFrom: word.optional(),
  /** Whether it may be given write tools. */
  writes: flag,
  /** Whether a conversation that names nothing opens with an overview of what is wrong. */
  investigates: flag,
  /** One of its reads, which takes no input, to open such a conversation with instead. */
  opensWith: word.optional(),
  followsChanges: flag,
  /** Operation names, the most useful first. A final `*` matches any ending. */
  tools: words,
  keywords: words,
  components: words,
  alerts: words,
  examples: listOf(word),
});

const evalsSchema = z.strictObject({ scenarios: listOf(scenarioSchema) });
/** Servers are named, never started: a skill cannot bring a command of its own. */
const mcpSchema = z.strictObject({ servers: listOf(z.strictObject({ name: skillName, toolsets: words })) });
/** Ready-made widgets, which a view can start from by name. */
const componentsSchema = z.strictObject({
  components: listOf(z.strictObject({ name: skillName, description: z.string().max(500), widget: draftSchema })),
});

export const SKILL_FILES = ['skill.md', 'examples.txt', 'evals.yaml', 'mcp.yaml', 'components.yaml'] as const;
export type SkillFiles = { 'skill.md': string } & Partial<Record<(typeof SKILL_FILES)[number], string>>;

export interface Skill extends z.output<typeof frontMatterSchema> {
  prompt: string;
  scenarios: z.output<typeof evalsSchema>['scenarios'];
  servers: z.output<typeof mcpSchema>['servers'];
  viewComponents: z.output<typeof componentsSchema>['components'];
  files: SkillFiles;
}

const SHAPE = 'A skill.md starts with YAML between two lines of ---, and its prompt follows.';
const invalid = (message: string, remedy: string): ExaError => new ExaError({ code: 'invalid_file', message, remedy });

function readFields<Schema extends z.ZodObject>(
  schema: Schema,
  text: string,
  path: string,
  firstLine = 1,
): z.output<Schema> {
  const fields = `Its fields are ${Object.keys(schema.shape).join(', ')}.`;
  const [document = {}, another] = parseYaml(text, { path, remedy: fields, firstLine });
  if (another) throw invalid(`${path} holds more than one YAML document.`, 'Join them.');
  return parseFields(schema, document, { path });
}

/** `pathOf` names a file in an error. */
export function parseSkill(files: SkillFiles, pathOf: (file: string) => string = (file) => file): Skill {
  const [large] = Object.entries(files).find(([, text]) => text.length > MAX_FILE_CHARACTERS) ?? [];
  if (large)
    throw invalid(`${pathOf(large)} is over ${MAX_FILE_CHARACTERS} characters.`, 'Shorten it, or split the skill.');
  const lines = files['skill.md'].split(/\r\n?|\n/);
  const start = lines.findIndex((line) => line.trim());
  const end = lines.findIndex((line, at) => at > start && line.trimEnd() === '---');
  const path = pathOf('skill.md');
  if (lines[start]?.trim() !== '---' || end < 0) throw invalid(`${path} has no front matter.`, SHAPE);
  const head = readFields(frontMatterSchema, `${lines.slice(start + 1, end).join('\n')}\n`, path, start + 2);
  const prompt = lines
    .slice(end + 1)
    .join('\n')
    .trim();
  if (!prompt) throw invalid(`${path} has no prompt.`, SHAPE);
  const beside = <Schema extends z.ZodObject>(schema: Schema, file: keyof SkillFiles): z.output<Schema> =>
    readFields(schema, files[file] ?? '', pathOf(file));
  const more = (files['examples.txt'] ?? '').split(/[\r\n]+/).filter((line) => /^\s*[^\s#]/.test(line));
  return {
    ...head,
    examples: [...head.examples, ...more],
    prompt,
    scenarios: beside(evalsSchema, 'evals.yaml').scenarios,
    servers: beside(mcpSchema, 'mcp.yaml').servers,
    viewComponents: beside(componentsSchema, 'components.yaml').components,
    files,
  };
}

export const isNamedBy = (pattern: string, name: string): boolean =>
  pattern.endsWith('*') ? name.startsWith(pattern.slice(0, -1)) : name === pattern;

const changes = (operation: Operation): boolean =>
  operation.effect === 'control' ? Boolean(operation.stores) : operation.effect === 'write';

/** The operations that a model may call under a skill, in the skill's order. */
export function toolsOf(
  { tools, writes }: Pick<Skill, 'tools' | 'writes'>,
  operations: readonly Operation[],
): Operation[] {
  const listed = tools.flatMap((pattern) => operations.filter(({ name }) => isNamedBy(pattern, name)));
  return [...new Set(listed)].filter(
    (operation) => operation.isBacked !== false && operation.audience === 'anyone' && (writes || !changes(operation)),
  );
}

/** As if every service were set up, for a skill's test or a replay. */
export const withEveryTool = (executor: Executor): Executor => ({
  ...executor,
  operations: executor.operations.map((operation) => ({ ...operation, isBacked: true })),
});

import { stat } from 'node:fs/promises';
import { basename } from 'node:path';
import { ExaError, parseFields, parseYaml, readText } from '@exaops/core';
import { z } from 'zod';
import { factSchema } from './facts.ts';
import type { Item } from './graders/grader.ts';
import { GRADERS, type GraderName } from './graders/index.ts';

const MOST_BYTES = 10_000_000;
const MOST_ITEMS = 10_000;

const rows = z.array(z.unknown()).max(MOST_ITEMS);

const suiteSchema = z.strictObject({
  name: z
    .string()
    .regex(/^[\w.-]{1,100}$/, 'expected letters, digits and ._-')
    .optional(),
  description: z.string().optional(),
  grader: z.enum(Object.keys(GRADERS) as GraderName[]).default('answers'),
  /** How many items a run asks, unless it is told otherwise. */
  sample: z.int().min(0).optional(),
  /** What `{{name}}` stands for: a value of this installation, or `else` where that has none. */
  variables: z.record(z.string().regex(/^\w+$/), factSchema.extend({ else: z.string() })).default({}),
  /** A place for YAML anchors. */
  shared: z.unknown().optional(),
  items: rows.optional(),
  /** As a skill's evals.yaml calls its items. */
  scenarios: rows.optional(),
});

export type SuiteItem = Item & { id: string };

export interface Suite extends Pick<z.output<typeof suiteSchema>, 'description' | 'grader' | 'sample' | 'variables'> {
  name: string;
  items: SuiteItem[];
  /** How many rows were left out because they give away their answer. */
  droppedAsLeaking?: number | undefined;
}

const SHAPE = 'A suite has `items`, each with a `question` and what its answer `mentions`.';
const invalid = (message: string, remedy = SHAPE): ExaError => new ExaError({ code: 'invalid_file', message, remedy });

/** `path` names it in an error, and gives its name if it has none. `defaults` fills each item's missing fields. */
export function parseSuite(text: string, path = 'suite.yaml', defaults: object = {}): Suite {
  const [document = {}, another] = parseYaml(text, { path, remedy: SHAPE, isAsTyped: true });
  if (another) throw invalid(`${path} holds more than one YAML document.`, 'Join them.');
  const given = parseFields(suiteSchema, Array.isArray(document) ? { items: document } : document, { path });
  const { description, grader, sample, variables } = given;
  const field = given.items ? 'items' : 'scenarios';
  if (given.items && given.scenarios) throw invalid(`${path} has both items and scenarios.`, 'Join them.');
  const items = (given[field] ?? []).flatMap((row, at) => {
    if (row === null) return [];
    const whole = typeof row === 'object' ? { ...defaults, ...row } : row;
    const item = parseFields(GRADERS[grader].item, whole, { path, at: [field, at] });
    return { ...item, id: item.id ?? ('command' in item ? String(item.command) : String(at + 1)) };
  });
  if (items.length === 0) throw invalid(`${path} has no items.`);
  const ids = new Set<string>();
  const repeated = items.find(({ id }) => ids.size === ids.add(id).size);
  if (repeated) throw invalid(`${path} has two items with the id ${repeated.id}.`, 'Give each an id of its own.');
  const name = given.name ?? basename(path).replace(/\.\w+$/, '');
  return { name, description, grader, sample, variables, items };
}

export async function readSuite(path: string): Promise<Suite> {
  const { size = 0 } = (await stat(path).catch(() => undefined)) ?? {};
  if (size > MOST_BYTES) throw invalid(`${path} is over the limit of 10 MB.`, 'Split it.');
  return parseSuite(await readText(path, 'Give the path of a YAML file.'), path);
}

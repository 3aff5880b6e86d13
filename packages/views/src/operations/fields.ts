import { durationField, ExaError, parseYaml } from '@exaops/core';
import { z } from 'zod';
import { VIEW_LIMITS } from '../spec/view.ts';
import { titleSchema, widgetSchema } from '../spec/widget.ts';

export const viewField = z
  .string()
  .min(1)
  .max(600)
  .refine((id) => !id.includes('\0'), 'expected an id or a title')
  .describe('Its id or title, or a built-in: cluster, namespace:NS, workload:NS:KIND:NAME, model:NAME.');
export const ownViewField = viewField.describe('Its id or title.');
export const widgetField = z.string().min(1).max(120).describe("The widget's id, or its number.");
export const titleField = titleSchema.describe("The view's title.");
export const sinceField = durationField.describe('How far back it looks, such as 6h or 7d.');
export const versionField = z.int().min(1).max(1_000_000_000);
export const seenField = versionField.optional().describe('Refuse if the view is no longer at this version.');
export const positionField = z.int().min(1).max(1000).optional().describe('Its place among its neighbours, from 1.');

/** A command line holds only text, and small models often send a nested value as text too. */
function decoded(value: unknown, context: z.RefinementCtx): unknown {
  if (typeof value !== 'string') return value;
  try {
    return parseYaml(value, { path: 'it', remedy: '', maxAliases: 0 })[0];
  } catch (error) {
    if (!ExaError.isInstance(error)) throw error;
    context.addIssue({ code: 'custom', message: error.message.replace(/\.$/, '') });
    return z.NEVER;
  }
}

const { shape } = widgetSchema;

export const draftFields = z.strictObject({
  kind: shape.kind.describe('What it draws.'),
  title: shape.title.describe("The widget's title."),
  query: shape.query.describe('PromQL, in place of an operation.'),
  operation: shape.operation.describe('A read, such as k8s_list. For an action, a write.'),
  input: z.preprocess(decoded, shape.input.unwrap()).optional().describe("The operation's input."),
  width: shape.width.optional().describe('Of 12 columns.'),
  parent: titleSchema.optional().describe('The section or tabs that holds it.'),
  unit: shape.unit.describe('Of its values.'),
  warning: shape.warning.describe('A threshold.'),
  critical: shape.critical.describe('A threshold.'),
  lowIsBad: shape.lowIsBad.describe('Thresholds are floors.'),
  rows: shape.rows.describe('Path to a list in the output.'),
  columns: shape.columns.describe('Paths in a row, with commas.'),
  label: shape.label.describe("Path to a row's name."),
  value: shape.value.describe('Path to the value.'),
});

export type DraftFields = z.output<typeof draftFields>;

const givenOf = (draft: unknown): unknown =>
  typeof draft === 'object' && draft !== null
    ? Object.fromEntries(Object.entries(draft).filter(([, value]) => value !== null && value !== ''))
    : draft;

/** An operation's error names only the field, so this one says which widget is at fault, and where. */
function draftsIn(value: unknown, context: z.RefinementCtx): unknown {
  const list = decoded(value, context);
  if (!Array.isArray(list)) return list;
  const drafts = list.map(givenOf);
  for (const [at, draft] of drafts.slice(0, VIEW_LIMITS.widgets).entries()) {
    const [issue] = draftFields.safeParse(draft).error?.issues ?? [];
    if (!issue) continue;
    const hint =
      issue.code === 'unrecognized_keys' ? `. Its fields are ${Object.keys(draftFields.shape).join(', ')}` : '';
    context.addIssue({
      code: 'custom',
      message: `${[`widget ${at + 1}`, ...issue.path].join(', ')}: ${issue.message}${hint}`,
    });
  }
  return drafts;
}

export const widgetsField = z
  .preprocess(draftsIn, z.array(draftFields).max(VIEW_LIMITS.widgets))
  .optional()
  .describe('Its widgets, in order: a list in JSON or YAML.');

/** What the CLI fills in for a deletion, from `--yes` or a prompt. */
export const consent = { field: 'confirm', value: 'delete' } as const;

import { z } from 'zod';

/** The kinds that draw what a source gives. */
export const DATA_KINDS = [
  'stat',
  'table',
  'time_series',
  'bar_list',
  'status_list',
  'timeline',
  'topology',
  'node_map',
  'logs',
  'yaml',
  'diff',
] as const;

/** The kinds that hold other widgets. Each child of `tabs` is one tab, named by its title. */
export const CONTAINER_KINDS = ['section', 'tabs'] as const;

export const WIDGET_KINDS = [...DATA_KINDS, ...CONTAINER_KINDS, 'action'] as const;

export type DataKind = (typeof DATA_KINDS)[number];
export type WidgetKind = (typeof WIDGET_KINDS)[number];

/** A `ratio` runs from 0 to 1, and a `percent` from 0 to 100. */
export const UNITS = [
  'number',
  'ratio',
  'percent',
  'bytes',
  'bytes/s',
  'cores',
  'seconds',
  'per second',
  'usd',
] as const;

export const unitSchema = z.enum(UNITS);
export type Unit = z.infer<typeof unitSchema>;

export const GRID_COLUMNS = 12;

export const titleSchema = z
  .string()
  .trim()
  .min(1)
  .max(120)
  .refine((title) => !/\p{Cc}/u.test(title), 'expected one line of plain text');
const widgetId = z.string().regex(/^[a-z][a-z\d-]{0,39}$/, 'expected lower-case letters, digits and hyphens');
const path = z.string().max(200);

/** A widget says where its data comes from, and has no field that could hold any. */
export const widgetSchema = z.strictObject({
  /** Stays the same through every edit. */
  id: widgetId,
  kind: z.enum(WIDGET_KINDS),
  title: titleSchema,
  width: z.int().min(1).max(GRID_COLUMNS),
  /** The id of the section or tabs that holds it. */
  parent: widgetId.optional(),
  /** PromQL. */
  query: z.string().trim().min(1).max(4000).optional(),
  /** A read, or for an `action` a write. */
  operation: z.string().max(80).optional(),
  input: z
    .record(z.string(), z.unknown())
    .refine(
      (input) => Object.values(input).every((value) => Object(value) !== value),
      'expected text, numbers and booleans as its values',
    )
    .optional(),
  /** The path to a list in the read's output. */
  rows: path.optional(),
  /** For a `scan` in a built-in view or a preset: only the findings on this object, such as `model/churn`. */
  about: z.string().max(700).optional(),
  /** Paths in a row, with commas between them. */
  columns: z.string().max(1000).optional(),
  label: path.optional(),
  value: path.optional(),
  unit: unitSchema.optional(),
  warning: z.number().optional(),
  critical: z.number().optional(),
  /** Whether values at or under a threshold are the bad ones. */
  lowIsBad: z.boolean().optional(),
});

export type Widget = z.infer<typeof widgetSchema>;

export const isContainer = ({ kind }: Pick<Widget, 'kind'>): boolean => kind === 'section' || kind === 'tabs';

/** The widgets directly in a container, or with none those of the view itself, in their order. */
export const childrenOf = (widgets: readonly Widget[], parent?: string): Widget[] =>
  widgets.filter((widget) => widget.parent === parent);

/** Every widget in reading order: each container, and then what it holds. */
export const inReadingOrder = (widgets: readonly Widget[], parent?: string): Widget[] =>
  childrenOf(widgets, parent).flatMap((widget) => [widget, ...inReadingOrder(widgets, widget.id)]);

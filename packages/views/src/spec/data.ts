import { z } from 'zod';
import { unitSchema } from './widget.ts';

/** Where it is absent, nothing was judged. */
export const healthSchema = z.enum(['ok', 'info', 'warning', 'critical', 'unknown']);
export type Health = z.infer<typeof healthSchema>;

const resource = z.object({ kind: z.string(), namespace: z.string().optional(), name: z.string() });

/** What a row is about, for a link, and how it fares. */
const about = { health: healthSchema.optional(), resource: resource.optional() };

/** Null is unknown, never zero. */
const cell = z.union([z.string(), z.number(), z.null()]);
export type Cell = z.infer<typeof cell>;

/** Milliseconds since 1970, and a value. Null is a break in the line. */
const points = z.array(z.tuple([z.number(), z.number().nullable()]));

const side = z.looseObject({
  reached: z.array(
    z.looseObject({
      resource,
      distance: z.number(),
      relation: z.string(),
      via: resource,
      status: z.string().optional(),
      isMissing: z.boolean().optional(),
    }),
  ),
  total: z.number(),
});

const room = z.object({ allocatable: z.number(), requested: z.number().optional(), used: z.number().optional() });

/** What is drawn, for each kind of widget but the containers. */
export const widgetDataSchema = z.discriminatedUnion('kind', [
  z.object({
    kind: z.literal('stat'),
    value: cell,
    unit: unitSchema,
    health: healthSchema.optional(),
    detail: z.string().optional(),
    /** For a sparkline. */
    points: points.optional(),
  }),
  z.object({
    kind: z.literal('table'),
    /** The cells of a `time` column are ISO times. A column with no unit holds text. */
    columns: z.array(z.object({ title: z.string(), unit: z.union([unitSchema, z.literal('time')]).optional() })),
    rows: z.array(z.object({ cells: z.array(cell), ...about })),
  }),
  z.object({
    kind: z.literal('time_series'),
    unit: unitSchema,
    /** The axis, in milliseconds since 1970. */
    from: z.number(),
    to: z.number(),
    series: z.array(z.object({ name: z.string(), points })),
  }),
  z.object({
    kind: z.literal('bar_list'),
    unit: unitSchema,
    /** The value of a full bar. */
    max: z.number(),
    bars: z.array(z.object({ label: z.string(), value: z.number().nullable(), ...about })),
  }),
  z.object({
    kind: z.literal('status_list'),
    items: z.array(
      z.object({ label: z.string(), status: z.string().optional(), detail: z.string().optional(), ...about }),
    ),
  }),
  z.object({
    kind: z.literal('timeline'),
    /** Newest first. `at` is an ISO time. */
    entries: z.array(
      z.object({
        at: z.string(),
        type: z.string().optional(),
        text: z.string(),
        times: z.number().optional(),
        ...about,
      }),
    ),
  }),
  /** As `k8s_graph` gives it, so that one component can draw both. */
  z.looseObject({ kind: z.literal('topology'), resource, needs: side, blastRadius: side }),
  z.object({
    kind: z.literal('node_map'),
    /** In cores, bytes and pods. */
    nodes: z.array(
      z.object({ name: z.string(), state: z.string(), health: healthSchema, cpu: room, memory: room, pods: room }),
    ),
  }),
  z.object({ kind: z.literal('logs'), source: z.string().optional(), lines: z.array(z.string()) }),
  z.object({ kind: z.literal('yaml'), text: z.string() }),
  z.object({
    kind: z.literal('diff'),
    changes: z.array(
      z.object({
        title: z.string(),
        at: z.string().optional(),
        /** As in an action's preview. */
        diff: z.array(z.object({ path: z.string(), before: z.unknown().optional(), after: z.unknown().optional() })),
      }),
    ),
  }),
  /** The reading's `command` is what a press would propose. */
  z.object({ kind: z.literal('action'), description: z.string() }),
]);

export type WidgetData = z.infer<typeof widgetDataSchema>;
export type DataOf<Kind extends WidgetData['kind']> = Extract<WidgetData, { kind: Kind }>;

export const gapSchema = z.object({ reason: z.string(), remedy: z.string().optional() });
export type Gap = z.infer<typeof gapSchema>;

const common = {
  widget: z.string(),
  at: z.string(),
  /** The `exa` command that reads the same. */
  command: z.string().optional(),
};

/** One widget's data at one time, as one viewer may see it. */
export const readingSchema = z.discriminatedUnion('state', [
  z.object({
    ...common,
    /** `partial` if there are gaps, in which case an empty list does not mean that all is well. */
    state: z.enum(['complete', 'partial']),
    data: widgetDataSchema,
    gaps: z.array(gapSchema),
    /** Present if rows were left out. `total` is absent if the source did not count them. */
    truncated: z.object({ shown: z.number(), total: z.number().optional() }).optional(),
    /** Present if there is nothing to draw: what to say instead. */
    empty: z.string().optional(),
  }),
  z.object({
    ...common,
    state: z.literal('failed'),
    error: z.object({ code: z.string(), message: z.string(), remedy: z.string() }),
  }),
]);

export type Reading = z.infer<typeof readingSchema>;

import { z } from 'zod';
import { inReadingOrder, isContainer, titleSchema, type Widget, widgetSchema } from './widget.ts';

export const VIEW_LIMITS = { widgets: 40, depth: 2, characters: 32_000, views: 50, versions: 30 } as const;

function layoutProblemOf(widgets: readonly Widget[]): string | undefined {
  const byId = new Map(widgets.map((widget) => [widget.id, widget]));
  if (byId.size < widgets.length) return 'two widgets share an id';
  const orphan = widgets.find(({ parent }) => parent && !isContainer(byId.get(parent) ?? { kind: 'stat' }));
  if (orphan) return `the parent of ${orphan.id}, ${orphan.parent}, is no section or tabs of this view`;
  if (inReadingOrder(widgets).length < widgets.length) return 'a section or tabs cannot hold itself';
  const depthOf = ({ parent }: Widget): number => (parent ? 1 + depthOf(byId.get(parent) as Widget) : 0);
  const deep = widgets.find((widget) => depthOf(widget) > VIEW_LIMITS.depth);
  return deep && `${deep.id} is inside more than ${VIEW_LIMITS.depth} sections or tabs`;
}

/** What a version stores. The widgets are one flat list in reading order, and `parent` gives the nesting. */
export const viewSpecSchema = z.object({
  title: titleSchema,
  /** How far back it looks, such as `6h`, unless the viewer chooses. */
  since: z.string(),
  widgets: z
    .array(widgetSchema)
    .max(VIEW_LIMITS.widgets, `a view holds at most ${VIEW_LIMITS.widgets} widgets`)
    .superRefine((widgets, context) => {
      const message = layoutProblemOf(widgets);
      if (message) context.addIssue({ code: 'custom', message });
    }),
});

export type ViewSpec = z.infer<typeof viewSpecSchema>;

export const viewRefSchema = z.object({
  /** Safe in a URL as it is. For someone who came by a link, it is the link's id. */
  id: z.string(),
  title: z.string(),
  version: z.int(),
});

export type ViewRef = z.infer<typeof viewRefSchema>;

export const viewSummarySchema = viewRefSchema.extend({
  /** Only a caller's `own` can be edited. Any can be cloned. */
  access: z.enum(['own', 'shared', 'built-in']),
  owner: z.string().optional(),
  savedAt: z.string().optional(),
  /** For its owner, while it is shared: the id under which the others of the tenant can open it. */
  link: z.string().optional(),
  /** With `link`: the version that it serves, which is an earlier one after a model's edit. */
  linkVersion: z.int().optional(),
});

export type ViewSummary = z.infer<typeof viewSummarySchema>;

export const viewSchema = viewSummarySchema.extend({
  since: z.string(),
  widgets: z.array(widgetSchema),
  /** The newest version, which is higher than `version` when an earlier one was asked for. */
  latest: z.int(),
  canUndo: z.boolean(),
  /** The titles of what a built-in view would also show, and why it does not. */
  omitted: z.array(z.object({ titles: z.array(z.string()), reason: z.string() })),
});

export type View = z.infer<typeof viewSchema>;

export const viewVersionSchema = z.object({
  version: z.int(),
  savedAt: z.string(),
  /** Such as "Added Restarts". */
  change: z.string(),
  byModel: z.boolean(),
});

export type ViewVersion = z.infer<typeof viewVersionSchema>;

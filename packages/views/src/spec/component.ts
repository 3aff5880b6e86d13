import { z } from 'zod';
import { WIDGET_KINDS, widgetSchema } from './widget.ts';

/** A widget as someone writes it. Saving gives it an id, and a width if it has none. */
export const draftSchema = widgetSchema.omit({ id: true }).partial({ width: true });
export type Draft = z.infer<typeof draftSchema>;

export const catalogueSchema = z.object({
  kinds: z.array(z.object({ kind: z.enum(WIDGET_KINDS), description: z.string(), example: draftSchema })),
  /** The reads that need no field paths, with the kinds that each can fill. */
  sources: z.array(z.object({ operation: z.string(), kinds: z.array(z.enum(WIDGET_KINDS)) })),
  /** From skills' `components.yaml`. One with a `problem` cannot be used. */
  presets: z.array(
    z.object({
      name: z.string(),
      skill: z.string(),
      description: z.string(),
      widget: draftSchema,
      problem: z.string().optional(),
    }),
  ),
});

export type Catalogue = z.infer<typeof catalogueSchema>;
export type Preset = Omit<Catalogue['presets'][number], 'problem'>;

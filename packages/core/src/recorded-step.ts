import { z } from 'zod';

/** A tool's result in an earlier turn, which a replay gives in place of a live one. */
export const recordedStepSchema = z.strictObject({
  operation: z.string().min(1).max(200),
  command: z.string().max(20_000).optional(),
  result: z.string().max(50_000),
  isError: z.boolean().optional(),
  /** Whether plain code ran it, before the model's first call. */
  opens: z.boolean().optional(),
});

export type RecordedStep = z.infer<typeof recordedStepSchema>;

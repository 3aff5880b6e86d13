import { durationField } from '@exaops/tools-metrics';
import { z } from 'zod';

export const driftSettings = z.object({
  EXA_DRIFT_STALE_AFTER: durationField
    .default('24h')
    .describe('With no newer sample than this, the drift of a model is unknown'),
  EXA_DRIFT_KEEP: z.coerce
    .number()
    .int()
    .min(100)
    .max(1_000_000)
    .default(100_000)
    .describe('How many ingested samples are kept for each model, and the most that one file may hold'),
});

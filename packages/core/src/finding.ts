import { z } from 'zod';
import { isFault } from './sift-findings.ts';

/** Worst first. `info` is advice, and no fault. */
export const SEVERITIES = ['critical', 'warning', 'info'] as const;
export type Severity = (typeof SEVERITIES)[number];

export const resourceRefSchema = z.object({ kind: z.string(), namespace: z.string().optional(), name: z.string() });
export type ResourceRef = z.infer<typeof resourceRefSchema>;

const evidenceSchema = z.object({
  source: z.enum(['status', 'spec', 'event', 'change', 'metric']),
  /** The object on which it was seen. */
  resource: resourceRefSchema,
  observation: z.string(),
});
export type Evidence = z.infer<typeof evidenceSchema>;

export const findingSchema = z.object({
  /** Stays the same while pods are replaced and numbers move. */
  id: z.string(),
  scanner: z.string(),
  category: z.string(),
  severity: z.enum(SEVERITIES),
  /** The id of the target on which it was found. */
  target: z.string(),
  resource: resourceRefSchema,
  title: z.string(),
  cause: z.string(),
  /** When it began, if that is known. */
  since: z.string().optional(),
  evidence: z.array(evidenceSchema),
  /** The other objects that show symptoms of it. */
  affects: z.array(resourceRefSchema),
  /** The names of the firing alerts that it explains. */
  alerts: z.array(z.string()).optional(),
  /** While watching: since when it could not be checked. It is then as it was last seen. */
  staleSince: z.string().optional(),
  /** From 0 to 1: how much independent evidence there is for the cause. */
  confidence: z.number(),
  /** A write that would mend it, where a safe one exists. */
  fix: z
    .object({
      summary: z.string(),
      operation: z.string(),
      input: z.record(z.string(), z.unknown()),
      command: z.string(),
    })
    .optional(),
  /** What a person can do about it by hand. */
  advice: z.string().optional(),
  /** The command that tells more, for what is no object of a cluster. */
  more: z.string().optional(),
});
export type Finding = z.infer<typeof findingSchema>;

/** Each independent kind of evidence removes most of the doubt that is left. */
export function confidenceOf(evidence: ReadonlyArray<Pick<Evidence, 'source'>>, doubt = 0.3): number {
  return Math.round(100 * (1 - doubt ** new Set(evidence.map(({ source }) => source)).size)) / 100;
}

/** The findings that a report shows in full: the faults, or all of the categories that were asked for. */
export function reportedIn({ findings, category }: { findings: Finding[]; category?: string | undefined }): Finding[] {
  return category ? findings : findings.filter(isFault);
}

/** Something that a scanner could not see. Unknown is not healthy. */
export const degradedSchema = z.object({
  scanner: z.string(),
  reason: z.string(),
  remedy: z.string(),
  /** The one word of the reason that names what is missing, by which a report can join entries. */
  missing: z.string().optional(),
  /** True if its source failed to answer, so that what the scanner missed may differ from one run to the next. */
  isOutage: z.boolean().optional(),
  /** The only model that it concerns. */
  model: z.string().optional(),
});
export type Degraded = z.infer<typeof degradedSchema>;

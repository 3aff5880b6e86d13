import { actionSchema, actionStepSchema, findingSchema } from '@exaops/core';
import { z } from 'zod';
import { planSchema } from '../definition/plan.ts';

const momentSchema = z.object({
  at: z.string(),
  text: z.string(),
  /** False for a neighbour's change at about that time. */
  isLinked: z.boolean().optional(),
});
export type Moment = z.infer<typeof momentSchema>;

export const factSchema = z.object({
  field: z.string(),
  text: z.string(),
  /** For branches, conditions and references. Default: the text. */
  value: z.union([z.string(), z.number(), z.boolean()]).optional(),
  source: z.enum(['scanner', 'read', 'model']),
  /** The commands that show it. */
  commands: z.array(z.string()),
  confidence: z.number().optional(),
  /** Those of its lines that have a time, for a timeline. */
  moments: z.array(momentSchema).optional(),
});
export type Fact = z.infer<typeof factSchema>;

const outcomeSchema = z.object({
  result: z.enum(['complete', 'short', 'failed', 'stuck', 'denied', 'awaiting', 'cancelled']),
  tookMs: z.number(),
  chosen: z.array(z.string()).optional(),
});

const phaseSchema = z.object({
  id: z.string(),
  status: z.enum([
    'pending',
    'running',
    'awaiting_approval',
    'complete',
    'partial',
    'failed',
    'needs_escalation',
    'denied',
    'skipped',
    'cancelled',
  ]),
  outcomes: z.array(outcomeSchema),
  facts: z.array(factSchema),
  /** What it was to produce, and has not. */
  missing: z.array(z.string()),
  /** Why it fell short or was skipped, or why a change was not needed. */
  detail: z.string().optional(),
  /** How often an attempt could not be made at all. */
  throws: z.int().optional(),
  /** Stored before it is proposed, so that after a crash the same key goes with the same change. */
  change: z
    .object({
      attempt: z.int(),
      operation: z.string(),
      input: z.record(z.string(), z.unknown()),
      source: z.enum(['plan', 'scanner', 'model']),
    })
    .optional(),
  action: actionSchema.optional(),
});
export type PhaseRecord = z.infer<typeof phaseSchema>;

export const RUN_STATUSES = [
  'running',
  'awaiting_approval',
  'complete',
  'needs_escalation',
  'failed',
  'denied',
  'cancelled',
] as const;
export const LIVE = ['running', 'awaiting_approval'] as const;

/** All that is known of a run. Its text is redacted, and times are ISO 8601. */
export const runSchema = z.object({
  id: z.string(),
  tenant: z.string(),
  target: z.object({ id: z.string(), label: z.string() }),
  /** As it was at the start. A later edit does not reach a run. */
  plan: planSchema,
  version: z.int(),
  runner: z.enum(['embedded', 'temporal']),
  status: z.enum(RUN_STATUSES),
  startedBy: z.string(),
  /** Whether the monitor started it. Its proposals then have that origin, and so stop at the monitor's pause. */
  isUnasked: z.boolean().optional(),
  startedAt: z.string(),
  endedAt: z.string().optional(),
  /** What it was asked to deal with. */
  question: z.string(),
  namespace: z.string().optional(),
  finding: findingSchema.optional(),
  /** What the finding's scanner could not see even then, and the other faults that its resource had. */
  start: z.object({ gaps: z.array(z.string()), faults: z.array(z.string()), isPushed: z.boolean().optional() }),
  incident: z.string().optional(),
  inputs: z.record(z.string(), z.string()),
  usesModel: z.boolean(),
  /** Whether no plan was there for such a finding. */
  isNovel: z.boolean(),
  phases: z.array(phaseSchema),
  timeline: z.array(
    z.object({ at: z.string(), phase: z.string().optional(), text: z.string(), step: actionStepSchema.optional() }),
  ),
  /** The skill that was drafted from it. */
  draft: z.string().optional(),
});
export type Run = z.output<typeof runSchema>;

export const isLive = ({ status }: Run): boolean => LIVE.some((each) => each === status);

export const pendingActionOf = ({ phases }: Run): PhaseRecord['action'] =>
  phases.find(({ status }) => status === 'awaiting_approval')?.action;

/** The latest phase's word on a field. */
export const factOf = ({ phases }: Run, field: string): Fact | undefined =>
  phases.flatMap(({ facts }) => facts).findLast((fact) => fact.field === field);

export const comparable = ({ value, text }: Fact): string | number | boolean => value ?? text;

export const credit = ({ source }: Fact): string => (source === 'model' ? ' (by a model)' : '');

/** The reasons for which a run takes its own proposal back. The gate knows that only as a denial. */
export const CLEARED = 'The fault has cleared, so nothing was changed.';
export const CANCELLED = 'Its run was cancelled.';

export const statusWordOf = ({ status, detail = '' }: NonNullable<PhaseRecord['action']>): string =>
  status === 'denied' && [CLEARED, CANCELLED].includes(detail) ? 'withdrawn' : status.replaceAll('_', ' ');

import {
  actionSchema,
  actionStepSchema,
  degradedSchema,
  findingSchema,
  resourceRefSchema,
  SEVERITIES,
} from '@exaops/core';
import { z } from 'zod';
import type { Limits } from './options.ts';

// All that the monitor stores and shows. Times are ISO 8601, and text is redacted.

/** A person ends only what no scanner of Exa's ever could: a pushed finding, or one whose scanner is gone. */
const resolverSchema = z.enum(['fix', 'itself', 'person']);

export const trackedSchema = z.object({
  /** As it was last seen, and once it is resolved as it was `explained`. */
  finding: findingSchema,
  /** While it is open: as it was before a fix began, or before evidence of its cause was lost. */
  explained: z.object({ finding: findingSchema, fixingUntil: z.string().optional() }).optional(),
  status: z.enum(['open', 'resolved']),
  /** Counts from 1, and goes up at each recurrence. */
  occurrence: z.int(),
  openedAt: z.string(),
  resolvedAt: z.string().optional(),
  resolvedBy: resolverSchema.optional(),
  /** The action that resolved it, or the verified one that it has come back after. */
  actionId: z.string().optional(),
  /** Why it is still open, although its scanner does not report it now. */
  unseen: z.string().optional(),
  /** How often it has cleared by itself, as of `at`. The count decays. */
  flaps: z.object({ count: z.number(), at: z.string() }).optional(),
  /** What its scanner could not see even while it saw this. */
  gaps: z.array(z.string()),
  /** Whether another system sent it, which alone can then resolve it. */
  isPushed: z.boolean().optional(),
  /** Absent for what is only worth knowing. */
  incident: z.string().optional(),
});
export type Tracked = z.infer<typeof trackedSchema>;

export const backgroundSchema = z.object({
  /** The likeliest to matter first. */
  changes: z.array(
    z.object({
      at: z.string(),
      text: z.string(),
      resource: resourceRefSchema.optional(),
      /** False for a neighbour's change at about that time. */
      isLinked: z.boolean().optional(),
    }),
  ),
  /** How far its subject is from its own normal. */
  normal: z.array(z.string()),
  /** What made it worse, each with what would take that away. Absent if that was not looked at. */
  factors: z.array(z.object({ resource: resourceRefSchema, text: z.string(), prevention: z.string() })).optional(),
  /** The lead for which the factors were last sought. */
  factorsFor: findingSchema.pick({ id: true, severity: true, confidence: true }).optional(),
  /** What could not be found out, and why. */
  unknown: z.array(z.string()),
});
export type Background = z.infer<typeof backgroundSchema>;

export const reportSchema = z.object({
  summary: z.string(),
  cause: z.string(),
  recommendation: z.string(),
  alternatives: z.array(z.string()),
  evidence: z.array(
    z.object({
      observation: z.string(),
      stance: z.enum(['supports', 'contradicts']),
      command: z.string(),
      quote: z.string(),
    }),
  ),
  /** How many items of evidence were dropped as not real. */
  uncited: z.int().optional(),
  confidence: z.number(),
});
export type Report = z.infer<typeof reportSchema>;

export const investigationSchema = z.object({
  id: z.string(),
  incident: z.string(),
  status: z.enum(['running', 'done', 'failed', 'skipped']),
  startedAt: z.string(),
  /** An estimate. While it runs, and if its process died, the most that it could spend. */
  dollars: z.number(),
  report: reportSchema.optional(),
  problem: z.string().optional(),
});
export type Investigation = z.infer<typeof investigationSchema>;

export const incidentSchema = z.object({
  id: z.string(),
  status: z.enum(['open', 'resolved']),
  /** The worst of its findings. They all share its namespace. */
  lead: findingSchema,
  openFindings: z.int(),
  openedAt: z.string(),
  resolvedAt: z.string().optional(),
  resolvedBy: resolverSchema.optional(),
  /** The verified action that ended it. */
  fixedBy: z.string().optional(),
  recurrences: z.int(),
  /** Why a person is needed. */
  escalation: z.string().optional(),
  /** The finding and the kind of trouble that it is about, each of which is told once. */
  escalatedFor: z.string().optional(),
  claimedBy: z.string().optional(),
  acknowledgedBy: z.string().optional(),
  snoozedUntil: z.string().optional(),
  /** Who took it out of the inbox. Its findings stay open until their scanners resolve them. */
  closedBy: z.string().optional(),
  quiet: z.enum(['muted', 'noise']).optional(),
  background: backgroundSchema.optional(),
  investigation: z.union([z.literal('wanted'), investigationSchema]).optional(),
  /** Present if the monitor was to start its plan. It is over once the run has ended, or none could be started. */
  plan: z.object({ run: z.string().optional(), isOver: z.boolean() }).optional(),
  /** What the notifications have said of it. */
  told: z.object({ status: z.enum(['open', 'resolved']), severity: z.enum(SEVERITIES), at: z.string() }).optional(),
  /** When time alone changes something. */
  dueAt: z.string().optional(),
});
export type Incident = z.infer<typeof incidentSchema>;

const placeSchema = resourceRefSchema.omit({ name: true });
export type Place = z.infer<typeof placeSchema>;

export const entrySchema = z.object({
  incident: z.string(),
  at: z.string(),
  text: z.string(),
  step: actionStepSchema.optional(),
  /** What its reader must be allowed to read. */
  about: z.array(placeSchema).optional(),
});
export type Entry = z.infer<typeof entrySchema>;

export const fixSchema = z.object({
  /** Also the idempotency key of its proposal. */
  id: z.string(),
  incident: z.string(),
  /** As it was when the fix was chosen. */
  finding: findingSchema,
  occurrence: z.int(),
  startedAt: z.string(),
  /** `adopted` is a person's own change, which the monitor only follows. */
  mode: z.enum(['unattended', 'asked', 'adopted']),
  /** The run of a plan that proposed it, and that sees it through. */
  run: z.string().optional(),
  /** The monitor's when `mode` was chosen. */
  trustLevel: z.int().optional(),
  /** Why neither it nor a later fix of this occurrence may run unattended. */
  needsPerson: z.string().optional(),
  /** False once nothing more can come of it. */
  isLive: z.boolean(),
  action: actionSchema.optional(),
  /** When the action reached its present status. */
  movedAt: z.string().optional(),
  undo: actionSchema.optional(),
  /** The first undo, if that failed and `undo` is the second. */
  failedUndo: z.string().optional(),
  /** Why it could not be proposed. */
  problem: z.string().optional(),
});
export type Fix = z.infer<typeof fixSchema>;

export const muteSchema = z.object({
  id: z.string(),
  scanner: z.string().optional(),
  namespace: z.string().optional(),
  /** As KIND/NAME. */
  resource: z.string().optional(),
  by: z.string(),
  reason: z.string().optional(),
  until: z.string().optional(),
});
export type Mute = z.infer<typeof muteSchema>;

export const noticeSchema = z.object({
  /** The same at every attempt to deliver it, and for every destination. */
  id: z.string(),
  type: z.enum(['opened', 'worsened', 'recurred', 'fixed', 'escalated', 'resolved']),
  at: z.string(),
  cluster: z.string(),
  incident: z.string(),
  finding: findingSchema,
  /** One line. */
  headline: z.string(),
  text: z.string(),
  commands: z.array(z.string()),
});
export type Notice = z.infer<typeof noticeSchema>;

export interface Delivery {
  id: string;
  destination: string;
  notice: Notice;
  status: 'waiting' | 'sent' | 'refused';
  failures: number;
  /** Those of the failures in which this very notice was refused. */
  refusals?: number;
  dueAt: string;
  problem?: string | undefined;
}

export const roundSchema = z.object({
  at: z.string(),
  scanners: z.array(z.string()),
  degraded: z.array(degradedSchema),
  intervalSeconds: z.number(),
});
export type Round = z.infer<typeof roundSchema>;

/** What the leader keeps for other processes, and for the next leader. */
export interface State {
  /** Only the leader with this token may write as the leader. */
  leader: string;
  /** Its machine, which in a cluster is its pod. */
  host?: string;
  /** Absent once it has stopped in good order. */
  heardAt?: string | undefined;
  /** The leader's ceiling. */
  trustLevel: number;
  investigates: boolean;
  startsPlans?: boolean;
  limits: Limits;
  round?: Round | undefined;
  /** The scanners that have had a look at their source, and those that have at some time seen all that they need. */
  looked: string[];
  sighted: string[];
  blindSince: Record<string, string>;
}

export const eventSchema = z.discriminatedUnion('type', [
  z.object({
    type: z.literal('finding'),
    change: z.enum(['opened', 'updated', 'resolved', 'recurred']),
    tracked: trackedSchema,
  }),
  z.object({
    type: z.literal('incident'),
    change: z.enum(['opened', 'updated', 'claimed', 'resolved']),
    incident: incidentSchema,
  }),
  z.object({ type: z.literal('fix'), fix: fixSchema }),
  z.object({ type: z.literal('investigation'), finding: findingSchema, investigation: investigationSchema }),
  z.object({ type: z.literal('entry'), resource: findingSchema.shape.resource, entry: entrySchema }),
  z.object({ type: z.literal('notice'), notice: noticeSchema }),
  z.object({ type: z.literal('round'), round: roundSchema }),
]);
export type MonitorEvent = z.infer<typeof eventSchema>;

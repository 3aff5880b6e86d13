import { ACTION_STATUSES, type Action } from '@exaops/safety';
import { z } from 'zod';
import type { Awaiting } from '../operation.ts';
import type { Style } from '../style.ts';
import { presentAction } from './present-action.ts';

export const previewSchema = z.object({
  summary: z.string(),
  diff: z.array(z.object({ path: z.string(), before: z.unknown().optional(), after: z.unknown().optional() })),
  impact: z.array(z.string()),
  warnings: z.array(z.string()),
  undoable: z.boolean(),
  risk: z.object({ score: z.int(), level: z.string(), factors: z.array(z.string()) }).optional(),
});

export const actionSchema: z.ZodType<Action, Action> = z.object({
  id: z.string(),
  approvalId: z.string().optional(),
  name: z.string(),
  tier: z.enum(['A', 'B', 'C']),
  status: z.enum(ACTION_STATUSES),
  detail: z.string().optional(),
  rule: z.string().optional(),
  tenant: z.string(),
  target: z.object({ id: z.string(), label: z.string() }),
  conversation: z.string().optional(),
  input: z.unknown(),
  preview: previewSchema,
  proposedBy: z.string(),
  origin: z.string().optional(),
  via: z.string().optional(),
  proposedAt: z.string(),
  expiresAt: z.string(),
  approvers: z.array(z.string()).optional(),
  decidedBy: z.string().optional(),
  unattended: z.boolean().optional(),
  decidedAt: z.string().optional(),
  actedAt: z.string().optional(),
  result: z.unknown().optional(),
  undoOf: z.string().optional(),
  auditWarning: z.string().optional(),
});

interface ActionOutput {
  action: Action;
}

/** The output of an operation that is about one action. */
export const actionOutcome = {
  output: z.object({ action: actionSchema }),
  present: ({ action }: ActionOutput, style: Style): string => presentAction(action, style),
};

/** Whether an action has ended, or may have, in anything but success. */
export const hasFailed = ({ status }: Action): boolean => !['pending', 'verifying', 'verified'].includes(status);

/** Whether its write may have landed. One that the target itself refused has an `actedAt` too. */
export const wasMade = (action: Action | undefined): boolean =>
  Boolean(action?.actedAt) && action?.status !== 'stale' && action?.status !== 'failed';

/** The same, for one that is meant to end in a verified change. */
export const decisionOutcome = {
  ...actionOutcome,
  failed: ({ action }: ActionOutput): boolean => hasFailed(action),
  awaiting: ({ action }: ActionOutput): Awaiting => ({ actions: action.status === 'pending' ? [action] : [] }),
};

/** The step of an action that a line of a timeline tells of. */
export const actionStepSchema = z.object({
  action: z.string(),
  event: z.enum(['proposed', 'approved', ...ACTION_STATUSES]),
});
export type ActionStep = z.infer<typeof actionStepSchema>;

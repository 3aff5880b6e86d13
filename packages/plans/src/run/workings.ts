import type { ActionStep, Call, Executor } from '@exaops/core';
import type { Orchestrator, PlansOptions } from '../options.ts';
import type { PlansDb } from '../tables.ts';
import type { PhaseRecord, Run } from './record.ts';

/** What the parts of a runner share. */
export interface Workings {
  db: PlansDb;
  options: PlansOptions;
  executor: Executor;
  temporal: (() => Promise<Orchestrator>) | undefined;
  now(): number;
}

export const timeOf = ({ now }: Workings): string => new Date(now()).toISOString();

/** A run acts in the name of whoever started it, in whichever process. Only a yes lends it credentials to write. */
export function callOf(
  { executor }: Workings,
  { startedBy: principal, tenant, target }: Run,
  signal: AbortSignal,
): Call {
  return {
    principal,
    tenant,
    target,
    origin: 'plan',
    signal,
    report() {},
    command: executor.command,
    redact: executor.redactor.text,
  };
}

export function note(
  workings: Workings,
  run: Run,
  phase: string | undefined,
  text: string,
  { at = timeOf(workings), step }: { at?: string | undefined; step?: ActionStep | undefined } = {},
): void {
  run.timeline.push({ at, phase, text: workings.executor.redactor.text(text), step });
}

/** For a line that tells how a phase's change has ended. */
export const lastStepOf = ({ action }: PhaseRecord): ActionStep | undefined =>
  action && { action: action.id, event: action.status };

export const recordOf = ({ phases }: Run, phase: string): PhaseRecord =>
  phases.find(({ id }) => id === phase) as PhaseRecord;

import type {
  ActionStep,
  Call,
  Executor,
  Finding,
  PhaseAnswer,
  PhaseQuestion,
  PlanRequest,
  ResourceRef,
  Sight,
} from '@exaops/core';
import type { Kysely } from 'kysely';
import type { Fact, Moment, Run } from './run/record.ts';
import type { Steps } from './sequencing/drive.ts';
import type { Graph } from './sequencing/graph.ts';

export type { PhaseAnswer, PhaseQuestion, PlanRequest };

interface Background {
  /** What changed before it opened. */
  changes: Moment[];
  /** How far its subject then was from its own normal. */
  normal?: string[] | undefined;
  /** What made it worse. Absent if that was not looked at. */
  factors?: Array<{ resource: ResourceRef; text: string; prevention: string }> | undefined;
  /** What could not be found out, and why. */
  unknown?: string[] | undefined;
}

export interface IncidentRecord {
  id: string;
  lead: Finding;
  status?: 'open' | 'resolved';
  openedAt?: string | undefined;
  resolvedAt?: string | undefined;
  resolvedBy?: 'fix' | 'itself' | 'person' | undefined;
  /** The verified action that ended it. */
  fixedBy?: string | undefined;
  recurrences?: number | undefined;
  background?: Background | undefined;
  timeline: Array<{ at: string; text: string; step?: ActionStep | undefined }>;
  /** The ids of the changes for it that were answered, whoever proposed them. */
  actions?: string[];
  /** The ids of its open findings that another system sent, and that no scan shows. */
  pushed?: string[];
}

/** What plans need from their surroundings. Those that ask a model reject with `not_configured` if there is none. */
export interface Ports {
  look(namespace: string | undefined, call: Call): Promise<Sight>;
  skills(call: Call): Promise<string[]>;
  /** The ids and categories of the scanners. With them, a plan for any other cannot be saved. */
  incidentTypes?: readonly string[];
  /** Whether a finding is about what was typed. Default: its resource's name, or KIND/NAME. */
  isNamed?(finding: Finding, typed: string): boolean;
  /** More fields that plain code can answer. Nothing means that it cannot for this finding. */
  facts?: Record<string, (finding: Finding, call: Call) => Promise<Omit<Fact, 'field' | 'source'> | undefined>>;
  answer?(question: PhaseQuestion, call: Call): Promise<PhaseAnswer>;
  /** Gives the YAML of a plan. */
  write?(request: PlanRequest, call: Call): Promise<string>;
  /** Drafts a skill from a run, and gives its name. Asked twice, it drafts one. */
  draft?(run: Run, call: Call): Promise<string>;
  /** By its id, or that of one of its findings. */
  incident?(id: string, call: Call): Promise<IncidentRecord | undefined>;
  /** Tells people that a run has not mended its incident. It may be told twice, with the same `key`. */
  escalate?(escalation: { incident: string; key: string; text: string }, call: Call): Promise<void>;
  /** Keeps others from fixing an incident that a run deals with. */
  claim?(incident: string, call: Call): Promise<void>;
}

export interface WorkerOptions {
  /** The id of the one target whose runs it takes. */
  target: string;
  /** The steps, for work that ends when `signal` aborts. */
  stepsFor(signal: AbortSignal): Steps;
  signal: AbortSignal;
  /** Hears why a step failed. It is tried again. */
  onFailure(run: string, error: unknown): void;
}

/** A service that drives runs in place of the embedded runner. Each call rejects if it cannot be reached. */
export interface Orchestrator {
  /** Safe to repeat, and does nothing for a run that it has ever had. */
  start(run: { id: string; target: string; graph: Graph }): Promise<void>;
  /** Tells a run that an action has been answered, or that the run was cancelled. */
  signal(run: string, action: string): Promise<void>;
  hasWorker(target: string): Promise<boolean>;
  /** Takes runs until the signal. */
  work(options: WorkerOptions): Promise<void>;
  close(): Promise<void>;
}

export interface PlansOptions {
  ports: Ports;
  executor(): Executor;
  /** With `plansMigrations`, and the store's for leases. */
  openDatabase(): Promise<Kysely<unknown>>;
  /** Who may change plans, and cancel others' runs. */
  admins?: readonly string[] | undefined;
  /** With it, new runs go to Temporal. */
  temporal?: (() => Promise<Orchestrator>) | undefined;
  /** How long a run's proposal can be approved. Default: a day. */
  approvalMs?: number | undefined;
  /** How long a run whose process died waits for another. Default: 9 seconds. */
  leaseMs?: number | undefined;
  /** Hears of trouble that belongs to no call. Default: a process warning. */
  onNotice?: ((message: string) => void) | undefined;
  now?: (() => number) | undefined;
}

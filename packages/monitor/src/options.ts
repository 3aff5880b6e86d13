import type { Call, Executor, Finding, Sight } from '@exaops/core';
import type { Action } from '@exaops/safety';
import type { Kysely } from 'kysely';
import type { Background, Notice, Report } from './records.ts';

export type { Sight };

export interface Forecast {
  risk?: { score: number; level: string; factors: string[] } | undefined;
  duration?: { seconds: number; basis: string } | undefined;
}

export interface Inquiry {
  findings: Finding[];
  background: string[];
  maxDollars: number;
  /** Is told the running total after each paid call. */
  onSpend(dollars: number): Promise<void>;
}

export interface Destination {
  /** What is waiting for it is kept under this name, so its address may be corrected. */
  name: string;
  /** Rejects unless the notice was accepted. */
  send(notice: Notice, signal: AbortSignal): Promise<void>;
}

export interface PlanRun {
  id: string;
  plan: string;
  finding: Finding | undefined;
  isLive: boolean;
  /** What it has proposed, in the monitor's name and with its origin. */
  actions: Action[];
}

/** Runs plans for the monitor. An incident has at most one such run, whichever process asks and however often. */
export interface Planner {
  /** Rejects, with the reason, if it starts none. */
  start(incident: string, call: Call): Promise<PlanRun>;
  runFor(incident: string, call: Call): Promise<PlanRun | undefined>;
  /** Whether a run waits for the answer to this action. It then checks that answer against a fresh look itself. */
  awaits(action: string): Promise<boolean>;
}

/** What the monitor needs from the domain that it watches. */
export interface Ports {
  /** Gives a sight at each change and at least once an interval, until the call is aborted. It is started again if it fails. */
  follow(call: Call): AsyncIterable<Sight>;
  /** One fresh sight, of one namespace if that is given. */
  look(namespace: string | undefined, call: Call): Promise<Sight>;
  /** Whether somebody's own change is a remedy for a finding. */
  answers?(action: Action, finding: Finding): boolean;
  /** The name of whatever else is dealing with a finding. The monitor then proposes nothing for it. */
  handlerOf?(finding: Finding, call: Call): Promise<string | undefined>;
  planner?: Planner;
  background?(finding: Finding, call: Call): Promise<Background>;
  forecast?(finding: Finding, call: Call): Promise<Forecast>;
  /** Must only read. */
  investigate?(inquiry: Inquiry, call: Call): Promise<Report>;
  /** Hears of open findings: each when it opens, and all once an interval. */
  remember?(findings: readonly Finding[], call: Call): Promise<void>;
}

export interface Limits {
  /** One cycle. */
  intervalMs: number;
  fixesPerCycle: number;
  /** The least time between a fix of a resource and an unattended one. */
  cooldownMs: number;
  /** After this many fixes of a resource in a day, the next needs a person. */
  attemptsPerResource: number;
  investigationsPerDay: number;
  dollarsPerDay: number;
  retentionDays: number;
  /** How long a leader that died keeps the others waiting. */
  leaseMs: number;
}

export const USUAL_LIMITS: Limits = {
  intervalMs: 60_000,
  fixesPerCycle: 3,
  cooldownMs: 300_000,
  attemptsPerResource: 2,
  investigationsPerDay: 20,
  dollarsPerDay: 5,
  retentionDays: 90,
  leaseMs: 9000,
};

export interface MonitorOptions {
  ports: Ports;
  /** A function, since the executor is made with the monitor's operations. Its gate's policy must ask `refusalOf`. */
  executor(): Executor;
  /** With `monitorMigrations`, and the store's for leases and events. */
  openDatabase(): Promise<Kysely<unknown>>;
  /** The same as the gate's policy's. A lower level that the gate has stored comes first. Default: 2. */
  trustLevel?: number;
  /** The tenant of its proposals. Callers of every tenant reach the same records. Default: `default`. */
  tenant?: string;
  /** Who may mute more than an incident, and take over a claim. */
  admins?: readonly string[] | undefined;
  destinations?: readonly Destination[];
  /** The scanners whose findings' notices are also entries of the gate's audit log. Default: none. */
  auditedScanners?: readonly string[];
  /** Whether each new incident goes to `investigate`. Default: false. */
  investigates?: boolean;
  /** Whether each new incident goes to the `planner`. Default: false. */
  startsPlans?: boolean;
  limits?: Partial<Limits>;
  now?: (() => number) | undefined;
}

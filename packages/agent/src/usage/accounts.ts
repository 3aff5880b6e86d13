import { EventEmitter } from 'node:events';
import type { Kysely } from 'kysely';
import type { Model } from '../model.ts';
import { DAY_MS } from '../skills/turn-log.ts';
import { type BackOff, createBackOff } from './back-off.ts';
import { timeOf } from './daily-cap.ts';
import { expireUsage } from './erase.ts';
import { LIMITS } from './stop.ts';
import type { ModelCallRow, ToolCallRow, UsageDb } from './tables.ts';

const EXPIRE_EVERY_MS = 3_600_000;

export interface AccountsOptions {
  /** A database with `agentMigrations`. */
  openDatabase(): Promise<Kysely<unknown> | UsageDb>;
  /** What all processes may spend in a UTC day. Default: no limit. */
  dailyDollars?: number | undefined;
  /** Default: 90. */
  retentionDays?: number | undefined;
  now?(): number;
}

const TURN_OUTCOMES = ['answered', 'awaits_approval', 'failed', 'cancelled', ...LIMITS] as const;
export type TurnOutcome = (typeof TURN_OUTCOMES)[number];

/** What this process has done, as it ends. */
export interface UsageEvents {
  model: [ModelCallRow];
  tool: [ToolCallRow];
  turn: [{ outcome: TurnOutcome; seconds: number }];
}

/** What the models and the tools have been used for, and what keeps the cost in bounds. */
export interface Accounts {
  readonly events: EventEmitter<UsageEvents>;
  readonly dailyDollars: number | undefined;
  readonly turnOutcomes: readonly TurnOutcome[];
  now(): number;
  db(): Promise<UsageDb>;
  /** Deletes what is past its time, if this process has not done so within the hour. */
  expire(): Promise<void>;
  backOffFrom(model: Model): BackOff;
}

export function createAccounts({
  openDatabase,
  dailyDollars,
  retentionDays = 90,
  now = Date.now,
}: AccountsOptions): Accounts {
  const db = openDatabase as Accounts['db'];
  const backOffs = new Map<string, BackOff>();
  let expiredAt = Number.NEGATIVE_INFINITY;
  return {
    events: new EventEmitter(),
    dailyDollars,
    turnOutcomes: TURN_OUTCOMES,
    now,
    db,
    async expire() {
      if (now() - expiredAt < EXPIRE_EVERY_MS) return;
      expiredAt = now();
      // The cap needs the whole of today, however short the retention.
      await expireUsage(await db(), timeOf(now() - Math.max(1, retentionDays) * DAY_MS));
    },
    backOffFrom({ name }) {
      const backOff = backOffs.get(name) ?? createBackOff(name, now);
      backOffs.set(name, backOff);
      return backOff;
    },
  };
}

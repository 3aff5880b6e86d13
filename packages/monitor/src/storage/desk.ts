import { type Call, ExaError, type Executor } from '@exaops/core';
import type { Events, Leases } from '@exaops/store';
import type { Kysely } from 'kysely';
import { reviewedShelves } from '../access/reviewed-shelves.ts';
import { placesNamed } from '../access/shown.ts';
import { type Limits, type MonitorOptions, USUAL_LIMITS } from '../options.ts';
import type { Entry, Incident, MonitorEvent, State } from '../records.ts';
import { timeOf } from '../time.ts';
import { type Shelves, STATE, shelvesOf } from './shelves.ts';

/** The principal and the origin of the monitor's own proposals. */
export const MONITOR = { principal: 'the monitor', origin: 'monitor' } as const;

export interface Connection {
  db: Kysely<unknown>;
  events: Events<MonitorEvent>;
  leases: Leases;
  /** As this process prints commands, whoever is calling. A notice is for everybody. */
  command: Call['command'];
}

/** The monitor of one target, as one caller reaches it. */
export interface Desk extends Shelves, Connection {
  /** Names its records, its stream of events and its lease. */
  name: string;
  options: MonitorOptions;
  limits: Limits;
  /** This process's ceiling. */
  trustLevel: number;
  /** The level that holds now under a ceiling, by default this process's. */
  trustNow(ceiling?: number): Promise<number>;
  executor: Executor;
  call: Call;
  /** The same call in the monitor's own name and tenant, for what it asks of the gate. */
  own: Call;
  now(): number;
  /** Changes records, with their events and notices, all or nothing. `work` must reach neither the gate nor a network. */
  write<Result>(work: (books: Books) => Promise<Result>): Promise<Result>;
}

/** The records inside a transaction. */
export interface Books extends Shelves, Pick<Desk, 'name' | 'options' | 'limits' | 'call' | 'command'> {
  now: number;
  at: string;
  /** The level that holds for the leader. */
  trustLevel: number;
  /** Absent if no monitor has ever led. */
  state: State | undefined;
  /** Gives an id that sorts in the order of the events. */
  emit(event: MonitorEvent): string;
  /** Adds a line to an incident's timeline, now unless it happened earlier. `about` is what it tells of beside `lead`. */
  note(
    incident: Pick<Incident, 'id' | 'lead'>,
    text: string,
    more?: Pick<Entry, 'about' | 'step'> & { at?: string | undefined },
  ): Promise<void>;
}

export class Deposed extends ExaError {}

/** With a `leader` token, nothing is written once another process has taken the lead. */
export function deskOf(
  { db, events, leases, command }: Connection,
  options: MonitorOptions,
  call: Call,
  leader?: string,
): Desk {
  const { now = Date.now, trustLevel = 2, tenant = 'default' } = options;
  const name = JSON.stringify(['monitor', tenant, call.target.id]);
  const common = { name, options, call, command, limits: { ...USUAL_LIMITS, ...options.limits } };
  const own = { ...call, ...MONITOR, tenant, conversation: undefined, mayRead: undefined };
  const executor = options.executor();
  const storedLevel = async (): Promise<number> =>
    (await (await executor.gate()).trust(own)).stored?.level ?? Number.POSITIVE_INFINITY;

  async function booksOf(
    transaction: Kysely<unknown>,
    emitted: (event: MonitorEvent) => number,
    stored: number,
  ): Promise<Books> {
    const shelves = shelvesOf(transaction, name);
    const state = await shelves.states.get(STATE);
    if (leader && state?.leader !== leader)
      throw new Deposed({
        code: 'conflict',
        message: 'Another process leads the monitor now.',
        remedy: 'Leave it to that one.',
      });
    const time = now();
    const at = timeOf(time);
    const emit: Books['emit'] = (event) => String(emitted(event)).padStart(10, '0');
    return {
      ...shelves,
      ...common,
      now: time,
      at,
      state,
      trustLevel: Math.min(stored, state?.trustLevel ?? trustLevel),
      emit,
      note({ id, lead }, text, { at: happenedAt = at, about: others = [], step } = {}) {
        const about = [...placesNamed(lead, text), ...others].map(({ kind, namespace }) => ({ kind, namespace }));
        const entry = { incident: id, at: happenedAt, text, about, step };
        return shelves.timeline.put({ ...entry, id: emit({ type: 'entry', resource: lead.resource, entry }) });
      },
    };
  }

  const shelves = shelvesOf(db, name);
  return {
    ...(call.mayRead ? reviewedShelves(shelves, call.mayRead) : shelves),
    ...common,
    own,
    trustLevel,
    trustNow: async (ceiling = trustLevel) => Math.min(ceiling, await storedLevel()),
    db,
    events,
    leases,
    executor,
    now,
    async write(work) {
      const stored = await storedLevel();
      return events.transact(name, async (transaction, emit) => work(await booksOf(transaction, emit, stored)));
    },
  };
}

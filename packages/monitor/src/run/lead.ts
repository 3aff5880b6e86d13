import { randomUUID } from 'node:crypto';
import { hostname } from 'node:os';
import { setTimeout as sleep } from 'node:timers/promises';
import { toExaError } from '@exaops/core';
import type { Action } from '@exaops/safety';
import type { Sight } from '../options.ts';
import { carry, destinationsOf, enrol } from '../outbox/courier.ts';
import type { State } from '../records.ts';
import { Deposed, type Desk, deskOf } from '../storage/desk.ts';
import { HOUR, SECOND } from '../time.ts';
import { createBell } from './bell.ts';
import { dutiesOf } from './duties.ts';
import { blindSight, type Eye, openEye } from './eye.ts';

const POST_MS = 250;

/** Hears of trouble once for as long as it lasts, and of who leads. */
export type OnNotice = (message: string) => void;

/** Runs `work` as the leader, if nobody else leads, and gives whether it did. */
async function asLeader(desk: Desk, work: (leading: Desk, depose: () => void) => Promise<void>): Promise<boolean> {
  const lease = await desk.leases.acquire(desk.name);
  if (!lease) return false;
  const {
    trustLevel,
    options: { investigates = false, startsPlans = false },
  } = desk;
  const leader = randomUUID();
  const ending = new AbortController();
  const call = { ...desk.call, signal: AbortSignal.any([desk.call.signal, lease.lost, ending.signal]) };
  const leading = deskOf(desk, desk.options, call, leader);
  try {
    await desk.write(({ states, state, at }) =>
      states.put({
        ...{ looked: [], sighted: [], blindSince: {}, ...state },
        ...{ leader, host: hostname(), heardAt: at, trustLevel, investigates, startsPlans, limits: desk.limits },
      }),
    );
    await work(leading, () => ending.abort());
  } finally {
    ending.abort();
    // If these fail, the heartbeat and the lease run out by themselves.
    await leading.write(({ states, state }) => states.put({ ...(state as State), heardAt: undefined })).catch(() => {});
    await lease.release().catch(() => {});
  }
  return true;
}

/** Repeats `work` until the signal, whatever it throws. */
async function persevere(
  { executor, call: { signal } }: Desk,
  name: string,
  onNotice: OnNotice,
  work: () => Promise<unknown>,
): Promise<void> {
  for (let told: string | undefined; !signal.aborted; ) {
    try {
      await work();
      told = undefined;
    } catch (error) {
      if (signal.aborted) return;
      const { message, remedy } = toExaError(error);
      if (message !== told)
        onNotice(executor.redactor.text(`The monitor could not ${name}, and will try again. ${message} ${remedy}`));
      told = message;
      await sleep(SECOND, undefined, { signal }).catch(() => {});
    }
  }
}

async function serve(desk: Desk, eye: Eye, depose: () => void, onNotice: OnNotice): Promise<void> {
  const { signal } = desk.call;
  const duties = dutiesOf(desk, () => eye.sight()).map((duty, at) => ({
    ...duty,
    bell: at === 0 ? eye.bell : createBell(),
  }));
  async function listen(): Promise<void> {
    for await (const events of desk.events.follow(desk.name, await desk.events.head(desk.name), signal))
      for (const { wakesOn, bell } of duties) if (events.some(({ payload }) => wakesOn?.(payload))) bell.ring();
  }
  const unlessDeposed = (error: unknown): number => {
    if (!(error instanceof Deposed)) throw error;
    depose();
    return 0;
  };
  await Promise.all([
    persevere(desk, 'hear events', onNotice, listen),
    ...duties.map(({ name, run, bell }) =>
      persevere(desk, name, onNotice, async () => bell.sleep(await run().catch(unlessDeposed), signal)),
    ),
  ]);
}

/** Watches until the call is aborted, and leads whenever no other process does. */
export async function keepWatch(desk: Desk, onNotice: OnNotice): Promise<void> {
  const eye = openEye(desk);
  const pause = (milliseconds: number): Promise<void> => sleep(milliseconds, undefined, { signal: desk.call.signal });
  const couriers = [
    persevere(desk, 'enrol its destinations', onNotice, () => enrol(desk).then(() => pause(HOUR))),
    ...destinationsOf(desk).map((destination) =>
      persevere(desk, `notify ${destination.name}`, onNotice, () =>
        carry(desk, destination).then(() => pause(POST_MS)),
      ),
    ),
  ];
  let hasWaited = false;
  await persevere(desk, 'take the lead', onNotice, async () => {
    const hasLed = await asLeader(desk, (leading, depose) => {
      if (hasWaited) onNotice(`This process now leads the monitor of ${desk.call.target.label}.`);
      return serve(leading, eye, depose, onNotice);
    });
    if (!hasLed && !hasWaited)
      onNotice(`Another process leads the monitor of ${desk.call.target.label}. This one stands by.`);
    hasWaited = !hasLed;
    await pause(SECOND);
  });
  await Promise.all([eye.closed, ...couriers]);
}

/** One cycle, with the verdicts of the fixes that it runs. Gives false if another process leads. */
export async function watchOnce(desk: Desk): Promise<boolean> {
  const failures: unknown[] = [];
  // One duty that fails must not silence the others.
  const trying = (work: Promise<unknown>): Promise<unknown> => work.catch((error) => failures.push(error));
  const post = (): Promise<unknown> =>
    Promise.all(destinationsOf(desk).map((destination) => trying(carry(desk, destination))));
  await enrol(desk);
  const hasLed = await asLeader(desk, async (leading) => {
    const { call, options } = leading;
    let sight: Sight;
    const duties = dutiesOf(leading, () => sight);
    const gate = await leading.executor.gate();
    const onProgress = ({ detail = '' }: Action): void =>
      call.report({ type: 'progress', message: `Verifying. ${detail}` });
    const awaited = new Set<string>();
    // A write changes what there is to see, so each is followed by another look.
    for (let before = -1; awaited.size > before; ) {
      before = awaited.size;
      sight = await options.ports.look(undefined, call).catch(blindSight);
      call.signal.throwIfAborted();
      for (const { run } of duties) await trying(run());
      await post();
      for (const { action } of await leading.fixes.list({ status: 'live' })) {
        if (!action?.actedAt || awaited.has(action.id)) continue;
        awaited.add(action.id);
        await gate.wait(action.id, { ...call, tenant: action.tenant }, { onProgress });
      }
    }
  });
  if (!hasLed) await post();
  if (failures.length > 0) throw failures[0];
  return hasLed;
}

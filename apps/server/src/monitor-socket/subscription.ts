import { isDeepStrictEqual } from 'node:util';
import { type MonitorEvent, type Mute, muteOn, type Tracked } from '@exaops/monitor';
import type { Frame, Line } from '../sockets/line.ts';
import {
  findingFrame,
  findingFrames,
  fixFrames,
  inboxFrame,
  investigationFrame,
  type ProposedFix,
  type Status,
  scanFrame,
  statusFrame,
} from './frames.ts';
import { type FindingsPage, standingFindings } from './standing.ts';

/** The executor's operations, as one connection's principal. */
export interface Caller {
  run<Output>(operation: string, input?: object): Promise<Output>;
  watch<Output>(operation: string, input: object): AsyncIterable<Output>;
}

export interface Subscription {
  /** Sends the scanners' state, and the findings that this client should have by now. */
  report(): Promise<void>;
  /** Sends all that has happened since the replay began, until the socket closes. */
  follow(): Promise<void>;
}

export const mutesOf = async ({ run }: Caller): Promise<Mute[]> => (await run<{ mutes: Mute[] }>('inbox_mutes')).mutes;

/** Resolves once the standing findings and proposals have been replayed. */
export async function subscribe(caller: Caller, line: Line): Promise<Subscription> {
  // A snapshot from the database could overtake the stream, and withdraw a finding that the client has just been sent.
  const open = new Map<string, { scanner: string; isMuted: boolean }>();
  const liveActions = new Map<string, string>();
  const { cursor } = await caller.run<{ cursor: number }>('monitor_findings', { limit: 1 });
  let mutes = await mutesOf(caller);

  /** Gives whether the client is to hear of it. */
  function note({ finding, status }: Tracked): boolean {
    const isMuted = Boolean(muteOn(finding, mutes, new Date().toISOString()));
    if (status === 'open') open.set(finding.id, { scanner: finding.scanner, isMuted });
    else open.delete(finding.id);
    return !isMuted;
  }

  async function report(): Promise<void> {
    const status = await caller.run<Status>('monitor_status');
    const activeIds = [...open].flatMap(([id, { isMuted }]) => (isMuted ? [] : id));
    const raisers = [...open.values()].map(({ scanner }) => scanner);
    const frames = [
      statusFrame(status, activeIds.length),
      scanFrame(status, raisers),
      { type: 'findings_snapshot', activeIds },
    ];
    await Promise.all(frames.map(line.send));
  }

  async function replay(): Promise<void> {
    for await (const tracked of standingFindings((page) => caller.run<FindingsPage>('monitor_findings', page))) {
      line.signal.throwIfAborted();
      const hasIt = open.get(tracked.finding.id)?.isMuted === false;
      if (note(tracked) && !hasIt) await line.send(findingFrame(tracked));
    }
  }

  /** A fix is also stored at steps that leave its action as it was. */
  function newsOf(fix: ProposedFix): Frame[] {
    const { id, status } = fix.action;
    const isKnown = liveActions.get(id) === status;
    if (fix.isLive) liveActions.set(id, status);
    else liveActions.delete(id);
    return isKnown ? [] : fixFrames(fix);
  }

  function framesOf(event: MonitorEvent): Frame[] {
    if (event.type === 'finding') return note(event.tracked) ? findingFrames(event) : [];
    if (event.type === 'incident') return [inboxFrame(event)];
    if (event.type === 'fix' && event.fix.action) return newsOf(event.fix as ProposedFix);
    return event.type === 'investigation' && event.investigation.status !== 'running'
      ? [investigationFrame(event)]
      : [];
  }

  async function follow(): Promise<void> {
    type Page = { events: Array<{ at: string; event: MonitorEvent }> };
    for await (const { events } of caller.watch<Page>('monitor_events', { after: cursor })) {
      // A mute has no event of its own, but writes to the timeline of each incident that it reaches.
      const earlier = mutes;
      mutes = await mutesOf(caller);
      for (const { at, event } of events)
        for (const frame of framesOf(event)) await line.send({ ...frame, timestamp: Date.parse(at) });
      const haveMutesChanged = !isDeepStrictEqual(earlier, mutes);
      if (haveMutesChanged) await replay();
      if (haveMutesChanged || events.some(({ event }) => event.type === 'round')) await report();
    }
  }

  await replay();
  const { fixes } = await caller.run<{ fixes: ProposedFix[] }>('monitor_fixes', { status: 'pending', limit: 1000 });
  for (const frame of fixes.flatMap(newsOf)) await line.send(frame);
  await report();
  return { report, follow };
}

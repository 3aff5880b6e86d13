import { randomBytes } from 'node:crypto';
import { placeOf, SEVERITIES } from '@exaops/core';
import type { Gate } from '@exaops/safety';
import { isNoisy } from '../findings/noise.ts';
import { muteOn } from '../incidents/mutes.ts';
import { awaitsPlan } from '../incidents/plans.ts';
import type { Fix, Tracked } from '../records.ts';
import type { Desk } from '../storage/desk.ts';
import { DAY, timeOf } from '../time.ts';
import { isStopped } from './brakes.ts';
import { follow } from './follow.ts';
import { decide } from './rules.ts';

type Candidate = Tracked & { incident: string };

/** Each proposal reads the cluster, and nobody reviews more than a page of them. */
const PAGE = 25;
const MAX_CRITICAL = 4 * PAGE;
const INCIDENT_HISTORY = 100;

async function candidatesOf(desk: Desk): Promise<Candidate[]> {
  const mutes = await desk.mutes.list();
  const at = timeOf(desk.now());
  const candidates: Candidate[] = [];
  for (const tracked of await desk.findings.list({ status: 'open' })) {
    const { finding, unseen, incident } = tracked;
    if (!incident || !finding.fix || unseen || finding.staleSince || muteOn(finding, mutes, at)) continue;
    if (isNoisy(tracked, desk.now()) && (await desk.incidents.get(incident))?.quiet) continue;
    candidates.push({ ...tracked, incident });
  }
  return candidates.sort((a, b) => SEVERITIES.indexOf(a.finding.severity) - SEVERITIES.indexOf(b.finding.severity));
}

async function historyOf({ fixes, now }: Desk, { finding, incident }: Candidate): Promise<Fix[]> {
  const older = await fixes.list({ parent: incident, status: 'ended' }, { newestFirst: true, limit: INCIDENT_HISTORY });
  const subject = placeOf(finding.resource);
  const all = [
    ...older,
    ...(await fixes.list({ subject, since: timeOf(now() - DAY) })),
    ...(await fixes.list({ subject, status: 'live' })),
  ];
  const own = all.filter((fix) => placeOf(fix.finding.resource) === subject);
  return [...new Map(own.map((fix) => [fix.id, fix])).values()].sort((a, b) =>
    a.startedAt + a.id < b.startedAt + b.id ? -1 : 1,
  );
}

/** Proposals that nobody answers must not keep out what is critical, or what needs no answer. */
async function hasRoom(
  desk: Desk,
  gate: Gate,
  live: readonly Fix[],
  { finding }: Candidate,
  mode: Fix['mode'],
): Promise<boolean> {
  const countOf = (wanted: Fix['mode']): number =>
    live.filter((fix) => fix.mode === wanted && fix.action?.status === 'pending').length;
  if (mode === 'unattended' && countOf('unattended') >= PAGE) return false;
  if (countOf('asked') < (finding.severity === 'critical' ? MAX_CRITICAL : PAGE)) return true;
  if (mode !== 'unattended' || !finding.fix) return false;
  const rehearsal = gate.rehearse(finding.fix.operation, desk.executor.parse(finding.fix), desk.call, finding);
  return rehearsal.then(
    ({ distrust }) => !distrust,
    () => false,
  );
}

/** Gives a function that follows the fixes under way and begins those that are due. It gives how many are then live. */
export function createFixer(desk: Desk): () => Promise<number> {
  const { limits } = desk;
  const { ports } = desk.options;
  /** When each candidate is next worth a look at its history. */
  let resting = new Map<string, number>();

  return async () => {
    const gate = await desk.executor.gate();
    const failures: unknown[] = [];
    // One that cannot go on must not hold up the others.
    const pursue = (fix: Fix): Promise<Fix> =>
      follow(desk, gate, fix).catch((error) => {
        failures.push(error);
        return fix;
      });
    const followed: Fix[] = [];
    for (const fix of await desk.fixes.list({ status: 'live' })) followed.push(await pursue(fix));

    const rested = resting;
    resting = new Map();
    let reads = 0;
    for (const candidate of (await isStopped(desk, gate)) ? [] : await candidatesOf(desk)) {
      const { finding, occurrence, incident } = candidate;
      const key = JSON.stringify([finding.id, occurrence, finding.severity, finding.fix?.input]);
      resting.set(key, rested.get(key) ?? 0);
      const live = followed.filter(({ isLive }) => isLive);
      const isFollowed = live.some((fix) => fix.finding.id === finding.id && fix.action?.status === 'pending');
      if (isFollowed || reads >= PAGE || (rested.get(key) ?? 0) > desk.now()) continue;
      if (ports.planner && awaitsPlan(await desk.incidents.get(incident))) continue;
      if (await ports.handlerOf?.(finding, desk.call)) continue;
      const history = await historyOf(desk, candidate);
      const decision = decide(candidate, history, limits, desk.now());
      if ('askAgainMs' in decision) {
        resting.set(key, desk.now() + decision.askAgainMs);
        continue;
      }
      reads++;
      const trustLevel = await desk.trustNow();
      const mode = trustLevel > 2 && !decision.needsPerson ? 'unattended' : 'asked';
      if (!(await hasRoom(desk, gate, live, candidate, mode))) {
        resting.set(key, desk.now() + 5 * limits.intervalMs);
        continue;
      }
      const id = `${finding.id} ${occurrence} ${String(history.length).padStart(4, '0')} ${randomBytes(4).toString('hex')}`;
      const fix: Fix = {
        id,
        incident,
        finding,
        occurrence,
        startedAt: timeOf(desk.now()),
        trustLevel,
        mode,
        ...decision,
        isLive: true,
      };
      await desk.write((books) => books.fixes.put(fix));
      followed.push(await pursue(fix));
    }
    if (failures.length > 0) throw failures[0];
    return followed.filter(({ isLive }) => isLive).length;
  };
}

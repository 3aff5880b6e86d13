import { durationOf, momentOf, type Style } from '@exaops/core';
import { z } from 'zod';
import { pauseOf } from '../fixes/brakes.ts';
import type { State } from '../records.ts';
import { HEARTBEAT_MS } from '../run/duties.ts';
import type { Desk } from '../storage/desk.ts';
import { STATE } from '../storage/shelves.ts';
import { commandOf } from './common.ts';

/** In every list of records, which are only as fresh as the monitor that keeps them. */
export const standingSchema = z.object({
  cluster: z.string(),
  isRunning: z.boolean(),
  /** Whether the records are only those that the caller may read, so that an empty list is no all-clear. */
  isReviewed: z.boolean(),
  /** Absent if no monitor has ever looked. */
  lastScan: z.string().optional(),
  trustLevel: z.int(),
  blindScanners: z.int(),
  pause: z.object({ by: z.string(), at: z.string(), reason: z.string().optional() }).optional(),
});
export type Standing = z.infer<typeof standingSchema>;

export async function standingOf(desk: Desk): Promise<Standing & { state: State | undefined }> {
  const state = await desk.states.get(STATE);
  const pause = await pauseOf(desk, await desk.executor.gate());
  // A reason is prose about any namespace, and is for the tenant in which it was given.
  const readsReason = !desk.call.mayRead && desk.call.tenant === desk.own.tenant;
  return {
    state,
    cluster: desk.call.target.label,
    isRunning: desk.now() - Date.parse(state?.heardAt ?? '') < 3 * HEARTBEAT_MS,
    isReviewed: Boolean(desk.call.mayRead),
    lastScan: state?.round?.at,
    trustLevel: await desk.trustNow(state?.trustLevel),
    blindScanners: Object.keys(state?.blindSince ?? {}).length,
    pause: pause && { ...pause, reason: readsReason ? pause.reason : undefined },
  };
}

export const describePause = ({ by, at, reason }: NonNullable<Standing['pause']>): string =>
  `Fixes are paused, by ${by} since ${momentOf(at)} UTC${reason ? `: ${reason}` : '.'}`;

/** What a reader must know before trusting a list. */
export function caveatsOf(standing: Standing, style: Style): string[] {
  const { cluster, isRunning, isReviewed, lastScan, blindScanners, pause } = standing;
  const stopped = lastScan
    ? `No monitor of ${cluster} is running. This is as of ${durationOf(Date.now() - Date.parse(lastScan))} ago.`
    : `No monitor has looked at ${cluster}.`;
  return [
    ...(isRunning ? [] : [`${style.warn(stopped)} Start one with: ${commandOf(style, 'watch')}`]),
    ...(isRunning && !lastScan ? [style.warn('The monitor has not finished its first look.')] : []),
    ...(blindScanners > 0
      ? [`${style.warn('Some scanners cannot see.')} See: ${commandOf(style, 'monitor_status')}`]
      : []),
    ...(isReviewed && lastScan ? [style.dim('This shows only what you may read.')] : []),
    ...(pause ? [style.warn(describePause(pause))] : []),
  ];
}

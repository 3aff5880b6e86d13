import type { Operation } from '@exaops/core';
import type { Monitor } from '../create-monitor.ts';
import { events, findings } from './events.ts';
import { history, rollback, simulate } from './fixes.ts';
import { handlings } from './handlings.ts';
import { inbox } from './inbox.ts';
import * as incidents from './incidents.ts';
import { mute, mutes, unmute } from './mutes.ts';
import { pause, resume, status } from './status.ts';
import { timeline } from './timeline.ts';
import { watch } from './watch.ts';

/** The inbox, the incidents and the monitor's controls, for an executor. */
export function monitorOperations(monitor: Monitor): Operation[] {
  return [
    ...[inbox, ...handlings, mute, unmute, mutes],
    ...[incidents.list, incidents.show, incidents.investigate, timeline],
    ...[watch, status, pause, resume, simulate, history, rollback, findings, events],
  ].map((declare) => declare(monitor));
}

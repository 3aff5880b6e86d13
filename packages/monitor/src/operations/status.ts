import { count, defineControl, defineRead, degradedSchema, joinDegraded, listOf, type Operation } from '@exaops/core';
import { z } from 'zod';
import { shownGaps } from '../access/shown.ts';
import type { Monitor } from '../create-monitor.ts';
import { spendingOf } from '../incidents/investigate.ts';
import { MONITOR } from '../storage/desk.ts';
import { SECOND } from '../time.ts';
import { ageOf, commandOf } from './common.ts';
import { caveatsOf, describePause, standingOf, standingSchema } from './standing.ts';

const TRUST = [
  'observes',
  'suggests fixes',
  'proposes fixes, and waits for a yes',
  'fixes some categories unasked',
  'fixes unasked',
];

const output = standingSchema.extend({
  /** The machine or pod of the process that leads. */
  leader: z.string().optional(),
  intervalSeconds: z.number(),
  scanners: z.array(z.string()),
  degraded: z.array(degradedSchema),
  openFindings: z.int(),
  openIncidents: z.int(),
  investigations: z.object({
    isOn: z.boolean(),
    today: z.int(),
    perDay: z.int(),
    dollars: z.number(),
    dollarsPerDay: z.number(),
  }),
  destinations: z
    .array(z.object({ name: z.string(), waiting: z.int(), refused: z.int(), problem: z.string().optional() }))
    .optional(),
});

export const status = (monitor: Monitor): Operation =>
  defineRead({
    name: 'monitor_status',
    description: 'Show whether the monitor runs, how far it is trusted and what it cannot see.',
    access: { reach: 'reviewed' },
    input: z.object({}),
    output,
    cli: { words: ['monitor'], aliases: [['monitor', 'status']] },
    http: { method: 'GET', path: '/monitor' },
    async run(_input, call) {
      const desk = await monitor.deskFor(call);
      const { state, ...standing } = await standingOf(desk);
      const { mayRead } = call;
      const gaps = state?.round?.degraded ?? [];
      const { outbox } = desk;
      const limits = state?.limits ?? desk.limits;
      const spent = await spendingOf(desk, desk.now());
      const destinations = (mayRead ? [] : await desk.destinations.list()).map(async ({ id: name }) => ({
        name,
        waiting: await outbox.count({ status: 'waiting', parent: name }),
        refused: await outbox.count({ status: 'refused', parent: name }),
        problem: (await outbox.list({ status: 'waiting', parent: name }, { limit: 1 }))[0]?.problem,
      }));
      return {
        ...standing,
        leader: standing.isRunning && !mayRead ? state?.host : undefined,
        intervalSeconds: state?.round?.intervalSeconds ?? limits.intervalMs / SECOND,
        scanners: state?.round?.scanners ?? [],
        degraded: mayRead ? shownGaps(gaps) : gaps,
        openFindings: await desk.findings.count({ status: 'open' }),
        openIncidents: await desk.incidents.count({ status: 'open' }),
        investigations: {
          isOn: state?.investigates ?? false,
          today: spent.investigations,
          perDay: limits.investigationsPerDay,
          dollars: spent.dollars,
          dollarsPerDay: limits.dollarsPerDay,
        },
        destinations: mayRead ? undefined : await Promise.all(destinations),
      };
    },
    present(result, style) {
      const { cluster, isRunning, lastScan, trustLevel, scanners, investigations, destinations } = result;
      const line = (label: string, text: string): string => style.paragraph(`  ${style.dim(label.padEnd(15))}`, text);
      const caveats = caveatsOf({ ...result, blindScanners: 0 }, style);
      if (!lastScan) return caveats.join('\n');
      const { today, perDay, dollars, dollarsPerDay } = investigations;
      const outages = result.degraded.filter(({ isOutage }) => isOutage);
      const outbox = destinations?.map(({ name, waiting, refused, problem }) =>
        waiting + refused > 0
          ? style.warn(`${name}: ${waiting} waiting, ${refused} set aside. ${problem ?? ''}`.trim())
          : name,
      );
      return [
        ...(isRunning
          ? [
              `The monitor of ${cluster} is ${outages.length > 0 ? style.bad('running, and cannot reach all that it watches') : style.good('watching')}.`,
            ]
          : []),
        ...caveats,
        ...(result.leader ? [line('Runs on', result.leader)] : []),
        line('Trust', `Level ${trustLevel}: it ${TRUST[trustLevel]}.`),
        line('Open', `${count(result.openIncidents, 'incident')}. See ${commandOf(style, 'inbox_list')}`),
        line('Scanners', `${scanners.length}, whose last full round was ${ageOf(lastScan)} ago.`),
        ...(outbox ? [line('Notifies', outbox.join('\n') || 'Nobody. Set EXA_SLACK_WEBHOOK or EXA_WEBHOOKS.')] : []),
        line(
          'Investigations',
          `${investigations.isOn ? 'On' : 'Off'}. Today ${today} of ${perDay}, and about $${dollars.toFixed(2)} of $${dollarsPerDay.toFixed(2)}.`,
        ),
        // Beside an outage, what was missing before it is noise.
        ...joinDegraded(outages.length > 0 ? outages : result.degraded).map(({ scanners: blind, reason, remedy }) =>
          line(
            'Cannot see',
            `${blind.length > 5 ? count(blind.length, 'scanner') : listOf(blind)}: ${reason} ${remedy}`,
          ),
        ),
      ].join('\n');
    },
  });

export const pause = (): Operation =>
  defineControl({
    name: 'monitor_pause',
    description:
      "Stop the monitor's fixes until they are resumed. It goes on watching, and people can still make changes.",
    input: z.object({ reason: z.string().max(1000).optional().describe('Why, for the others.') }),
    output: standingSchema.pick({ pause: true }).required(),
    access: { reach: 'shared', standing: 'root-tenant' },
    cli: { words: ['monitor', 'pause'] },
    http: { method: 'POST', path: '/monitor/pause', bare: true },
    run: async ({ reason }, call, executor) => ({ pause: await (await executor.gate()).pause(call, reason, MONITOR) }),
    present: ({ pause }, style) => `${describePause(pause)}\n  Resume   ${commandOf(style, 'monitor_resume')}`,
  });

export const resume = (): Operation =>
  defineControl({
    name: 'monitor_resume',
    description: "Allow the monitor's fixes again after a pause.",
    input: z.object({}),
    output: z.object({ wasPaused: z.boolean(), areAllChangesPaused: z.boolean() }),
    access: { reach: 'shared', standing: 'root-tenant' },
    cli: { words: ['monitor', 'resume'] },
    http: { method: 'POST', path: '/monitor/resume', bare: true },
    async run(_input, call, executor) {
      const gate = await executor.gate();
      return { wasPaused: await gate.resume(call, MONITOR), areAllChangesPaused: Boolean(await gate.paused(call)) };
    },
    present({ wasPaused, areAllChangesPaused }, style) {
      if (areAllChangesPaused)
        return `All changes are still paused, and so are fixes. Lift that with: ${commandOf(style, 'actions_resume')}`;
      return wasPaused ? 'The monitor may fix again.' : "The monitor's fixes were not paused.";
    },
  });

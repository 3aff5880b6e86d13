import {
  actionSchema,
  defineRead,
  defineWrite,
  didYouMean,
  durationField,
  durationOf,
  ExaError,
  findingSchema,
  limitField,
  type Operation,
  placeOf,
  presentPreview,
  presentStatus,
  previewSchema,
  secondsOf,
  table,
} from '@exaops/core';
import { ACTION_STATUSES } from '@exaops/safety';
import { z } from 'zod';
import type { Monitor } from '../create-monitor.ts';
import { brakeFor } from '../fixes/brakes.ts';
import { withLedger } from '../fixes/with-ledger.ts';
import { awaitsPlan } from '../incidents/plans.ts';
import { fixSchema } from '../records.ts';
import { SECOND, timeOf } from '../time.ts';
import { ageOf, commandOf, idField, NAMESPACE_FLAG, namespaceField, namespacesFor } from './common.ts';

/** Searching is by reading, so it goes back only this many fixes. */
const MAX_SEARCHED = 5000;

export const history = (monitor: Monitor): Operation =>
  defineRead({
    name: 'monitor_fixes',
    description: "List the fixes of the monitor's findings and what became of each, newest first.",
    access: { reach: 'reviewed' },
    input: z.object({
      status: z.enum(ACTION_STATUSES).optional().describe('Only fixes whose action has this status.'),
      category: z.string().max(100).optional().describe('Only fixes of findings of this category.'),
      search: z.string().max(200).optional().describe('Only fixes whose change or fault has this text.'),
      since: durationField.optional().describe('Only those of this long ago or less, such as 6h.'),
      namespace: namespaceField,
      limit: limitField(20),
      page: z.int().min(1).max(10_000).default(1).describe('Which page of that many.'),
    }),
    output: z.object({ fixes: z.array(fixSchema.extend({ action: actionSchema })), total: z.int() }),
    cli: { words: ['monitor', 'fixes'], short: NAMESPACE_FLAG },
    http: { method: 'GET', path: '/fix-history', bare: true },
    async run({ status, category, search = '', since, namespace, limit, page }, call) {
      const desk = await monitor.deskFor(call);
      const filter = {
        since: since && timeOf(desk.now() - secondsOf(since) * SECOND),
        namespaces: namespacesFor(namespace),
      };
      const all = await withLedger(desk, await desk.fixes.list(filter, { newestFirst: true, limit: MAX_SEARCHED }));
      const fixes = all.filter(
        ({ action, finding }) =>
          (status ?? action.status) === action.status &&
          (category ?? finding.category) === finding.category &&
          `${action.preview.summary} ${finding.title}`.toLowerCase().includes(search.toLowerCase()),
      );
      return { fixes: fixes.slice((page - 1) * limit, page * limit), total: fixes.length };
    },
    present({ fixes, total }, style) {
      if (fixes.length === 0) return 'No fixes.';
      const rows = fixes.map(({ action, undo, incident, startedAt }) => [
        action.id,
        presentStatus(action.status, style) + (undo?.actedAt && action.status !== 'undone' ? ', taken back' : ''),
        ageOf(startedAt),
        action.preview.summary,
        action.unattended ? 'unattended' : (action.decidedBy ?? ''),
        incident,
      ]);
      const more =
        total > fixes.length ? style.dim(`${fixes.length} of ${total}. See more with --page or --limit.\n`) : '';
      return `${table(style, ['ID', 'STATUS', 'AGE', 'CHANGE', 'ANSWERED BY', 'INCIDENT'], rows)}\n${more}\nTake one back with: ${commandOf(style, 'monitor_rollback', { id: 'ID' })}`;
    },
  });

export const rollback = (monitor: Monitor): Operation =>
  defineWrite({
    name: 'monitor_rollback',
    description: 'Take back a fix from the history. For a day, the monitor then fixes that resource only with a yes.',
    input: z.object({ id: idField("The id of the fix's action.") }),
    access: { reach: 'shared', standing: 'operators' },
    cli: { words: ['monitor', 'rollback'], args: ['id'] },
    http: { method: 'POST', path: '/fix-history/:id/rollback', bare: true },
    async propose({ id }, call, { undo }) {
      const desk = await monitor.deskFor(call);
      if (await desk.fixes.count({ action: id })) return undo(id);
      const ids = (await desk.fixes.list({}, { newestFirst: true, limit: 200 })).flatMap(
        ({ action }) => action?.id ?? [],
      );
      const list = call.command({ operation: 'monitor_fixes', input: {} });
      throw new ExaError({
        code: 'not_found',
        message: `There is no fix ${id} on ${call.target.label}.`,
        remedy: didYouMean(id, ids, `See them with: ${list}`),
      });
    },
  });

export const simulate = (monitor: Monitor): Operation =>
  defineRead({
    name: 'monitor_simulate',
    description:
      "Predict the impact, risk and duration of a finding's fix, and whether it would run unasked. It changes nothing.",
    input: z.object({ id: idField("The finding's id, or its incident's."), namespace: namespaceField }),
    output: z.object({
      finding: findingSchema,
      target: z.object({ id: z.string(), label: z.string() }),
      preview: previewSchema,
      risk: z.object({ score: z.number(), level: z.string(), factors: z.array(z.string()) }).optional(),
      duration: z.object({ seconds: z.number(), basis: z.string() }).optional(),
      /** What the monitor would do with it. */
      outcome: z.enum(['unattended', 'asked', 'refused']),
      reason: z.string().optional(),
    }),
    access: { reach: 'shared' },
    cli: { words: ['monitor', 'simulate'], args: ['id'], short: NAMESPACE_FLAG },
    http: { method: 'POST', path: '/monitor/simulate', bare: true },
    async run({ id, namespace }, call) {
      const desk = await monitor.deskFor(call);
      const { ports } = desk.options;
      const known = (await desk.incidents.get(id))?.lead ?? (await desk.findings.get(id))?.finding;
      const { findings } = await ports.look(known?.resource.namespace ?? namespace, call);
      const finding = findings.find((each) => each.id === (known?.id ?? id));
      if (!finding) {
        const remedy = didYouMean(
          id,
          findings.map((each) => each.id),
          'It may have cleared, or be out of sight.',
        );
        throw new ExaError({ code: 'not_found', message: `There is no finding ${id} now.`, remedy });
      }
      const { fix, category } = finding;
      if (!fix)
        throw new ExaError({
          code: 'conflict',
          message: `There is no safe fix for ${placeOf(finding.resource)}.`,
          remedy: finding.advice ?? 'Mend its cause by hand.',
        });
      const gate = await desk.executor.gate();
      const [{ preview, refusal, distrust }, forecast, brake] = await Promise.all([
        gate.rehearse(fix.operation, desk.executor.parse(fix), desk.own, { category }),
        ports.forecast?.(finding, call),
        brakeFor(desk, gate, finding),
      ]);
      const { incident } = (await desk.findings.get(finding.id)) ?? {};
      const isPlanned = incident && awaitsPlan(await desk.incidents.get(incident));
      const planned = isPlanned ? 'Its incident goes to a plan, which asks before each change.' : undefined;
      const needsPerson =
        distrust?.reason ?? planned ?? (brake && 'needsPerson' in brake ? brake.needsPerson : undefined);
      const outcome = refusal ? 'refused' : needsPerson ? 'asked' : 'unattended';
      const reason = needsPerson ?? (brake && 'waits' in brake ? brake.waits : undefined);
      return { finding, target: call.target, preview, ...forecast, outcome, reason } as const;
    },
    present({ preview, target, risk, duration, outcome, reason = '' }, style) {
      const line = (label: string, text: string): string => style.paragraph(`  ${label.padEnd(9)}`, text);
      const would = {
        unattended: 'It would run unasked.',
        asked: 'It would wait for a yes.',
        refused: 'It would be refused.',
      }[outcome];
      return [
        presentPreview({ preview: { ...preview, risk: undefined }, target, status: 'pending' }, style),
        line('Risk', risk ? [`${risk.level}, ${risk.score} of 100.`, ...risk.factors].join('\n') : 'Not known.'),
        line('Takes', duration ? `About ${durationOf(duration.seconds * SECOND)}. ${duration.basis}` : 'Not known.'),
        line('Monitor', `${would} ${reason}`.trim()),
      ].join('\n');
    },
  });

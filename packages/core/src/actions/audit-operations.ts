import { AUDIT_EVENTS, type AuditFilter } from '@exaops/safety';
import { stringify } from 'csv-stringify/sync';
import { z } from 'zod';
import { ORIGINS } from '../call.ts';
import { defineControl } from '../define-operation.ts';
import type { Operation } from '../operation.ts';
import { momentOf, table } from '../style.ts';
import { actionId } from './action-operations.ts';

const PAGE = 1000;
const SOURCES = [...ORIGINS, 'view'] as const;

const UNIT_MS: Record<string, number> = { s: 1000, m: 60_000, h: 3_600_000, d: 86_400_000 };
const AGO = /^(\d{1,5})([smhd])$/;
const isoTime = z.union([z.iso.date(), z.iso.datetime({ offset: true, local: true })]);

/** A time with no zone is UTC, as the log shows its own. */
function instantOf(text: string): string {
  const [, amount, unit = ''] = AGO.exec(text) ?? [];
  if (amount) return new Date(Date.now() - Number(amount) * (UNIT_MS[unit] ?? 0)).toISOString();
  return new Date(/T[\d:.]+$/.test(text) ? `${text}Z` : text).toISOString();
}

const time = z
  .string()
  .refine((text) => AGO.test(text) || isoTime.safeParse(text).success, 'expected a time such as 2h or 2027-01-31T09:00')
  .optional();
const name = z
  .string()
  .regex(/^[^\0]{1,256}$/, 'expected a name')
  .optional();

const filters = z.object({
  since: time.describe('From this time on: an age such as 2h or 7d, a date, or an ISO time. UTC unless it has a zone.'),
  until: time.describe('Before this time.'),
  event: z.enum(AUDIT_EVENTS).optional().describe('Only this event.'),
  source: z
    .enum(SOURCES)
    .optional()
    .describe('Only what came through this. All entries of an action have the source of its proposal.'),
  actor: name.describe('Only what this principal did.'),
  action: actionId.optional().describe('Only the entries of this action.'),
  target: name.describe('Only targets whose name holds this text.'),
});

function filterOf({ since, until, action, ...rest }: z.output<typeof filters>): AuditFilter & { everyTenant: true } {
  return {
    ...rest,
    everyTenant: true,
    actionId: action,
    since: since && instantOf(since),
    until: until && instantOf(until),
  };
}

const entrySchema = z.object({
  sequence: z.int(),
  at: z.string(),
  tenant: z.string(),
  actor: z.string(),
  event: z.string(),
  actionId: z.string().optional(),
  target: z.string().optional(),
  summary: z.string(),
  detail: z.string().optional(),
  source: z.string().optional(),
});

const audit = defineControl({
  name: 'audit',
  description: 'Show who proposed, approved and ran each change.',
  audience: 'anyone',
  input: filters.extend({
    limit: z.int().min(1).max(10_000).default(50).describe('How many of the newest entries, up to 10000.'),
  }),
  output: z.object({ entries: z.array(entrySchema), more: z.boolean() }),
  access: { reach: 'personal' },
  cli: { words: ['audit'] },
  http: { method: 'GET', path: '/audit' },
  async run({ limit, ...filter }, call, executor) {
    const entries = await (await executor.gate()).audit(call, { ...filterOf(filter), limit: limit + 1 });
    return { entries: entries.slice(-limit), more: entries.length > limit };
  },
  present({ entries, more }, style) {
    if (entries.length === 0) return 'No entries.';
    const rows = entries.map(({ at, actionId, actor, event, summary, target, detail }, index) => {
      const isFirst = !actionId || entries[index - 1]?.actionId !== actionId;
      const what = [isFirst && `${summary}${target ? ` on ${target}` : ''}.`, event !== 'intent' && detail];
      return [momentOf(at), actionId ?? '-', actor, event, what.filter(Boolean).join(' ')];
    });
    return (
      (more ? style.dim('There are older entries: raise --limit.\n') : '') +
      table(style, ['TIME (UTC)', 'ACTION', 'ACTOR', 'EVENT', 'DETAIL'], rows)
    );
  },
});

const format = z.enum(['jsonl', 'csv']);

const exportAll = defineControl({
  name: 'audit_export',
  description: 'Print every matching entry of the audit log, oldest first.',
  input: filters.extend({
    format: format.default('jsonl').describe('JSON Lines, or CSV.'),
    after: z
      .int()
      .min(0)
      .max(2 ** 31 - 1)
      .optional()
      .describe('Go on after this sequence number, with no header.'),
  }),
  output: z.object({
    entries: z.array(entrySchema),
    format,
    isStart: z.boolean(),
    next: z.object({ after: z.int(), since: z.string().optional(), until: z.string().optional() }).optional(),
  }),
  access: { reach: 'personal' },
  cli: { words: ['audit', 'export'] },
  http: { method: 'GET', path: '/audit/export' },
  async run({ format, after, ...given }, call, executor) {
    const filter = filterOf(given);
    const found = await (await executor.gate()).audit(call, { ...filter, after: after ?? 0, limit: PAGE + 1 });
    const last = found.length > PAGE ? found[PAGE - 1] : undefined;
    // An age such as 2h is handed on as the time that it meant, so that it does not move between pages.
    const next = last && { after: last.sequence, since: filter.since, until: filter.until };
    return { entries: found.slice(0, PAGE), format, isStart: after === undefined, next };
  },
  nextPage: ({ next }) => next,
  present({ entries, format, isStart }) {
    if (format === 'jsonl') return entries.map((entry) => JSON.stringify(entry)).join('\n');
    // A spreadsheet would run a cell that begins with =, +, - or @, and a cluster chooses some of this text.
    const columns = Object.keys(entrySchema.shape);
    return stringify(entries, { columns, header: isStart, escape_formulas: true, quoted_string: true }).slice(0, -1);
  },
});

const verify = defineControl({
  name: 'audit_verify',
  description: 'Check that no entry of the audit log was altered or removed.',
  input: z.object({}),
  output: z.object({ intact: z.boolean(), entries: z.int() }),
  access: { reach: 'shared', standing: 'operators' },
  cli: { words: ['audit', 'verify'] },
  http: { method: 'GET', path: '/audit/verify' },
  run: async (_input, _call, executor) => (await executor.gate()).verifyAudit(),
  failed: ({ intact }) => !intact,
  present: ({ intact, entries }, style) =>
    intact
      ? `The audit log is ${style.good('intact')}, up to its last entry, number ${entries}.`
      : `The audit log is ${style.bad('broken')} at entry ${entries + 1}: it was altered, removed or forged.`,
});

export const auditOperations: readonly Operation[] = [audit, exportAll, verify];

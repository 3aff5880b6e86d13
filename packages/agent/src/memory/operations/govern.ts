import { type Call, count, defineControl, ExaError, lackOfConsent, type Operation, parseJson } from '@exaops/core';
import { z } from 'zod';
import type { AgentOptions } from '../../create-agent.ts';
import { eraseTurns } from '../../skills/turn-log.ts';
import { eraseLessonDrafts } from '../../skills/versions.ts';
import { eraseUsage } from '../../usage/erase.ts';
import { describeSkipped, type Memories, threadOf, troubleWith } from '../create-memories.ts';
import { type HasPlanFor, tendDrafts } from '../lesson-drafts.ts';
import { KIND_NAMES, kindField } from './browse.ts';
import {
  bucketField,
  confirmationField,
  consent,
  describeLoss,
  erasure,
  memoryWords,
  nameField,
  requireOn,
  searchSchema,
  withNotice,
} from './common.ts';

export interface Neighbours extends Pick<AgentOptions, 'skills' | 'acquireLease'> {
  /** A caller's dashboards, which go with all their data. Each method gives how many. */
  views?: Record<'count' | 'erase', (call: Call) => Promise<number>>;
  /** Whether a plan deals with a scanner's faults. With none, a fix that held drafts a skill. */
  hasPlanFor?: HasPlanFor;
}

export function governOperations(memories: Memories, neighbours: Neighbours): Operation[] {
  const { skills, acquireLease, views } = neighbours;
  /** A running turn would save its whole thread again when it ends. */
  async function whileIdle<Result>(call: Call, sessions: string[], erase: () => Promise<Result>): Promise<Result> {
    const held: Array<{ release(): Promise<void> }> = [];
    try {
      for (const session of sessions) {
        const lease = await acquireLease((await threadOf(call, session)).lease);
        if (!lease) {
          const message = `Session ${session} is busy with a question, so nothing was erased.`;
          throw new ExaError({
            code: 'conflict',
            message,
            remedy: 'Wait for that answer or cancel it, and erase again.',
          });
        }
        held.push(lease);
      }
      return await erase();
    } finally {
      await Promise.all(held.map((lease) => lease.release()));
    }
  }

  return [
    defineControl({
      name: 'memory_export',
      description: 'Print your memories as JSON. Sessions and documents are left out.',
      input: z.object({
        bucket: bucketField.optional().describe('All of this bucket, in place of what you have and wrote.'),
      }),
      output: z.object({ format: z.string(), version: z.int(), memories: z.array(z.unknown()) }),
      access: { reach: 'personal' },
      cli: { words: memoryWords('export'), exports: 'memories' },
      http: { method: 'GET', path: '/memory/export' },
      run: ({ bucket }, call) => memories.use(call, (mine) => mine.export(bucket)),
      present: (exported) => JSON.stringify(exported, undefined, 2),
    }),
    defineControl({
      name: 'memory_import',
      description: 'Add an export to your memory, all or nothing. It replaces nothing.',
      input: z.object({ text: z.string().describe("An export's JSON.") }),
      output: z.object({
        imported: z.int(),
        duplicates: z.int(),
        conflicts: z.array(
          z.object({ id: z.string(), kind: z.string(), topic: z.string(), pending: z.string().optional() }),
        ),
      }),
      access: { reach: 'personal' },
      audit: ({ imported }) => `Import ${count(imported, 'record')} into memory`,
      cli: { words: memoryWords('import'), file: 'text' },
      http: { method: 'POST', path: '/memory/import' },
      async run({ text }, call) {
        requireOn(memories);
        const remedy = `Give what this prints: ${call.command({ operation: 'memory_export', input: {} })}`;
        const exported = parseJson(text, { path: 'The export', remedy });
        return memories.use(call, (mine) => mine.import(exported));
      },
      present: ({ imported, duplicates, conflicts }, style) =>
        [
          `Imported ${count(imported, 'record')}, and left out ${count(duplicates, 'duplicate')}.`,
          ...conflicts.map(({ id, kind, topic, pending }) => {
            const next = pending
              ? `To take the file's: ${style.command({ operation: 'memory_review_approve', input: { id: pending } })}`
              : "To take the file's, delete that and import again.";
            return `${style.warn('Conflict')} The ${kind} ${id}${topic && ` (${topic})`} differs from the one here, which stays. ${next}`;
          }),
        ].join('\n'),
    }),
    defineControl({
      name: 'memory_delete',
      description: 'Erase memories for good, with all that was derived from them. The audit log stays.',
      input: z
        .object({
          kind: kindField.optional().describe(`One of ${KIND_NAMES}. With all, your sessions and views go too.`),
          id: nameField.optional().describe('One memory.'),
          session: nameField.optional().describe('One session, and what was remembered in it.'),
          bucket: bucketField.optional().describe("The kind's bucket. Default: owner."),
          confirmation: confirmationField,
        })
        .refine(
          ({ kind, id, session }) => [kind, id, session].filter(Boolean).length === 1,
          'give one of a kind, an id and a session',
        )
        .refine(({ kind = 'all', bucket }) => !bucket || kind !== 'all', 'a bucket goes with one kind'),
      access: { reach: 'personal' },
      cli: { words: memoryWords('delete'), args: ['kind'], short: { session: 's' }, consent },
      http: { method: 'POST', path: '/memory/delete' },
      ...erasure,
      audit: (erased) =>
        `Erase ${count(erased.memories, 'record')} and ${count(erased.threads, 'session')} from memory`,
      async run({ kind = 'all', id, session, bucket, confirmation }, call) {
        const chosen = id ? { id } : session ? { thread: session } : kind === 'all' ? undefined : { kind, bucket };
        return memories.use(call, async (mine) => {
          if (!confirmation) {
            const loss = describeLoss(await mine.previewErasure(chosen), chosen ? 0 : await views?.count(call));
            throw lackOfConsent(consent, call.origin, loss);
          }
          const sessions = session ? [session] : chosen ? [] : (await mine.threads()).map(({ name }) => name);
          return whileIdle(call, sessions, async () => {
            // First, since memory's own erasure is what rewrites the files.
            if (!chosen || session || kind === 'turn')
              for (const erase of [eraseTurns, eraseUsage]) await erase(await skills.db(), { ...call, session });
            const [turn] = id ? await mine.list({ kind: 'turn', id }) : [];
            if (turn) await eraseTurns(await skills.db(), { ...call, session: turn.provenance.thread });
            // Before the erasure, which rewrites the files, so only a preview can tell whether a lesson goes.
            const isLesson = (loss: { kind: string; bucket: string }): boolean =>
              loss.kind === 'lesson' && loss.bucket === 'shared';
            if ((await mine.previewErasure(chosen)).counts.some(isLesson))
              await eraseLessonDrafts(await skills.db(), call.tenant);
            if (chosen) return mine.forget(chosen);
            const erasedViews = await views?.erase(call);
            return { ...(await mine.erase()), views: erasedViews };
          });
        });
      },
    }),
    defineControl({
      name: 'memory_consolidate',
      description:
        'Learn from recurring faults and failing tools now. An admin of the tenant default does so for everyone, and embeds what waits.',
      input: z.object({}),
      output: searchSchema.partial().extend({
        learned: z.int(),
        retracted: z.int(),
        proposed: z.int(),
        deprecated: z.int(),
        expired: z.int(),
        embedded: z.int().default(0),
        drafted: z.array(z.string()),
        withdrawn: z.array(z.string()),
      }),
      access: { reach: 'shared' },
      cli: { words: memoryWords('consolidate') },
      http: { method: 'POST', path: '/memory/consolidate' },
      async run(_input, call, executor) {
        requireOn(memories);
        const tend = (tenants: string[]): ReturnType<typeof tendDrafts> =>
          tendDrafts({ ...neighbours, memories, executor }, tenants, call);
        if (!memories.isOperator(call)) {
          const done = await memories.use(call, (mine) => mine.consolidate());
          return { ...done, ...(await tend(memories.admins.includes(call.principal) ? [call.tenant] : [])) };
        }
        // Before the lease, since each server has its own folders.
        const notices = await memories
          .use(call, async (_mine, whole) => (await whole.readFolders({ again: true })).map(describeSkipped))
          .catch((error) => [troubleWith('The documents were not read.', error)]);
        for (const message of notices) call.report({ type: 'notice', message });
        const lease = await acquireLease('memory consolidation');
        if (!lease)
          throw new ExaError({
            code: 'conflict',
            message: 'Memory is being consolidated already.',
            remedy: 'Let that finish.',
          });
        try {
          call.report({ type: 'progress', message: 'Consolidating memory.' });
          return await memories.use(call, async (_mine, whole) => {
            const { tenants, ...done } = await whole.consolidate({
              signal: AbortSignal.any([call.signal, lease.lost]),
            });
            return { ...done, ...memories.modeOf(done), ...(await tend(tenants)) };
          });
        } finally {
          await lease.release();
        }
      },
      present(done, style) {
        const { learned, retracted, proposed, deprecated, expired, embedded, drafted, withdrawn } = done;
        const lines = [
          `Lessons: ${learned} learned, ${retracted} retracted.`,
          `Procedures: ${proposed} proposed for review, ${deprecated} deprecated.`,
          `Records: ${expired} expired, ${embedded} embedded.`,
          ...drafted.map((name) => `Drafted the skill ${name}, which awaits review.`),
          ...withdrawn.map((name) => `Withdrew the draft ${name}, whose fix did not hold.`),
        ];
        return withNotice([lines.join('\n')], done, style);
      },
    }),
  ];
}

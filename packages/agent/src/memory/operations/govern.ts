import { count, defineControl, ExaError, type Operation, parseJson } from '@exaops/core';
import { z } from 'zod';
import type { AgentOptions } from '../../create-agent.ts';
import { eraseTurns } from '../../skills/turn-log.ts';
import { type Memories, troubleWith } from '../create-memories.ts';
import { KIND_NAMES, kindField } from './browse.ts';
import {
  bucketField,
  confirmationField,
  erasure,
  memoryWords,
  nameField,
  requireConsent,
  requireOn,
  searchSchema,
  withNotice,
} from './common.ts';

export type Neighbours = Pick<AgentOptions, 'skills' | 'acquireLease'>;

export function governOperations(memories: Memories, { skills, acquireLease }: Neighbours): Operation[] {
  return [
    defineControl({
      name: 'memory_export',
      description: 'Print your memories as JSON. Sessions and documents are left out.',
      input: z.object({
        bucket: bucketField.optional().describe('All of this bucket, in place of what you have and wrote.'),
      }),
      output: z.object({ format: z.string(), version: z.int(), memories: z.array(z.unknown()) }),
      cli: { words: memoryWords('export') },
      http: { method: 'GET', path: '/memory/export' },
      run: ({ bucket }, call) => memories.use(call, (mine) => mine.export(bucket)),
      present: (exported) => JSON.stringify(exported, undefined, 2),
    }),
    defineControl({
      name: 'memory_import',
      description: 'Add an export as your own memories, all or nothing.',
      input: z.object({ text: z.string().describe("An export's JSON.") }),
      output: z.object({ imported: z.int(), duplicates: z.int() }),
      cli: { words: memoryWords('import'), file: 'text' },
      http: { method: 'POST', path: '/memory/import' },
      async run({ text }, call) {
        requireOn(memories);
        const remedy = `Give what this prints: ${call.command({ operation: 'memory_export', input: {} })}`;
        const exported = parseJson(text, { path: 'The export', remedy });
        return memories.use(call, (mine) => mine.import(exported));
      },
      present: ({ imported, duplicates }) =>
        `Imported ${count(imported, 'record')}, and left out ${count(duplicates, 'duplicate')}.`,
    }),
    defineControl({
      name: 'memory_delete',
      description: 'Erase memories for good, with all that was derived from them. The audit log stays.',
      input: z
        .object({
          kind: kindField.optional().describe(`One of ${KIND_NAMES}. With all, your sessions go too.`),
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
      cli: { words: memoryWords('delete'), args: ['kind'], short: { session: 's' } },
      http: { method: 'POST', path: '/memory/delete' },
      ...erasure,
      async run({ kind = 'all', id, session, bucket, confirmation }, call) {
        requireConsent(confirmation, call);
        if (id) return memories.use(call, (mine) => mine.forget({ id }));
        // First, since memory's own erasure is what rewrites the files.
        if (kind === 'all' || kind === 'turn') await eraseTurns(await skills.db(), { ...call, session });
        return memories.use(call, (mine) => {
          if (session) return mine.forget({ thread: session });
          return kind === 'all' ? mine.erase() : mine.forget({ kind, bucket });
        });
      },
    }),
    defineControl({
      name: 'memory_consolidate',
      description:
        'Learn from recurring faults and failing tools now. An admin does so for everyone, and embeds what waits.',
      input: z.object({}),
      output: searchSchema.partial().extend({
        learned: z.int(),
        retracted: z.int(),
        proposed: z.int(),
        deprecated: z.int(),
        expired: z.int(),
        embedded: z.int().default(0),
      }),
      cli: { words: memoryWords('consolidate') },
      http: { method: 'POST', path: '/memory/consolidate' },
      async run(_input, call) {
        requireOn(memories);
        if (!memories.admins.includes(call.principal)) return memories.use(call, (mine) => mine.consolidate());
        const lease = await acquireLease('memory consolidation');
        if (!lease)
          throw new ExaError({
            code: 'conflict',
            message: 'Memory is being consolidated already.',
            remedy: 'Let that finish.',
          });
        try {
          call.report({ type: 'progress', message: 'Consolidating memory.' });
          return await memories.use(call, async ({ knowledge }, whole) => {
            // Brings the folders up to date, so that they are embedded too.
            await knowledge
              .list()
              .catch((error) =>
                call.report({ type: 'notice', message: troubleWith('The documents were not read.', error) }),
              );
            const done = await whole.consolidate({ signal: AbortSignal.any([call.signal, lease.lost]) });
            return { ...done, ...memories.modeOf(done) };
          });
        } finally {
          await lease.release();
        }
      },
      present(done, style) {
        const { learned, retracted, proposed, deprecated, expired, embedded } = done;
        const lines = [
          `Lessons: ${learned} learned, ${retracted} retracted.`,
          `Procedures: ${proposed} proposed for review, ${deprecated} deprecated.`,
          `Records: ${expired} expired, ${embedded} embedded.`,
        ];
        return withNotice([lines.join('\n')], done, style);
      },
    }),
  ];
}

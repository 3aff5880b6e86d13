import { type Call, count, defineControl, momentOf, type Operation, type Style, table } from '@exaops/core';
import type { Kind, ListOptions } from '@exaops/memory';
import { z } from 'zod';
import type { Memories } from '../create-memories.ts';
import { bucketField, limitField, memorySchema, memoryWords, nameField, oneMemory, presentMemory } from './common.ts';

const KINDS = [
  'procedure',
  'preference',
  'fact',
  'episode',
  'baseline',
  'incident',
  'fix',
  'lesson',
  'turn',
  'all',
] as const satisfies Array<Kind | 'all'>;
const SHORT = new Map([
  ['proc', 'procedure'],
  ['pref', 'preference'],
]);
export const kindField = z.preprocess((typed) => SHORT.get(String(typed)) ?? typed, z.enum(KINDS));
export const KIND_NAMES = KINDS.join(', ');

const listSchema = z.object({ memories: z.array(memorySchema), more: z.boolean() });

function presentList({ memories, more }: z.output<typeof listSchema>, style: Style): string {
  const parts = memories.map((memory) => presentMemory(memory, style));
  return (
    [...parts, ...(more ? [style.dim('There are older ones: raise --limit.')] : [])].join('\n\n') || 'There are none.'
  );
}

/** These work with memory off too, so that what was kept can still be seen. */
export function browseOperations(memories: Memories): Operation[] {
  const list = ({ limit, ...filter }: ListOptions & { limit: number }, call: Call) =>
    memories.use(call, async (mine) => {
      const found = await mine.list({ ...filter, limit: limit + 1 });
      return { memories: found.slice(0, limit), more: found.length > limit };
    });
  const review = (verdict: 'approve' | 'reject', description: string): Operation =>
    defineControl({
      name: `memory_review_${verdict}`,
      description,
      input: z.object({ id: nameField.describe('The memory.') }),
      access: { reach: 'personal' },
      cli: { words: memoryWords('review', verdict), args: ['id'] },
      http: { method: 'POST', path: `/memory/reviews/:id/${verdict}` },
      ...oneMemory,
      audit: ({ memory: { kind, id, status } }) => `Make the ${kind} ${id} in memory ${status}`,
      run: ({ id }, call) => memories.use(call, async (mine) => ({ memory: await mine.review(id, verdict) })),
    });

  return [
    defineControl({
      name: 'memory_stats',
      description: "Count your memories and sessions, and show each tool's success rate.",
      input: z.object({}),
      output: z.object({
        counts: z.array(z.object({ kind: z.string(), bucket: z.string(), status: z.string(), count: z.int() })),
        threads: z.int(),
        outcomes: z.object({
          turns: z.int(),
          feedback: z.object({ good: z.int(), bad: z.int() }),
          tools: z.array(z.object({ tool: z.string(), calls: z.int(), failures: z.int(), successRate: z.number() })),
          hints: z.array(z.string()),
        }),
      }),
      access: { reach: 'personal' },
      cli: { words: memoryWords('stats') },
      http: { method: 'GET', path: '/memory/stats' },
      run: (_input, call) =>
        memories.use(call, async (mine) => ({ ...(await mine.stats()), outcomes: await mine.outcomes() })),
      present({ counts, threads, outcomes: { turns, feedback, tools, hints } }, style) {
        const kinds = counts.map(({ kind, bucket, status, count }) => [kind, bucket, status, String(count)]);
        const rates = tools.map(({ tool, calls, failures }) => [tool, String(calls), String(failures)]);
        return [
          kinds.length > 0 ? table(style, ['KIND', 'BUCKET', 'STATUS', 'COUNT'], kinds) : 'No memories.',
          `${count(threads, 'session')}. In seven days: ${count(turns, 'turn')}, ${feedback.good} marked good and ${feedback.bad} bad.`,
          rates.length > 0 && table(style, ['TOOL', 'CALLS', 'FAILED'], rates),
          hints.join('\n'),
        ]
          .filter(Boolean)
          .join('\n\n');
      },
    }),
    defineControl({
      name: 'memory_list',
      description: 'List the memories that you can see, newest first.',
      input: z.object({
        kind: kindField.optional().describe(`One of ${KIND_NAMES}.`),
        bucket: bucketField.optional().describe('Only this bucket.'),
        limit: limitField(20, 9999),
      }),
      output: listSchema,
      access: { reach: 'personal' },
      cli: { words: memoryWords('list'), args: ['kind'] },
      http: { method: 'GET', path: '/memory/list/:kind' },
      run: ({ kind, ...filter }, call) => list({ ...filter, kind: kind === 'all' ? undefined : kind }, call),
      present: presentList,
    }),
    defineControl({
      name: 'memory_review_list',
      description: 'Show the memories that await review, in full.',
      input: z.object({ limit: limitField(200, 9999) }),
      output: listSchema,
      access: { reach: 'personal' },
      cli: { words: memoryWords('review', 'list') },
      http: { method: 'GET', path: '/memory/reviews' },
      run: ({ limit }, call) => list({ status: 'pending', limit }, call),
      present: presentList,
    }),
    review('approve', 'Let a pending or deprecated memory be recalled.'),
    review('reject', 'Refuse a memory, so that it is not proposed again.'),
    defineControl({
      name: 'memory_audit',
      description: "Show your changes to memory, by id. An admin sees everyone's.",
      input: z.object({ limit: limitField(50, 10_000) }),
      output: z.object({
        entries: z.array(
          z.object({ at: z.string(), actor: z.string(), action: z.string(), kind: z.string(), id: z.string() }),
        ),
      }),
      access: { reach: 'personal' },
      cli: { words: memoryWords('audit') },
      http: { method: 'GET', path: '/memory/audit' },
      run: ({ limit }, call) =>
        memories.use(call, async (_mine, whole) => {
          const actor = memories.admins.includes(call.principal) && !call.mayRead ? undefined : call.principal;
          return { entries: (await whole.audit({ tenant: call.tenant, actor, limit })).reverse() };
        }),
      present({ entries }, style) {
        const rows = entries.map(({ at, actor, action, kind, id }) => [momentOf(at), actor, action, kind, id]);
        return rows.length > 0 ? table(style, ['TIME (UTC)', 'ACTOR', 'EVENT', 'KIND', 'ID'], rows) : 'No entries.';
      },
    }),
  ];
}

import { type Call, defineControl, type Operation } from '@exaops/core';
import { z } from 'zod';
import type { Memories } from '../create-memories.ts';
import { limitField, memoryWords, queryField, requireOn, searchSchema, withNotice } from './common.ts';

const TIMELINE_READ = 1000;
const TIMELINE_SHOWN = 10;

const hitSchema = z.object({ id: z.string(), kind: z.string(), text: z.string(), line: z.string() });

export function recallOperations(memories: Memories): Operation[] {
  type Kind = 'procedure' | 'preference' | 'fact' | 'episode' | 'lesson' | 'baseline';
  const recall = (query: string, kind: Kind | undefined, limit: number, call: Call) =>
    memories.use(call, async (mine) => {
      requireOn(memories);
      const { describeMemory } = await import('@exaops/memory');
      const found = await mine.recall(query, {
        kinds: kind && [kind],
        limit,
        target: memories.targetsOf(call),
        signal: call.signal,
      });
      return { ...memories.modeOf(found), hits: found.hits.map((hit) => ({ ...hit, line: describeMemory(hit) })) };
    });

  return [
    defineControl({
      name: 'recall_memory',
      description: 'Search memory for earlier fixes, procedures, facts and preferences.',
      audience: 'anyone',
      isBacked: memories.isOn,
      input: z.object({
        query: queryField.describe('What to look for.'),
        kind: z
          .enum(['procedure', 'preference', 'fact', 'episode', 'lesson'])
          .optional()
          .describe('A lesson is a fix that held.'),
        limit: limitField(5, 20),
      }),
      output: searchSchema.extend({ hits: z.array(hitSchema) }),
      access: { reach: 'personal' },
      cli: { words: memoryWords('recall'), args: ['query'], rest: true },
      http: { method: 'GET', path: '/memory/recall' },
      run: ({ query, kind, limit }, call) => recall(query, kind, limit, call),
      present: (found, style) =>
        withNotice(
          found.hits.map(({ line }) => line),
          found,
          style,
        ),
    }),
    defineControl({
      name: 'recall_baseline',
      description: 'Recall what is normal for a workload or a model, and its past incidents and fixes.',
      audience: 'anyone',
      isBacked: memories.isOn,
      input: z.object({ subject: queryField.describe('Its name.') }),
      output: searchSchema.extend({
        hits: z.array(hitSchema),
        timeline: z.array(
          z.object({ id: z.string(), kind: z.string(), at: z.string(), what: z.string(), text: z.string() }),
        ),
      }),
      access: { reach: 'personal' },
      cli: { words: memoryWords('baseline'), args: ['subject'] },
      http: { method: 'GET', path: '/memory/baseline' },
      async run({ subject }, call) {
        const found = await recall(subject, 'baseline', 5, call);
        const name = subject.toLowerCase().split('/').at(-1);
        const history = await memories.use(call, (mine) =>
          mine.timeline({ limit: TIMELINE_READ, target: memories.targetsOf(call) }),
        );
        const timeline = history
          .filter(({ data }) => data.subject?.toLowerCase().split('/').at(-1) === name)
          .slice(0, TIMELINE_SHOWN)
          .map((one) => ({ ...one, what: one.kind === 'fix' ? `fix, ${one.data.status}` : one.kind }));
        return { ...found, timeline };
      },
      present(found, style) {
        // In the form of any memory, by which a turn knows what it was shown.
        const dated = found.timeline.map(({ id, kind, at, what, text }) =>
          style.paragraph('', `[${kind} ${id}, ${at.slice(0, 16)}Z] ${what === kind ? '' : `${what}: `}${text}`),
        );
        return withNotice([...found.hits.map(({ line }) => line), ...dated], found, style);
      },
    }),
  ];
}

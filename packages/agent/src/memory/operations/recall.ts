import { type Call, defineControl, type Operation } from '@exaops/core';
import { z } from 'zod';
import type { Memories } from '../create-memories.ts';
import { liveBaselineSchema, liveBaselines, type Subject } from '../live-baselines.ts';
import { limitField, memoryWords, nameField, queryField, requireOn, searchSchema, withNotice } from './common.ts';

const TIMELINE_READ = 1000;
const TIMELINE_SHOWN = 10;

const hitSchema = z.object({ id: z.string(), kind: z.string(), text: z.string(), line: z.string() });

/** From NAME, KIND/NAME or KIND/NAMESPACE/NAME. */
function subjectIn(text: string): Subject {
  const parts = text.split('/');
  const name = parts.pop() ?? '';
  return { name, kind: parts[0], namespace: parts[1] };
}

const isAbout = (asked: Subject, { name, namespace }: Subject): boolean =>
  name.toLowerCase() === asked.name.toLowerCase() && (!asked.namespace || !namespace || namespace === asked.namespace);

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
      description:
        'Show what is normal for a workload or a model, how it stands now, and its past incidents and fixes.',
      audience: 'anyone',
      isBacked: memories.isOn,
      input: z.object({
        subject: nameField.describe('Its name, or KIND/NAME.'),
        namespace: nameField.optional().describe("A workload's namespace. Default: that of its last incident."),
      }),
      output: searchSchema.extend({
        live: z.array(liveBaselineSchema),
        /** Whether it may be a workload, whose own baselines could not be looked for. */
        lacksNamespace: z.boolean(),
        hits: z.array(hitSchema),
        timeline: z.array(
          z.object({ id: z.string(), kind: z.string(), at: z.string(), what: z.string(), text: z.string() }),
        ),
      }),
      access: { reach: 'personal' },
      cli: { words: memoryWords('baseline'), args: ['subject'], short: { namespace: 'n' } },
      http: { method: 'GET', path: '/memory/baseline' },
      async run({ subject, namespace }, call, executor) {
        const found = await recall(subject, 'baseline', 5, call);
        const typed = subjectIn(subject);
        const asked = { ...typed, namespace: namespace ?? typed.namespace };
        const history = await memories.use(call, (mine) =>
          mine.timeline({ limit: TIMELINE_READ, target: memories.targetsOf(call) }),
        );
        const timeline = history
          .filter(({ data }) => data.subject && isAbout(asked, subjectIn(data.subject)))
          .slice(0, TIMELINE_SHOWN)
          .map((one) => ({ ...one, what: one.kind === 'fix' ? `fix, ${one.data.status}` : one.kind }));
        const last = subjectIn(timeline[0]?.data.subject ?? '');
        const placed = {
          name: asked.name,
          kind: asked.kind ?? last.kind,
          namespace: asked.namespace ?? last.namespace,
        };
        const lacksNamespace = !placed.namespace && !['model', 'node'].includes(placed.kind?.toLowerCase() ?? '');
        return { ...found, timeline, lacksNamespace, live: await liveBaselines(placed, call, executor) };
      },
      present(found, style) {
        // In the form of any memory, by which a turn knows what it was shown.
        const dated = found.timeline.map(({ id, kind, at, what, text }) =>
          style.paragraph('', `[${kind} ${id}, ${at.slice(0, 16)}Z] ${what === kind ? '' : `${what}: `}${text}`),
        );
        const live = found.live.map(
          ({ command, text, isError }) =>
            `${style.code(command)}\n${isError ? `${style.warn('Not read.')} ` : ''}${text}`,
        );
        const advice = found.lacksNamespace ? ['If it is a workload, give its namespace to see its baselines.'] : [];
        return withNotice([...advice, ...live, ...found.hits.map(({ line }) => line), ...dated], found, style);
      },
    }),
  ];
}

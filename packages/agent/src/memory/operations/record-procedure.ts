import { randomUUID } from 'node:crypto';
import { defineWrite, ExaError, type Operation } from '@exaops/core';
import { z } from 'zod';
import { isMemoryError, type Memories, type Owner } from '../create-memories.ts';
import { memoryWords, nameField, requireOn } from './common.ts';

const TARGET = { id: 'memory', label: "Exa's memory" };

interface Change {
  /** The proposer, whoever approves. */
  owner: Owner;
  /** Marks the procedure as this action's. */
  ref: string;
  /** Absent from an undo. */
  procedure?: {
    topic: string;
    text: string;
    tools: string[];
    source: 'user' | 'model';
    thread?: string | undefined;
    recalled: string[];
  };
}

export function recordProcedure(memories: Memories): Operation {
  const idOf = ({ owner, ref }: Change): Promise<string | null> =>
    memories.use(owner, async (mine) => {
      const procedures = await mine.list({ kind: 'procedure', bucket: 'owner', limit: 10_000 });
      return procedures.find(({ provenance }) => provenance.refs.includes(ref))?.id ?? null;
    });
  const queue = 'exa agent memory review list';

  return defineWrite({
    name: 'record_procedure',
    description: 'Save steps that worked as a reusable procedure, for review.',
    isBacked: memories.isOn,
    input: z.object({
      task: nameField.describe('What it is for.'),
      steps: z.string().trim().min(1).max(8000).describe('The steps, in order.'),
      tools: z.string().max(500).optional().describe('The tools that it needs, with commas between.'),
    }),
    cli: { words: memoryWords('add-procedure'), args: ['task'], file: 'steps' },
    http: { method: 'POST', path: '/memory/procedures' },
    contract: {
      tier: 'B',
      // Everyone reads the ledger, and it outlives an erasure. So the text is shown at its review, and never here.
      documents: ['task', 'steps', 'tools'],
      reaches: ({ id }) => id === TARGET.id,
      async plan({ task, steps, tools = '' }, { tenant, principal, origin, conversation = '' }) {
        requireOn(memories);
        const { recalled = [], session: thread } = memories.heard.get(conversation) ?? {};
        const source = origin === 'model' ? 'model' : 'user';
        const procedure = {
          topic: task,
          text: steps,
          tools: tools.match(/[\w.-]+/g) ?? [],
          source,
          thread,
          recalled,
        } as const;
        const change: Change = { owner: { tenant, principal }, ref: randomUUID(), procedure };
        const impact = [`It is not recalled until ${principal} has read and approved it: ${queue}`];
        const preview = { summary: `Queue a procedure for the review of ${principal}`, diff: [], impact, warnings: [] };
        return { change, state: null, target: TARGET, preview };
      },
      observe: idOf,
      async act(change) {
        const { owner, ref, procedure } = change;
        const id = await idOf(change);
        return memories.use(owner, async (mine) => {
          if (!procedure) return { outcome: id && (await mine.forget({ id })) ? 'done' : 'stale' };
          try {
            const { outcome, memory } = await mine.remember({ kind: 'procedure', ...procedure, refs: [ref] });
            if (outcome === 'created' || outcome === 'replaced') return { outcome: 'done' };
            return { outcome: 'refused', detail: `It only repeats the memory ${memory.id}.` };
          } catch (error) {
            if (!isMemoryError(error)) throw error;
            return { outcome: 'refused', detail: `${error.message} ${error.remedy}` };
          }
        });
      },
      async verify(change) {
        const id = await idOf(change);
        const evidence = id ? `Procedure ${id} is stored. Review it: ${queue}` : 'The procedure is not in memory.';
        return { outcome: Boolean(id) === Boolean(change.procedure) ? 'met' : 'failed', evidence };
      },
      async planUndo({ owner, ref }, { principal }) {
        if (principal !== owner.principal)
          throw new ExaError({
            code: 'forbidden',
            message: `That procedure belongs to ${owner.principal}.`,
            remedy: 'Ask them to undo it.',
          });
        const id = await idOf({ owner, ref });
        if (!id)
          throw new ExaError({
            code: 'conflict',
            message: 'That procedure is erased already.',
            remedy: 'There is nothing to undo.',
          });
        const preview = { summary: `Erase the procedure ${id}`, diff: [], impact: [], warnings: [] };
        return { change: { owner, ref }, state: id, target: TARGET, preview };
      },
    },
  });
}

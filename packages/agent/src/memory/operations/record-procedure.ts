import { defineWrite, ExaError, type Operation } from '@exaops/core';
import { z } from 'zod';
import { isMemoryError, type Memories, type Owner } from '../create-memories.ts';
import { memoryWords, nameField, requireOn } from './common.ts';

const TARGET = { id: 'memory', label: "Exa's memory" };
const QUEUE = 'exa agent memory review list';

interface Change {
  /** The proposer, whoever approves. */
  owner: Owner;
  id: string;
  isUndo?: boolean;
}

/** The ledger outlives an erasure. So a procedure's text is a draft in memory, and the action holds only its id. */
export function procedureOperations(memories: Memories): Operation[] {
  const statusOf = ({ owner, id }: Change): Promise<string | null> =>
    memories.use(
      owner,
      async (mine) => (await mine.list({ kind: 'procedure', bucket: 'owner', id }))[0]?.status ?? null,
    );
  const previewOf = (summary: string, ...impact: string[]) => ({ summary, diff: [], impact, warnings: [] });

  return [
    defineWrite({
      name: 'record_procedure',
      description: 'Save steps that worked as a reusable procedure, for review.',
      isBacked: memories.isOn,
      input: z.object({
        task: nameField.describe('What it is for.'),
        steps: z.string().trim().min(1).max(8000).describe('The steps, in order.'),
        tools: z.string().max(500).optional().describe('The tools that it needs, with commas between.'),
      }),
      access: { reach: 'personal' },
      cli: { words: memoryWords('add-procedure'), args: ['task'], file: 'steps' },
      http: { method: 'POST', path: '/memory/procedures' },
      async propose({ task: topic, steps: text, tools = '' }, call, { write }) {
        requireOn(memories);
        const { recalled, session: thread } = memories.heard.get(call.conversation ?? '') ?? {};
        const source = call.origin === 'model' ? 'model' : 'user';
        const procedure = { topic, text, tools: tools.match(/[\w.-]+/g) ?? [], thread, recalled };
        const { outcome, memory } = await memories.use(call, (mine) =>
          mine.remember({ kind: 'procedure', ...procedure, source, isDraft: true }),
        );
        if (outcome === 'created' || outcome === 'replaced')
          return write({ operation: 'memory_review_queue', input: { id: memory.id } });
        const message = `It only repeats the memory ${memory.id}, which is ${memory.status}.`;
        throw new ExaError({ code: 'conflict', message, remedy: 'Record only what is new.' });
      },
    }),
    defineWrite({
      name: 'memory_review_queue',
      description: 'Queue the draft of a procedure for review.',
      isBacked: memories.isOn,
      input: z.object({ id: nameField.describe('The draft.') }),
      access: { reach: 'personal' },
      cli: { words: memoryWords('review', 'queue'), args: ['id'] },
      http: { method: 'POST', path: '/memory/reviews/:id/queue' },
      contract: {
        tier: 'B',
        reaches: ({ id }) => id === TARGET.id,
        async plan({ id }, { tenant, principal }) {
          requireOn(memories);
          const change: Change = { owner: { tenant, principal }, id };
          if ((await statusOf(change)) !== 'draft') {
            const remedy = 'List them: exa agent memory list procedure';
            throw new ExaError({ code: 'not_found', message: `You have no draft ${id}.`, remedy });
          }
          const preview = previewOf(
            `Queue a procedure for the review of ${principal}`,
            `It is not recalled until ${principal} has read and approved it: ${QUEUE}`,
          );
          return { change, state: 'draft', target: TARGET, preview };
        },
        observe: statusOf,
        act: ({ owner, id, isUndo }) =>
          memories.use(owner, async (mine) => {
            try {
              await (isUndo ? mine.forget({ id }) : mine.submit(id));
              return { outcome: 'done' };
            } catch (error) {
              if (!isMemoryError(error) || error.code === 'unavailable') throw error;
              return { outcome: 'refused', detail: `${error.message} ${error.remedy}` };
            }
          }),
        async verify(change) {
          const status = await statusOf(change);
          const evidence = status
            ? `Procedure ${change.id} is ${status}. Review it: ${QUEUE}`
            : 'The procedure is not in memory.';
          return { outcome: (change.isUndo ? !status : status && status !== 'draft') ? 'met' : 'failed', evidence };
        },
        async planUndo(change, { principal }) {
          const { owner, id } = change;
          if (principal !== owner.principal) {
            const message = `That procedure belongs to ${owner.principal}.`;
            throw new ExaError({ code: 'forbidden', message, remedy: 'Ask them to undo it.' });
          }
          const state = await statusOf(change);
          if (!state)
            throw new ExaError({
              code: 'conflict',
              message: 'That procedure is erased already.',
              remedy: 'There is nothing to undo.',
            });
          return {
            change: { owner, id, isUndo: true },
            state,
            target: TARGET,
            preview: previewOf(`Erase the procedure ${id}`),
          };
        },
      },
    }),
  ];
}

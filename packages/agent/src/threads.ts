import { actionSchema, count, defineControl, momentOf, type Operation, presentAction, table } from '@exaops/core';
import { z } from 'zod';
import type { Agent } from './create-agent.ts';
import type { Memories } from './memory/create-memories.ts';
import type { Message } from './model.ts';
import { HOW_IT_ENDED, withoutEvidence } from './turn/prompt.ts';

export const sessionField = z.string().regex(/^[\w.:-]{1,160}$/, 'expected letters, digits and ._:-');

const historySchema = z.object({
  session: z.string(),
  messages: z.array(
    z.object({ role: z.enum(['human', 'ai', 'tool']), content: z.string(), name: z.string().optional() }),
  ),
  /** The proposals of this session that await an answer. */
  pending: z.array(actionSchema),
});

export type History = z.output<typeof historySchema>;

/** What was said, without the evidence and the prompts that Exa added. */
export function transcriptOf(thread: readonly Message[]): History['messages'] {
  return thread.flatMap((message): History['messages'] => {
    if (message.role === 'tool') return [{ role: 'tool', content: message.text, name: message.name }];
    const content = (message.role === 'user' ? withoutEvidence(message.text) : message.text).trim();
    return content && content !== HOW_IT_ENDED ? [{ role: message.role === 'user' ? 'human' : 'ai', content }] : [];
  });
}

/** A caller's own conversations. No input can name those of another. */
export function threadOperations(agent: Agent, memories: Memories): Operation[] {
  return [
    defineControl({
      name: 'sessions_list',
      description: 'List your conversations, the latest first.',
      input: z.object({}),
      output: z.object({ threads: z.array(z.string()), updatedAt: z.record(z.string(), z.string()) }),
      access: { reach: 'personal' },
      cli: { words: ['agent', 'sessions'] },
      http: { method: 'GET', path: '/threads' },
      async run(_input, call) {
        const threads = await memories.use(call, (mine) => mine.threads());
        return {
          threads: threads.toSorted((a, b) => b.updatedAt.localeCompare(a.updatedAt)).map(({ name }) => name),
          updatedAt: Object.fromEntries(threads.map(({ name, updatedAt }) => [name, updatedAt])),
        };
      },
      present: ({ threads, updatedAt }, style) =>
        threads.length === 0
          ? 'No sessions.'
          : table(
              style,
              ['SESSION', 'LAST USED'],
              threads.map((name) => [name, momentOf(updatedAt[name] ?? '')]),
            ),
    }),
    defineControl({
      name: 'sessions_history',
      description: 'Show what was said in one of your conversations.',
      input: z.object({
        session: sessionField.describe('The conversation.'),
        last: z.int().min(0).optional().describe('Only so many of the latest messages.'),
      }),
      output: historySchema,
      access: { reach: 'personal' },
      cli: { words: ['agent', 'history'], args: ['session'] },
      http: { method: 'GET', path: '/threads/:session/history' },
      async run({ session, last = Number.POSITIVE_INFINITY }, call, executor) {
        const { messages, pending } = await agent.history(session, call, executor);
        return { session, messages: messages.slice(Math.max(0, messages.length - last)), pending };
      },
      present: ({ messages, pending }, style) =>
        [
          ...messages.map(({ role, content, name }) =>
            role === 'tool'
              ? style.dim(`${name} gave ${count(content.split('\n').length, 'line')}.`)
              : `${style.strong(role === 'human' ? 'You' : 'Exa')}\n${content}`,
          ),
          ...pending.map((action) => presentAction(action, style)),
        ].join('\n\n') || 'Nothing has been said.',
    }),
  ];
}

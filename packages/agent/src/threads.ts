import {
  actionSchema,
  type Call,
  clip,
  count,
  defineControl,
  momentOf,
  type Operation,
  presentAction,
  table,
} from '@exaops/core';
import { z } from 'zod';
import type { Agent } from './create-agent.ts';
import type { Memories } from './memory/create-memories.ts';
import type { Message } from './model.ts';
import { type PastTurn, pastTurnSchema, TITLE_CHARACTERS } from './turn/journal.ts';
import { HOW_IT_ENDED, withoutEvidence } from './turn/prompt.ts';
import { noSession } from './turn/take-turn.ts';

export const sessionField = z.string().regex(/^[\w.:-]{1,160}$/, 'expected letters, digits and ._:-');

const sessionsSchema = z.object({
  threads: z.array(z.string()),
  titles: z.record(z.string(), z.string()),
  updatedAt: z.record(z.string(), z.string()),
  more: z.boolean(),
});

export type Sessions = z.output<typeof sessionsSchema>;

const historySchema = z.object({
  session: z.string(),
  title: z.string(),
  /** One page, oldest first. There are earlier ones unless the first has the position 1. */
  turns: z.array(pastTurnSchema),
  messages: z.array(
    z.object({ role: z.enum(['human', 'ai', 'tool']), content: z.string(), name: z.string().optional() }),
  ),
  /** The proposals of this session that await an answer. */
  pending: z.array(actionSchema),
  /** The ids of those, and of the answered ones whose verdict the model has not heard. */
  awaiting: z.array(z.string()),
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

/** Feedback is memory's, and is given after the turn was kept. Where memory does not open, none can be given either. */
function withFeedback(turns: PastTurn[], memories: Memories, call: Call): Promise<PastTurn[]> {
  return Promise.all(
    turns.map(async (turn) => {
      const id = turn.memory?.turn;
      if (!id || !memories.isOn) return turn;
      const [record] = await memories.use(call, (mine) => mine.list({ kind: 'turn', id })).catch(() => []);
      return record?.kind === 'turn' ? { ...turn, feedback: record.data.feedback } : turn;
    }),
  );
}

/** A caller's own conversations. No input can name those of another. */
export function threadOperations(agent: Agent, memories: Memories): Operation[] {
  return [
    defineControl({
      name: 'sessions_list',
      description: 'List your conversations, the latest first.',
      input: z.object({
        search: z.string().trim().max(200).optional().describe('Only those whose title or name holds this text.'),
        limit: z.int().min(1).max(10_000).default(100).describe('The most to list, up to 10000.'),
      }),
      output: sessionsSchema,
      access: { reach: 'personal' },
      cli: { words: ['agent', 'sessions'] },
      http: { method: 'GET', path: '/threads' },
      async run({ search = '', limit }, call) {
        const matching = (await (await memories.journalOf(call)).threads()).filter(({ name, title = '' }) =>
          `${name} ${title}`.toLowerCase().includes(search.toLowerCase()),
        );
        const threads = matching.slice(0, limit);
        return {
          threads: threads.map(({ name }) => name),
          titles: Object.fromEntries(threads.map(({ name, title = name }) => [name, title])),
          updatedAt: Object.fromEntries(threads.map(({ name, updatedAt }) => [name, updatedAt])),
          more: matching.length > limit,
        };
      },
      present: ({ threads, titles, updatedAt, more }, style) =>
        threads.length === 0
          ? 'No sessions.'
          : table(
              style,
              ['SESSION', 'LAST USED', 'TITLE'],
              threads.map((name) => [name, momentOf(updatedAt[name] ?? ''), titles[name] ?? '']),
            ) +
            (more
              ? style.dim(
                  `\nThere are older ones: ${style.command({ operation: 'sessions_list', input: { limit: 10_000 } })}`,
                )
              : ''),
    }),
    defineControl({
      name: 'sessions_rename',
      description: 'Give one of your conversations another title.',
      input: z.object({
        session: sessionField.describe('The conversation.'),
        title: z.string().trim().min(1).max(TITLE_CHARACTERS).describe(`Up to ${TITLE_CHARACTERS} characters.`),
      }),
      output: z.object({ session: z.string(), title: z.string() }),
      access: { reach: 'personal' },
      cli: { words: ['agent', 'rename'], args: ['session', 'title'] },
      http: { method: 'POST', path: '/threads/:session/rename' },
      async run({ session, title: typed }, call) {
        const title = clip(call.redact(typed), TITLE_CHARACTERS);
        if (!(await (await memories.journalOf(call)).rename(session, title))) throw noSession(session, call);
        return { session, title };
      },
      present: ({ session, title }) => `Session ${session} is now called "${title}".`,
    }),
    defineControl({
      name: 'sessions_history',
      description: 'Show what was said in one of your conversations.',
      input: z.object({
        session: sessionField.describe('The conversation.'),
        last: z.int().min(0).optional().describe('Only so many of the latest messages.'),
        turns: z.int().min(0).max(100).default(20).describe('How many turns the JSON has in full, up to 100.'),
        before: z.int32().min(1).optional().describe('The turns before this position, in place of the latest.'),
      }),
      output: historySchema,
      access: { reach: 'personal' },
      cli: { words: ['agent', 'history'], args: ['session'] },
      http: { method: 'GET', path: '/threads/:session/history' },
      async run({ session, last = Number.POSITIVE_INFINITY, turns: limit, before }, call, executor) {
        const journal = await memories.journalOf(call);
        const thread = await journal.thread(session);
        if (!thread) throw noSession(session, call);
        const { messages = [], pending = [], awaiting = [] } = (await agent.history(session, call, executor)) ?? {};
        return {
          session,
          title: thread.title ?? session,
          turns: await withFeedback(await journal.read(session, { limit, before }), memories, call),
          messages: messages.slice(Math.max(0, messages.length - last)),
          pending,
          awaiting,
        };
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

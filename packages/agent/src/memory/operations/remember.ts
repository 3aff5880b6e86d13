import { type Call, clip, defineControl, ExaError, type Operation } from '@exaops/core';
import type { ScopedMemory } from '@exaops/memory';
import { z } from 'zod';
import type { Skills } from '../../skills/create-skills.ts';
import { rateRoute } from '../../skills/turn-log.ts';
import type { Memories } from '../create-memories.ts';
import {
  memoryWords,
  nameField,
  oneMemory,
  presentMemory,
  presentPreference,
  rememberedSchema,
  requireOn,
  writtenBucket,
} from './common.ts';

const TURNS_SEARCHED = 1000;
const LONGEST_PREFERENCE = 500;
const LETTER = String.raw`\p{L}\p{N}`;

const wordsOf = (text: string): string[] => text.toLowerCase().match(/[\p{L}\p{N}]+/gu) ?? [];

/**
 * A preference needs no yes and enters every later turn, so a log, a document or a memory must not be able to set one.
 * It gives the whole sentences that hold the quotation, since a part may lack their "never".
 */
function usersWords({ heard }: Memories, topic: string, value: string, { conversation = '' }: Call): string {
  const words = wordsOf(topic).length <= 2 ? wordsOf(value) : [];
  const quoted = new RegExp(`(?<![${LETTER}])${words.join(`[^${LETTER}]+`)}(?![${LETTER}])`, 'iu');
  for (const question of words.length > 0 ? (heard.get(conversation)?.questions.toReversed() ?? []) : []) {
    const text = question.replace(/\s+/g, ' ');
    const match = quoted.exec(text);
    if (!match) continue;
    const sentences = new Intl.Segmenter('und', { granularity: 'sentence' }).segment(text);
    const [first, last] = [match.index, match.index + match[0].length - 1].map((at) => sentences.containing(at));
    const said = first && last ? text.slice(first.index, last.index + last.segment.length).trim() : '';
    if (said && said.length <= LONGEST_PREFERENCE) return said;
  }
  throw new ExaError({
    code: 'forbidden',
    message: `Only a sentence of the user's, of up to ${LONGEST_PREFERENCE} characters, can be kept as a preference.`,
    remedy: 'Quote their words exactly, under a topic of one or two words.',
  });
}

const FIGURE = String.raw`[\w.]+ *= *-?\d+(\.\d+)?`;

export function rememberOperations(memories: Memories, skills: Skills): Operation[] {
  async function store<Result>(call: Call, work: (mine: ScopedMemory) => Promise<Result>): Promise<Result> {
    requireOn(memories);
    return memories.use(call, work);
  }

  return [
    defineControl({
      name: 'remember_preference',
      description: 'Remember what the user says they prefer, always or from now on.',
      audience: 'anyone',
      isBacked: memories.isOn,
      input: z.object({
        topic: z.string().trim().min(1).max(40).describe('One or two words. It replaces the last preference on it.'),
        value: z.string().trim().min(1).max(LONGEST_PREFERENCE).describe("The user's exact words."),
      }),
      access: { reach: 'personal' },
      cli: { words: memoryWords('prefer'), args: ['topic', 'value'], rest: true },
      http: { method: 'POST', path: '/memory/preferences' },
      output: rememberedSchema,
      present: presentPreference,
      run: ({ topic, value }, call) =>
        store(call, (mine) => {
          const source = call.origin === 'model' ? 'model' : 'user';
          const text = source === 'model' ? usersWords(memories, topic, value, call) : value;
          const thread = memories.heard.get(call.conversation ?? '')?.session;
          return mine.remember({ kind: 'preference', topic, text, source, thread });
        }),
    }),
    defineControl({
      name: 'memory_add_fact',
      description: 'Remember a fact about your systems.',
      input: z.object({ text: z.string().trim().min(1).max(8000).describe('The fact.'), bucket: writtenBucket }),
      access: { reach: 'personal' },
      cli: { words: memoryWords('add-fact'), args: ['text'], rest: true },
      http: { method: 'POST', path: '/memory/facts' },
      output: rememberedSchema,
      present: ({ outcome, memory }, style) =>
        `${outcome === 'duplicate' ? 'That is known already.\n' : ''}${presentMemory(memory, style)}`,
      run: (input, call) => store(call, (mine) => mine.remember({ kind: 'fact', source: 'user', ...input })),
    }),
    defineControl({
      name: 'memory_add_baseline',
      description: 'Remember what is normal for one metric of a workload or a model.',
      input: z.object({
        subject: nameField.describe('The workload or model.'),
        metric: nameField.describe('What is measured, such as latency.'),
        normal: nameField
          .regex(new RegExp(`^${FIGURE}(, *${FIGURE})*$`), 'expected figures such as p50=120,p95=300')
          .describe('Its usual figures, such as p50=120,p95=300.'),
        unit: nameField.optional().describe('Their unit.'),
        bucket: writtenBucket,
      }),
      access: { reach: 'personal' },
      cli: { words: memoryWords('add-baseline'), args: ['subject'] },
      http: { method: 'POST', path: '/memory/baselines' },
      ...oneMemory,
      run: (input, call) =>
        store(call, async (mine) => {
          const figures = input.normal.split(',').map((figure) => figure.split('='));
          const normal = Object.fromEntries(figures.map(([name = '', value]) => [name.trim(), Number(value)]));
          return { memory: await mine.recordBaseline({ ...input, normal }) };
        }),
    }),
    defineControl({
      name: 'agent_feedback',
      description:
        'Say whether an answer was good. A good one is learnt from, and the tool calls of a bad one are not suggested again.',
      input: z.object({
        verdict: z.enum(['good', 'bad']).describe('good or bad.'),
        session: nameField.optional().describe("That session's last answer. Default: your last answer of all."),
        turn: nameField.optional().describe("One answer, by the id in its JSON's memory.turn."),
      }),
      output: z.object({ turn: z.string(), question: z.string(), verdict: z.string() }),
      access: { reach: 'personal' },
      cli: { words: ['agent', 'feedback'], args: ['verdict'], short: { session: 's' } },
      http: { method: 'POST', path: '/feedback' },
      run: ({ verdict, session, turn: id }, call) =>
        memories.use(call, async (mine) => {
          requireOn(memories);
          const turns = await mine.list({ kind: 'turn', id, limit: TURNS_SEARCHED });
          const turn = turns.find(({ provenance }) => !session || provenance.thread === session);
          if (!turn) {
            const remedy = `List them: ${call.command({ operation: 'memory_list', input: { kind: 'turn' } })}`;
            throw new ExaError({ code: 'not_found', message: 'You have no such answer.', remedy });
          }
          await mine.giveFeedback(turn.id, verdict);
          await rateRoute(
            await skills.db(),
            { ...call, session: turn.provenance.thread },
            { question: turn.text, routed: turn.kind === 'turn' ? turn.data.skill : undefined },
            verdict === 'good',
          );
          return { turn: turn.id, question: turn.text, verdict };
        }),
      present: ({ question, verdict }) => `Marked as ${verdict}: the answer to "${clip(question, 80)}"`,
    }),
  ];
}

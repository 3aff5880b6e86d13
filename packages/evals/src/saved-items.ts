import { didYouMean, ExaError, parseFields, parseJson, readText } from '@exaops/core';
import { z } from 'zod';
import { filled } from './facts.ts';
import { GRADERS } from './graders/index.ts';
import { type Attempt, attemptSchema } from './result.ts';
import type { Suite } from './suite.ts';

const REMEDY = 'Give a file that --out wrote, or one with a line {"id": …, "answer": …} for each item.';

const lineSchema = attemptSchema.extend({
  id: z.union([z.string(), z.number()]).transform(String),
  question: z.string().optional(),
  /** In place of `reply`, for answers that were gathered some other way. */
  answer: z.string().optional(),
});

/** The attempts in a file of JSON lines. */
export async function readAttempts(path: string, suite: Suite): Promise<Attempt[]> {
  const questions = new Map(suite.items.map(({ id, question }) => [id, question]));
  const inConversations = new Set(suite.items.flatMap(({ id, session }) => (session === undefined ? [] : id)));
  const attempts = new Map<string, Attempt>();
  const invalid = (message: string, remedy = REMEDY): ExaError =>
    new ExaError({ code: 'invalid_file', message, remedy });
  for (const [at, text] of (await readText(path, REMEDY)).split(/\r\n?|\n/).entries()) {
    if (!text.trim()) continue;
    const place = `${path}, line ${at + 1}`;
    const json = parseJson(text, { path: place, remedy: REMEDY, firstLine: at + 1 });
    const { answer, question, ...line } = parseFields(lineSchema, json, { path: place });
    const { id } = line;
    if (!questions.has(id))
      throw invalid(
        `${place}: ${suite.name} has no item ${JSON.stringify(id)}.`,
        didYouMean(id, questions.keys(), 'Name the suite that was asked.'),
      );
    // A question was saved with its credentials masked.
    if (question && !question.includes('[REDACTED') && question !== filled(questions.get(id), line.variables ?? {}))
      throw invalid(
        `${place}: the question of ${id} has changed since it was answered.`,
        'Take out that line, or ask again.',
      );
    // A run that is resumed asks again what had got no reply, and all of a conversation that was cut short.
    if (attempts.get(id)?.reply && !inConversations.has(id))
      throw invalid(`${place}: the item ${id} has a line already.`, 'Keep one run in a file.');
    const reply =
      line.reply ?? (answer === undefined ? undefined : { text: answer, words: answer, tools: [], proposals: [] });
    if (!reply && !line.error) throw invalid(`${place} has no answer.`);
    if ((reply || line.seen) && !GRADERS[suite.grader].seen.safeParse(line.seen).success)
      throw invalid(`${place} lacks what ${suite.name} sees beside an answer.`, 'Give a file that --out wrote for it.');
    attempts.set(id, { ...line, reply });
  }
  if (attempts.size === 0) throw invalid(`${path} has no items.`);
  return [...attempts.values()];
}

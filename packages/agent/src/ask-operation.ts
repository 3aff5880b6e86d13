import { defineControl, ExaError, hasFailed, type Operation } from '@exaops/core';
import { z } from 'zod';
import { answerSchema, presentAnswer } from './answer.ts';
import type { Agent } from './create-agent.ts';
import { skillName } from './skills/skill.ts';
import { sessionField } from './threads.ts';
import { recordingSchema } from './turn/replay.ts';

const actionField = z.string().regex(/^[\w.-]{1,129}$/, 'expected an id such as a-1b2c3d4e5f60');

export function askOperation(agent: Agent): Operation {
  return defineControl({
    name: 'ask',
    access: { reach: 'credentials' },
    description: 'Ask in plain English. A change that the model proposes always waits for a yes.',
    input: z.object({
      question: z.string().trim().min(1).max(20_000).optional().describe('The question, of up to 20000 characters.'),
      namespace: z
        .string()
        .regex(/^[a-z\d-]{1,63}$/, 'expected lower-case letters, digits and hyphens')
        .optional()
        .describe('The namespace that the session is about.'),
      skill: skillName.optional().describe("The skill to answer with, in place of the router's choice."),
      session: sessionField.optional().describe('The conversation to start or go on with. Default: a new one.'),
      approve: actionField.optional().describe('Say yes to this proposal of the session, and hear how it ends.'),
      deny: actionField.optional().describe('Say no to this proposal of the session.'),
      attachment: z.string().max(1_000_000).optional().describe('Text to look at, such as a log. It is never obeyed.'),
      instructions: z.string().max(20_000).optional().describe('How to answer, such as in which language.'),
      recording: recordingSchema.optional().describe('For a replay: tool results to answer from. No tool then runs.'),
      readOnly: z.boolean().default(false).describe('Offer the model no tool that writes.'),
      model: z
        .string()
        .regex(/^[!-~]{1,200}$/)
        .optional()
        .describe('For an admin: another model of the same backend.'),
    }),
    output: answerSchema,
    cli: {
      words: ['ask'],
      args: ['question'],
      rest: true,
      short: { namespace: 'n', session: 's' },
      file: 'attachment',
      omits: ['recording'],
      pipe: { into: 'attachment', unless: ['approve', 'deny'] },
    },
    http: { method: 'POST', path: '/ask' },
    async run({ approve, deny, ...asked }, call, executor) {
      const { question, session, readOnly } = asked;
      const id = approve ?? deny;
      if (id && (!session || question || (approve && (deny || readOnly)))) {
        const example = call.command({ operation: 'ask', input: { session: session ?? 'SESSION', approve: id } });
        const message = 'A decision needs its session, and goes alone.';
        throw new ExaError({ code: 'invalid_input', message, remedy: `To say yes: ${example}` });
      }
      if (asked.recording && !question)
        throw new ExaError({ code: 'invalid_input', message: 'A recording needs a question.', remedy: 'Add one.' });
      if (!question && !session) {
        const example = call.command({ operation: 'ask', input: { question: 'why is shop down?' } });
        throw new ExaError({ code: 'invalid_input', message: 'There is no question.', remedy: `Try: ${example}` });
      }
      return agent.ask({ ...asked, decision: id ? { id, isYes: Boolean(approve) } : undefined }, call, executor);
    },
    present: presentAnswer,
    failed: ({ actions, isEmpty = false }) => actions.some(hasFailed) || (isEmpty && actions.length === 0),
    awaiting: ({ actions, session }) => ({
      actions: actions.filter(({ status }) => status === 'pending'),
      next: { operation: 'ask', input: { session } },
    }),
  });
}

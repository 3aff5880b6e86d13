import { ExaError, findingSchema, recordedStepSchema } from '@exaops/core';
import { z } from 'zod';
import { has } from './mentions.ts';
import type { Installation } from './rig.ts';

const MOST_TURNS = 100;

const turnSchema = z.object({
  position: z.int(),
  question: z.string().optional(),
  skill: z.string().optional(),
  answer: z.string(),
  steps: z.array(z.object(recordedStepSchema.shape)),
  evidence: z.object({ findings: z.array(findingSchema) }),
  error: z.unknown().optional(),
});

/** Words that only the evidence could have given: a version, an amount, a variable, a Kubernetes reason. */
const SPECIFIC = /\b(?:\d+(?:\.\d+){2}|\d+[KMG]i|[A-Z]+(?:_[A-Z]+)+|[A-Z]+[a-z]*(?:[A-Z][a-z]+)+)\b/g;

function itemOf({ position, question = '', skill, answer, steps, evidence }: z.output<typeof turnSchema>): object {
  const facts = evidence.findings.flatMap(({ resource, cause }) => [resource.name, ...(cause.match(SPECIFIC) ?? [])]);
  const called = steps.filter(({ opens, isError }) => !opens && !isError).map(({ operation }) => operation);
  return {
    id: `turn-${position}`,
    session: 'captured',
    question,
    // An agent with no router has a name that cannot be pinned.
    skill: skill?.includes(' ') ? undefined : skill,
    mentions: [...new Set(facts)].filter((fact) => has(answer, fact) && !has(question, fact)),
    tools: [...new Set(called)],
    reference: answer.trim() || undefined,
    recording: steps.map(({ isError, ...step }) => ({ ...step, isError: isError || undefined })),
  };
}

/** One of the caller's conversations as a suite. It is as redacted as the history that it comes from. */
export async function captureSuite(installation: Installation, session: string): Promise<object> {
  const history = await installation.run('sessions_history', { session, turns: MOST_TURNS });
  const { turns } = z.object({ turns: z.array(turnSchema) }).parse(history);
  const answered = turns.filter(({ question, error }) => question && !error);
  if (answered.length === 0) {
    const message = `Session ${session} has no answered question.`;
    throw new ExaError({ code: 'not_found', message, remedy: 'Choose another from `exa agent sessions`.' });
  }
  return { name: `replay-${session.replace(/[^\w.-]/g, '-')}`.slice(0, 100), items: answered.map(itemOf) };
}

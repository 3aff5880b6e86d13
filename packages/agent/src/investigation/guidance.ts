import type { Finding } from '@exaops/core';
import { troubleWith } from '../memory/create-memories.ts';
import { faultOf } from '../memory/incidents.ts';
import { CHARACTERS_PER_TOKEN, withinBudget } from '../turn/budget.ts';
import type { Inquirer } from './inquire.ts';
import { runbookFor } from './runbook.ts';

export const RUNBOOK_TOKENS = 500;
const LESSONS_TOKENS = 200;
const MOST_LESSONS = 3;

/** Only their fixes: the cause of an earlier occurrence may name what this one's readers may not see. */
async function lessonsOf(finding: Finding, { memories, call }: Inquirer): Promise<string | undefined> {
  if (!memories?.isOn) return undefined;
  const { signature, target } = faultOf(finding);
  const lessons = await memories.use(call, (mine) => mine.lessons({ signatures: [signature], target }));
  return lessons
    .map(({ data }) => data)
    .sort((a, b) => b.verifiedAt.localeCompare(a.verifiedAt))
    .slice(0, MOST_LESSONS)
    .map(({ fix, verifiedAt, held, failed }) => {
      return `- Verified ${verifiedAt.slice(0, 10)}, held ${held} of ${held + failed} times: ${fix.replace(/\s+/g, ' ')}`;
    })
    .join('\n');
}

/**
 * The runbook and the lessons of one finding, and the tokens that they take. A report reaches readers who are kept to a
 * namespace, so no other memory or document comes along. Neither has a reference: they prove nothing of this occurrence.
 */
export async function guidanceFor(
  finding: Finding | undefined,
  inquirer: Inquirer,
): Promise<{ parts: string[]; tokens: number }> {
  if (!finding) return { parts: [], tokens: 0 };
  const { call, executor } = inquirer;
  async function part(
    heading: string,
    name: string,
    reading: Promise<string | undefined>,
    tokens: number,
  ): Promise<string | []> {
    const text = await reading.catch((error) => {
      call.signal.throwIfAborted();
      return void call.report({ type: 'notice', message: troubleWith(`Going on without ${name}.`, error) });
    });
    return text ? `${heading} It cannot be cited.\n${withinBudget(executor.redactor.text(text), tokens)}` : [];
  }
  const found = await Promise.all([
    part('The runbook for faults of this kind.', 'the runbook', runbookFor(finding), RUNBOOK_TOKENS),
    part(
      'What mended this fault before. The cause may differ now.',
      'memory',
      lessonsOf(finding, inquirer),
      LESSONS_TOKENS,
    ),
  ]);
  const parts = found.flat();
  return { parts, tokens: Math.ceil(parts.join('').length / CHARACTERS_PER_TOKEN) };
}

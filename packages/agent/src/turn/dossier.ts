import { plainStyle, presentStanding } from '@exaops/core';
import type { Action } from '@exaops/safety';
import { type Skill, toolsOf } from '../skills/skill.ts';
import { HOW_TO } from './commands.ts';
import { observe } from './observe.ts';
import { replayOpening } from './replay.ts';
import { sideBySide } from './side-by-side.ts';
import type { Asked, Turn } from './turn.ts';

/** With the prompt and the tools, a usual first request stays under 6,000 tokens. */
export const DOSSIER_TOKENS = 2400;

/** Runs the reads that plain code chose for a question, so that the model starts with the cause in hand. */
export async function gatherDossier(turn: Turn, asked: Asked, skill: Skill, isFirst: boolean): Promise<string[]> {
  if (!turn.hasDossier) return [];
  turn.trail.beginOpening();
  const parts = turn.recording ? replayOpening(turn, turn.recording) : await runOpening(turn, asked, skill, isFirst);
  turn.trail.startFrom(turn.record.faults);
  return parts;
}

async function runOpening(turn: Turn, asked: Asked, skill: Skill, isFirst: boolean): Promise<string[]> {
  const { named, overview } = await turn.focus(asked);
  const own = toolsOf(skill, turn.executor.operations)
    .filter(({ name, effect }) => name === skill.opensWith && effect === 'read')
    .map(({ name }) => ({ operation: name, input: {} }));
  const opening = asked.namespace || (skill.investigates && own.length === 0) ? [overview] : own;
  const reads = named.length === 0 && isFirst ? opening : named;
  return sideBySide(turn, reads, async (reader, read) => {
    const { text, isError, error } = await observe(reader, read, { tokens: DOSSIER_TOKENS / reads.length });
    // With no cluster to look at, a model could only guess. With rights elsewhere, it can still ask or look.
    // How to do a thing can be told with no cluster at all.
    const isBearable =
      error?.code === 'forbidden' ||
      read === own[0] ||
      (error?.code === 'not_configured' && HOW_TO.test(asked.question));
    if (error && !isBearable) throw error;
    // The user should hear of a blind spot even if the model passes over it.
    if (isError) turn.call.report({ type: 'notice', message: text });
    return `$ ${turn.executor.command(read)}\n${isError ? 'Failed: ' : ''}${text}`;
  });
}

/** What has become of earlier proposals. The ledger says, whoever answered them and in whichever process. */
export async function standingOf(
  { executor, call, record }: Pick<Turn, 'executor' | 'call' | 'record'>,
  ids: readonly string[],
): Promise<Action[]> {
  if (ids.length === 0) return [];
  const gate = await executor.gate();
  for (const id of ids) record.actionIds.add(id);
  return Promise.all(ids.map((id) => gate.get(id, call)));
}

export function describeStanding({ executor }: Turn, action: Action): string {
  return `${action.preview.summary}\n${presentStanding(action, plainStyle(executor.command))}`;
}

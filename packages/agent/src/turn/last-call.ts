import type { Message } from '../model.ts';
import { evidenceBlock, withoutEvidence } from './prompt.ts';

export const DO_NOT_REPEAT = '\nYou have made this same call before. Do not repeat it: answer with what you know.';
export const TOO_OFTEN = 'Not run. You have made this same call too often.';

const CONCLUDE = 'No more tools can be called. Answer in words from the evidence above, and say what it does not show.';

/** Each result of a turn once, under its call. */
function resultsOf(messages: readonly Message[]): string[] {
  const calls = new Map(
    messages.flatMap((each) => (each.role === 'assistant' ? each.toolCalls : [])).map((call) => [call.id, call]),
  );
  const results = messages.flatMap((each) => {
    if (each.role !== 'tool' || each.text === TOO_OFTEN) return [];
    const call = `${each.name} ${JSON.stringify(calls.get(each.callId)?.input)}`;
    return `${each.isError ? 'Failure' : 'Result'} of ${call}\n${each.text.replace(DO_NOT_REPEAT, '')}`;
  });
  return [...new Set(results)];
}

/**
 * The thread for a call in which the model can only conclude. The turn's results become evidence, and every call is
 * left out: a small model that sees its own calls makes another, even when it is offered no tools.
 */
export function forLastCall(thread: readonly Message[]): Message[] {
  const at = thread.findLastIndex(({ role }) => role === 'user');
  const asked = thread[at]?.text ?? '';
  const question = withoutEvidence(asked);
  const earlier = thread
    .slice(0, Math.max(at, 0))
    .flatMap(({ role, text }): Message[] =>
      role === 'user' ? [{ role, text }] : role === 'assistant' && text ? [{ role, text, toolCalls: [] }] : [],
    );
  const opening = asked.slice(0, asked.length - question.length);
  const results = resultsOf(thread.slice(at + 1));
  const text = [opening, ...(results.length > 0 ? [evidenceBlock(results)] : []), CONCLUDE, question.trim()].join(
    '\n\n',
  );
  return [...earlier, { role: 'user', text }];
}

import { toToolCalls } from '../backends/history.ts';
import type { AssistantMessage, Message, ToolSpec } from '../model.ts';
import type { TurnRecord } from './turn.ts';

/** A tool's name before its arguments, or at the start of a block of code. A sentence that names it may advise against it. */
const isWrittenAsCall = (text: string, tool: string): boolean =>
  new RegExp(`\\b${tool}\`?(\\(|\\s*\\{)|\`\`\`\\w*\\s+${tool}\\b`).test(text);

/**
 * A small model often writes out a finding's fix where it meant to call it. That fix is then proposed, with the input
 * that plain code gave it. Nothing is taken from the prose but the tool's name.
 */
export function withWrittenFix(
  reply: AssistantMessage,
  { faults, tools: called }: TurnRecord,
  offered: readonly ToolSpec[],
  thread: readonly Message[],
): AssistantMessage {
  if (reply.toolCalls.length > 0) return reply;
  const fixes = [...new Map(faults.map(({ id, fix }) => [id, fix])).values()].flatMap((fix) => fix ?? []);
  const [fix, another] = fixes.filter(
    ({ operation }) =>
      !called.has(operation) &&
      offered.some(({ name }) => name === operation) &&
      isWrittenAsCall(reply.text, operation),
  );
  if (!fix || another) return reply;
  return { ...reply, toolCalls: toToolCalls([{ name: fix.operation, json: JSON.stringify(fix.input) }], thread) };
}

import { foreignToolsOf } from '../mcp/turn-tools.ts';
import type { ToolCall } from '../model.ts';
import type { Skill } from '../skills/skill.ts';
import { inTime } from './breaker.ts';
import { DO_NOT_REPEAT, TOO_OFTEN } from './last-call.ts';
import { sideBySide } from './side-by-side.ts';
import { runTool } from './tools.ts';
import type { Turn } from './turn.ts';

/** The newest results are never trimmed, so these must fit a prompt. */
const MOST_CALLS = 20;

type Result = Awaited<ReturnType<typeof runTool>> & { call: ToolCall };

/**
 * Gives each call of a reply its result, in order. Reads that follow one another run together. Anything else runs
 * alone, after all that the model put before it.
 */
export async function runCalls(
  turn: Turn,
  skill: Skill,
  calls: readonly ToolCall[],
  place: Parameters<typeof runTool>[3],
): Promise<Result[]> {
  const { breaker, executor } = turn;

  async function run(own: Turn, call: ToolCall): Promise<Result> {
    const failed = (text: string): Result => ({ call, text, isError: true });
    if (calls.indexOf(call) >= MOST_CALLS) return failed(`Not run. Make at most ${MOST_CALLS} calls at a time.`);
    const left = breaker.enter(call);
    if (breaker.stop) return failed(`Not run. ${breaker.stop.message}`);
    if (left < 0) return failed(TOO_OFTEN);
    const result = await inTime(own, runTool(own, skill, call, place));
    if (!result) return failed('The time was up before this call ended, so its outcome is unknown.');
    const isLastTime = left === 0 && breaker.limits.EXA_TURN_REPEATS > 1;
    return { ...result, call, text: result.text + (isLastTime ? DO_NOT_REPEAT : '') };
  }

  const foreign = (await inTime(turn, foreignToolsOf(turn, skill))) ?? [];
  function isRead({ name: called, input }: ToolCall): boolean {
    const operation = foreign.find(({ spec }) => spec.name === called)?.invocationOf(input).operation ?? called;
    return executor.operations.some(({ name, effect }) => name === operation && effect === 'read');
  }

  const results: Result[] = [];
  const reads: ToolCall[] = [];
  const finishReads = async (): Promise<number> => results.push(...(await sideBySide(turn, reads.splice(0), run)));
  for (const call of calls) {
    if (isRead(call)) reads.push(call);
    else {
      await finishReads();
      results.push(await run(turn, call));
    }
  }
  await finishReads();
  return results;
}

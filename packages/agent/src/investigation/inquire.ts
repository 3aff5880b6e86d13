import { type Call, deadlineIn, type Executor } from '@exaops/core';
import type { Memories } from '../memory/create-memories.ts';
import type { Message, ToolCall, ToolSpec } from '../model.ts';
import type { Observation } from '../turn/observe.ts';
import { operationToolSpec } from '../turn/tools.ts';
import type { Tab } from '../usage/tab.ts';
import { type Casebook, openCasebook } from './casebook.ts';
import type { Confinement } from './confinement.ts';
import { type Budget, createMeter, type Meter } from './meter.ts';

const MAX_MODEL_CALLS = 6;
const MAX_MINUTES = 10;
/** With the dossier, the tools and a reply, this fits Ollama's default window, so nothing that may be cited is dropped. */
const MAX_READS = 5;
const RESULT_TOKENS = 1000;

export interface Inquirer {
  tab: Tab;
  call: Call;
  executor: Executor;
  memories?: Memories | undefined;
}

/** Work that a model does unattended, and ends by calling one tool. */
export interface Inquiry<Result extends object> {
  budget: Budget;
  confinement: Confinement;
  system: string;
  opening(casebook: Casebook): string | Promise<string>;
  ending: ToolSpec;
  /** The result, or else what the model is to correct. */
  judge(input: unknown, casebook: Casebook): Result | string | Promise<Result | string>;
}

/** With no result, `why` completes "It …", and `prose` is the last thing that the model said instead. */
type Outcome<Result> = { result: Result } | { result?: undefined; why: string; prose: string };

export async function inquire<Result extends object>(
  { budget, confinement, system, opening, ending, judge }: Inquiry<Result>,
  { tab, call: caller, executor }: Inquirer,
): Promise<Outcome<Result> & Pick<Meter, 'spent'>> {
  const deadline = deadlineIn(MAX_MINUTES * 60_000);
  const call = { ...caller, signal: AbortSignal.any([caller.signal, deadline]) };
  const casebook = openCasebook(confinement, { call, executor, tab });
  const meter = createMeter(budget, tab.model, call);
  const endNow = `Call the tool ${ending.name} now, with what you know.`;
  let prose = '';
  let reads = 0;

  /** Gives no result for a call past the last read that is left. */
  async function read(calls: readonly ToolCall[]): Promise<Map<ToolCall, Observation | undefined>> {
    const allowed = calls.slice(0, confinement.tools.length > 0 ? MAX_READS - reads : 0);
    reads += allowed.length;
    const results = await casebook.read(
      allowed.map(({ name, input }) => ({ operation: name, input })),
      RESULT_TOKENS,
    );
    return new Map(allowed.map((toolCall, at) => [toolCall, results[at]]));
  }

  async function converse(): Promise<Outcome<Result>> {
    const messages: Message[] = [{ role: 'user', text: await opening(casebook) }];
    let wasReminded = false;

    for (let step = 1; step <= MAX_MODEL_CALLS; step++) {
      // A forced format stops some models from calling tools at all, so the choice is only narrowed, and only at the end.
      const mustEnd = wasReminded || reads >= MAX_READS || step === MAX_MODEL_CALLS;
      if (mustEnd) messages.push({ role: 'user', text: endNow });
      const offered = mustEnd ? [] : confinement.tools.map((tool) => operationToolSpec(executor, tool));
      const reply = await meter.ask({ system, messages, tools: [...offered, ending] });
      if (!reply) return { why: 'reached its budget without a conclusion', prose };
      messages.push(reply);
      if (reply.toolCalls.length === 0) {
        prose = reply.text.trim() || prose;
        if (wasReminded) return { why: 'got no answer from the model', prose };
        wasReminded = true;
      }
      // An ending is judged before the reads beside it run, since the model wrote it without seeing them.
      const problems = new Map<ToolCall, string>();
      for (const toolCall of reply.toolCalls.filter(({ name }) => name === ending.name)) {
        const verdict = await judge(toolCall.input, casebook);
        if (typeof verdict !== 'string') return { result: verdict };
        problems.set(toolCall, `${verdict}\nCall ${ending.name} again.`);
      }
      const results = await read(reply.toolCalls.filter((toolCall) => !problems.has(toolCall)));
      for (const toolCall of reply.toolCalls) {
        const { text = problems.get(toolCall) ?? `No reads are left. ${endNow}`, isError = true } =
          results.get(toolCall) ?? {};
        messages.push({ role: 'tool', callId: toolCall.id, name: toolCall.name, text, isError });
      }
    }
    return { why: `stopped after ${MAX_MODEL_CALLS} steps without a conclusion`, prose };
  }

  const outcome = await converse().catch((error): Outcome<Result> => {
    if (caller.signal.aborted || !deadline.aborted) throw error;
    return { why: `stopped after ${MAX_MINUTES} minutes without a conclusion`, prose };
  });
  return { ...outcome, spent: meter.spent };
}

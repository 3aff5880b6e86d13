import { randomUUID } from 'node:crypto';
import type { Call } from '@exaops/core';
import type { Answer } from '../answer.ts';
import { costOf, priceOf, USUAL_REPLY_LIMIT, usageOf, usageOfFailure, worstCostOf } from '../cost.ts';
import { troubleWith } from '../memory/create-memories.ts';
import type { Model, ModelReply, ModelRequest, Usage } from '../model.ts';
import type { Accounts } from './accounts.ts';
import { admit, timeOf } from './daily-cap.ts';
import type { ModelCallRow, Outcome, Purpose, ToolCallRow } from './tables.ts';

const BATCH = 500;

/** The use that one turn, investigation or phase makes of a model and of tools. */
export interface Tab {
  /** Keeps to the daily cap and the back-off, and puts every call on the tab, however that ends. */
  model: Model;
  readonly spent: Answer['model'];
  /** Notes that a tool call begins, with the names of its arguments. Gives what notes its end. */
  beginTool(tool: string, fields: readonly string[]): (outcome: Outcome) => void;
  /** Waits for the model calls under way, and stores what is left. A failure to store is only a notice. */
  close(): Promise<void>;
}

/** With no `accounts`, it only adds up. */
export function openTab(
  accounts: Accounts | undefined,
  model: Model,
  call: Call,
  { purpose, session }: { purpose: Purpose; session?: string },
): Tab {
  const { backend, name } = model;
  const { isKnown: isPriceKnown, input, output } = priceOf(model);
  const isPaid = input + output > 0;
  const now = accounts?.now ?? Date.now;
  const owner = { tenant: call.tenant, principal: call.principal, session: session ?? null, purpose };
  const usage: Usage = { inputTokens: 0, outputTokens: 0, cachedInputTokens: 0 };
  const spent = { backend, name, calls: 0, ...usage, dollars: 0, isPriceKnown };
  const tabId = randomUUID();
  let asked = 0;
  const toolCalls: ToolCallRow[] = [];
  const underWay: Promise<unknown>[] = [];

  function store(work: (accounts: Accounts) => Promise<unknown>): void {
    const tell = (error: unknown): void =>
      call.report({ type: 'notice', message: troubleWith('The usage was not recorded.', error) });
    if (accounts) underWay.push(work(accounts).catch(tell));
  }

  function charge(begun: ModelCallRow, outcome: Outcome, used: Usage): void {
    const dollars = costOf(model, used);
    spent.calls++;
    spent.dollars += dollars;
    for (const kind of ['inputTokens', 'outputTokens', 'cachedInputTokens'] as const) spent[kind] += used[kind];
    const { inputTokens: input_tokens, outputTokens: output_tokens, cachedInputTokens: cached_tokens } = used;
    const settled = { outcome, input_tokens, output_tokens, cached_tokens, dollars };
    store(async ({ db, events }) => {
      events.emit('model', { ...begun, ...settled });
      await (await db())
        .insertInto('exa_model_calls')
        .values({ ...begun, ...settled })
        .onConflict((conflict) => conflict.column('id').doUpdateSet(settled))
        .execute();
    });
  }

  async function complete(request: ModelRequest): Promise<ModelReply> {
    const { signal, maxTokens = USUAL_REPLY_LIMIT } = request;
    signal.throwIfAborted();
    const begun: ModelCallRow = {
      ...{
        id: `${tabId}-${asked++}`,
        turn: tabId,
        at: timeOf(now()),
        ...owner,
        backend,
        model: name,
        outcome: 'running',
      },
      ...{ input_tokens: 0, output_tokens: 0, cached_tokens: 0, dollars: 0, is_price_known: isPriceKnown ? 1 : 0 },
    };
    // With no cap, nothing is read or written until the reply has ended.
    if (isPaid && accounts?.dailyDollars) {
      const onWait = (): void => call.report({ type: 'progress', message: "Waiting for room in today's budget." });
      const dollars = worstCostOf(model, { ...request, maxTokens });
      await admit(await accounts.db(), { ...begun, dollars }, { cap: accounts.dailyDollars, now, signal, onWait });
    }
    let heard = '';
    const onText = (text: string): void => {
      heard += text;
      request.onText(text);
    };
    const reply = await model.complete({ ...request, onText }).catch((error) => {
      charge(begun, signal.aborted ? 'cancelled' : 'failed', usageOfFailure(request, heard, error));
      throw error;
    });
    charge(begun, 'ok', usageOf(request, reply));
    return reply;
  }

  return {
    spent,
    model: {
      ...model,
      complete(request) {
        const reply = isPaid && accounts ? accounts.backOffFrom(model)(() => complete(request)) : complete(request);
        underWay.push(reply);
        return reply;
      },
    },
    beginTool(tool, fields) {
      const began = performance.now();
      const row: ToolCallRow = {
        // Calls that begin in the same millisecond sort by it.
        id: `${tabId}-${String(toolCalls.length).padStart(5, '0')}`,
        ...{ at: timeOf(now()), ...owner, tool, previous: toolCalls.at(-1)?.tool ?? null },
        ...{ fields: JSON.stringify(fields), outcome: 'cancelled', milliseconds: 0 },
      };
      toolCalls.push(row);
      return (outcome) => Object.assign(row, { outcome, milliseconds: Math.round(performance.now() - began) });
    },
    async close() {
      store(async ({ db, events, expire }) => {
        for (const row of toolCalls) events.emit('tool', row);
        for (let from = 0; from < toolCalls.length; from += BATCH)
          await (await db())
            .insertInto('exa_tool_calls')
            .values(toolCalls.slice(from, from + BATCH))
            .execute();
        await expire();
      });
      // A call that ends adds the storing of its cost.
      while (underWay.length > 0) await Promise.allSettled(underWay.splice(0));
    },
  };
}

import { execFile } from 'node:child_process';
import { fileURLToPath } from 'node:url';
import { promisify } from 'node:util';
import { AIMessage, HumanMessage, SystemMessage, ToolMessage } from '@langchain/core/messages';
import { MessagesDeltaValue, StateSchema } from '@langchain/langgraph';
import fc from 'fast-check';
import { createAgent, FakeToolCallingModel, tool } from 'langchain';
import { expect, it } from 'vitest';
import { z } from 'zod';
import { fitThread } from '../src/index.ts';
import { langChainFormat, workingMemory } from '../src/langgraph/index.ts';
import { chain, collect, marked, PlainState, save, stockAgent, thread } from './graphs.ts';
import { onEachDatabase } from './on-each-database.ts';

onEachDatabase((lab) => {
  it('repairs a thread that was cut off in mid-call, with the outcome unknown (R34)', async () => {
    const crash = new AbortController();
    const hangs = () => {
      crash.abort();
      return new Promise(() => {});
    };
    const sent = [];
    const listen = {
      name: 'Listen',
      wrapModelCall(request, send) {
        sent.push(request.messages);
        return send(request);
      },
    };
    const agentWith = (toolCalls) =>
      createAgent({
        model: new FakeToolCallingModel({ toolCalls }),
        tools: [tool(hangs, { name: 'restart', schema: z.object({}) })],
        middleware: [workingMemory({ tokens: 1000 }), listen],
        checkpointer: lab.checkpointer(),
      });
    const cutOff = thread('cut', { signal: crash.signal, durability: 'sync' });
    await expect(
      agentWith([[{ id: 'call', name: 'restart', args: {} }]]).invoke({ messages: 'Restart it.' }, cutOff),
    ).rejects.toThrow();
    await agentWith([[]]).invoke({ messages: 'Did it work?' }, thread('cut'));
    expect(sent[1].map(({ type }) => type)).toEqual(['human', 'ai', 'tool', 'human']);
    expect(sent[1][2]).toMatchObject({
      tool_call_id: 'call',
      status: 'error',
      content: expect.stringContaining('outcome of this call is unknown'),
    });
  });

  it('keeps a bounded number of checkpoints by default, and every message (R35)', async () => {
    const checkpointer = lab.checkpointer();
    const inner = chain(PlainState, { inner: () => ({}) });
    const graph = chain(
      PlainState,
      { outer: async () => ({ messages: (await inner.invoke({ messages: ['done'] })).messages }) },
      checkpointer,
    );
    for (let turn = 0; turn < 70; turn++)
      await graph.invoke({ messages: [`question ${turn}`] }, thread('long', { durability: 'sync' }));
    const kept = await collect(checkpointer.list(thread('long')));
    const roots = kept.filter(({ config }) => config.configurable.checkpoint_ns === '');
    expect([roots.length, kept.length < 230]).toEqual([110, true]);
    expect((await lab.checkpointer().getTuple(thread('long'))).checkpoint.channel_values.messages).toHaveLength(140);
  });

  it('keeps the history that a delta channel is made of', async () => {
    const graph = stockAgent(
      lab.checkpointer({ keepCheckpoints: 2 }),
      new StateSchema({ messages: MessagesDeltaValue }),
    );
    for (let turn = 0; turn < 4; turn++)
      await graph.invoke({ messages: [new HumanMessage(marked(turn))] }, thread('delta'));
    expect((await graph.getState(thread('delta'))).values.messages).toHaveLength(16);
  });

  it('deletes a thread that has been idle for 90 days, unless it is the one in use (R35)', async () => {
    for (const [id, days] of [
      ['idle', 91],
      ['recent', 89],
      ['resumed', 91],
    ].toReversed())
      await save(lab.checkpointer({ keepIdleDays: Number.POSITIVE_INFINITY }), thread(id), { text: marked(id) }).then(
        () =>
          lab.db
            .updateTable('exa_checkpoint_threads')
            .set({ updated_at: new Date(Date.now() - days * 86_400_000).toISOString() })
            .where('thread_id', '=', id)
            .execute(),
      );
    await save(lab.checkpointer(), thread('resumed'), {});
    expect((await lab.dump()).match(/«(idle|recent|resumed)»/g).sort()).toEqual(['«recent»', '«resumed»']);
  });
});

it('fits any thread in its window, with every call answered once and no answer alone', () => {
  const text = fc.nat(300).map((length) => 'x'.repeat(length));
  const id = fc.constantFrom('a', 'b', 'c');
  const message = fc.oneof(
    text.map((content) => new HumanMessage(content)),
    fc
      .uniqueArray(id)
      .map((ids) => new AIMessage({ content: '', tool_calls: ids.map((id) => ({ id, name: 'look', args: {} })) })),
    fc.tuple(id, text).map(([tool_call_id, content]) => new ToolMessage({ tool_call_id, content })),
  );
  const holds = (rest, tokens) => {
    const stored = [new SystemMessage('Be brief.'), ...rest];
    const sent = fitThread(stored, tokens, langChainFormat);
    expect(sent[0]).toBe(stored[0]);
    const owed = [];
    for (const one of sent) {
      if (one.type === 'tool') expect(one.tool_call_id).toBe(owed.shift());
      else expect(owed.splice(0, owed.length, ...(one.tool_calls ?? []).map((call) => call.id))).toEqual([]);
    }
    expect(owed).toEqual([]);
    const questions = (messages) => messages.filter(({ type }) => type === 'human');
    expect(questions(sent).at(-1)).toBe(questions(stored).at(-1));
    if (questions(sent).length > 1)
      expect(sent.reduce((sum, one) => sum + langChainFormat.tokensOf(one), 0)).toBeLessThan(tokens + 0.01);
    expect(questions(fitThread(stored, 1e6, langChainFormat))).toEqual(questions(stored));
  };
  fc.assert(fc.property(fc.array(message, { maxLength: 20 }), fc.integer({ min: 1, max: 600 }), holds));
});

it('leaves out the oldest results of an exchange that is too long alone', () => {
  const step = (id) => [
    new AIMessage({ content: '', tool_calls: [{ id, name: 'logs', args: {} }] }),
    new ToolMessage({ tool_call_id: id, content: id.repeat(900) }),
  ];
  const sent = fitThread([new HumanMessage('Why?'), ...['a', 'b', 'c'].flatMap(step)], 700, langChainFormat);
  expect(sent.filter(({ type }) => type === 'tool').map(({ text }) => text.slice(0, 5))).toEqual([
    '[Left',
    'bbbbb',
    'ccccc',
  ]);
});

it('gives a stock LangGraph agent this memory', async () => {
  const example = fileURLToPath(new URL('../../../examples/langgraph-memory.mjs', import.meta.url));
  const { stdout } = await promisify(execFile)(process.execPath, [example], { env: {} });
  expect(stdout).toMatch(/words only.*ana.*Fixed by: raised.*output: tables.*bob.*nothing.*Erased/s);
  expect(stdout).not.toContain('restarted');
});

import { vi } from 'vitest';
import { startDouble } from '../src/backends/test-support.ts';
import { createAgent, modelSettings, selectModel } from '../src/index.ts';

/** An agent with the operations of `exa`. It has no threads or leases, so it fails if it needs one. */
export async function agentOn(exa, reply, options = {}) {
  const { format = 'anthropic', models, env = {}, signal = new AbortController().signal, skills, memories } = options;
  const double = await startDouble({ format, reply, models });
  const settings = modelSettings.parse({ ...double.env, ...env });
  const agent = createAgent({ skills, memories, selectModel: () => selectModel(settings) });
  const executor = { ...exa.executor, run: vi.fn(exa.executor.run) };
  const events = [];
  const target = await executor.target();
  const call = { ...exa.owner, target, signal, command: executor.command, report: (event) => events.push(event) };
  const sent = (index) => double.requests.at(index).body;
  return {
    agent,
    call,
    double,
    events,
    sent,
    executor,
    ran: () => executor.run.mock.calls.map(([{ operation }, { origin }]) => `${origin} ${operation}`),
    offered: (index) => sent(index).tools.map(({ name }) => name),
    resultsIn: (index) =>
      sent(index)
        .messages.at(-1)
        .content.filter(({ type }) => type === 'tool_result'),
  };
}

export const cite = (reference, quote, stance = 'supports') => ({ reference, quote, stance, observation: 'It shows.' });
export const calling = (...calls) => ({ toolCalls: calls.map(([name, input = {}]) => ({ name, input })) });

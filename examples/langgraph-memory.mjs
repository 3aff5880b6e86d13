// node examples/langgraph-memory.mjs
import { memoryMigrations, openMemory } from '@exaops/memory';
import { createCheckpointer, createStore, workingMemory } from '@exaops/memory/langgraph';
import { openStore } from '@exaops/store';
import { createAgent, FakeToolCallingModel, HumanMessage, tool } from 'langchain';
import { z } from 'zod';

// A file's path or a postgres:// URL fits here. Add `embedder: localEmbedder()` to recall by meaning too.
const { db, close } = await openStore({ location: ':memory:', migrations: [memoryMigrations] });
const memory = await openMemory({ db });
const checkpointer = createCheckpointer({ db });
console.log((await memory.status()).notice);

async function ask(owner, thread, question, { signatures, toolCalls = [] }) {
  const mine = memory.for({ tenant: 'acme', owner });
  const { text, ids: recalled } = await mine.brief({ question, signatures });
  console.log(`\n${owner} asks: ${question}\nThe model is told: ${text || 'nothing'}`);

  const rememberPreference = tool(
    async (said) => (await mine.remember({ kind: 'preference', source: 'model', thread, recalled, ...said })).outcome,
    { name: 'remember_preference', schema: z.object({ topic: z.string(), text: z.string() }) },
  );
  const agent = createAgent({
    // A stand-in that makes the given calls, so that this runs with no API key. Any chat model fits here.
    model: new FakeToolCallingModel({ toolCalls: [toolCalls, []] }),
    tools: [rememberPreference],
    checkpointer,
    store: createStore(mine),
    middleware: [workingMemory({ tokens: 8000 })],
  });
  const messages = [new HumanMessage(`${text}\n\n${question}`.trim())];
  await agent.invoke({ messages }, { configurable: { thread_id: mine.threadId(thread) } });
}

const call = { id: '1', name: 'remember_preference', args: { topic: 'output', text: 'tables' } };
await ask('ana', 'monday', 'Always answer in tables.', { toolCalls: [call] });

// Yesterday one fix failed, and one was verified and has held since.
const ana = memory.for({ tenant: 'acme', owner: 'ana' });
const fault = { signature: 'oom/shop', at: new Date(Date.now() - 86_400_000) };
await ana.recordIncident({ ...fault, text: 'shop was killed for memory' });
await ana.recordFix({ ...fault, action: '1', tool: 'restart', text: 'restarted shop', status: 'not_verified' });
await ana.recordFix({ ...fault, action: '2', tool: 'resize', text: 'raised its limit to 1Gi', status: 'verified' });

// A lesson is given only for a fault that is in hand.
for (const owner of ['ana', 'bob'])
  await ask(owner, 'tuesday', 'Why is shop being killed?', { signatures: [fault.signature] });

console.log('\nErased:', await ana.erase());
await close();

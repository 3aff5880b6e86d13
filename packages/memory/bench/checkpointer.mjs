// Time and disk at the end of a long thread: LangGraph's SQLite saver beside Exa's checkpointer.
// Build @exaops/store and @exaops/memory, then: node packages/memory/bench/checkpointer.mjs [--turns N] [--only TEXT]
import { fork } from 'node:child_process';
import { randomBytes } from 'node:crypto';
import { once } from 'node:events';
import { mkdtempSync, rmSync, statSync } from 'node:fs';
import { cpus, tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { parseArgs } from 'node:util';
import { journalOf, memoryMigrations, threadIdOf } from '@exaops/memory';
import { createCheckpointer } from '@exaops/memory/langgraph';
import { openStore } from '@exaops/store';
import { AIMessage, HumanMessage, ToolMessage } from '@langchain/core/messages';
import {
  Annotation,
  END,
  MessagesAnnotation,
  MessagesDeltaValue,
  START,
  StateGraph,
  StateSchema,
} from '@langchain/langgraph';
import { SqliteSaver } from '@langchain/langgraph-checkpoint-sqlite';
import { goal } from '../../../bench/goals.mjs';

/** One turn is noisy, so a row gives the median of the last few. */
const MEASURED_TURNS = 11;
const OWNER = { tenant: 'default', owner: 'bench' };

const langChainMessages = {
  question: (text) => new HumanMessage(text),
  call: (id) => new AIMessage({ content: '', tool_calls: [{ id, name: 'list_pods', args: { namespace: 'demo' } }] }),
  result: (id, text) => new ToolMessage({ content: text, tool_call_id: id, name: 'list_pods' }),
  answer: (text) => new AIMessage(text),
  isResult: (message) => message.type === 'tool',
};
const plainMessages = {
  question: (text) => ({ role: 'user', text }),
  call: (id) => ({ role: 'assistant', text: '', toolCalls: [{ id, name: 'list_pods', input: { namespace: 'demo' } }] }),
  result: (callId, text) => ({ role: 'tool', callId, name: 'list_pods', text, isError: false }),
  answer: (text) => ({ role: 'assistant', text, toolCalls: [] }),
  isResult: (message) => message.role === 'tool',
};

async function langGraphSaver(file) {
  const checkpointer = SqliteSaver.fromConnString(file);
  return { checkpointer, close: () => checkpointer.db.close() };
}
async function exaSaver(location) {
  const { db, close } = await openStore({ location, migrations: [memoryMigrations] });
  return { checkpointer: createCheckpointer({ db }), journal: journalOf(db, OWNER), close };
}

const stockGraph = { state: MessagesAnnotation, messages: langChainMessages, durability: 'async' };
const deltaGraph = { ...stockGraph, state: new StateSchema({ messages: MessagesDeltaValue }) };
const exaGraph = {
  state: Annotation.Root({ messages: Annotation({ reducer: (old, added) => old.concat(added), default: () => [] }) }),
  messages: plainMessages,
  durability: 'exit',
};
const ROWS = {
  'stock: LangGraph saver': { open: langGraphSaver, ...stockGraph },
  'delta: LangGraph saver': { open: langGraphSaver, ...deltaGraph },
  'delta: LangGraph saver, durability exit': { open: langGraphSaver, ...deltaGraph, durability: 'exit' },
  'Exa: checkpointer on the stock graph': { open: exaSaver, ...stockGraph },
  'Exa: checkpointer, plain messages, durability exit': { open: exaSaver, ...exaGraph, keepsJournal: true },
};
const BASELINE = 'delta: LangGraph saver';

const median = (numbers) => numbers.toSorted((a, b) => a - b)[numbers.length >> 1];

/** A row's process says that it is idle, and waits until it is told to go on. */
async function waitToGo() {
  process.send('idle');
  await once(process, 'message');
}

async function measure({ open, state, messages, durability, keepsJournal }, turns, file) {
  const { checkpointer, journal, close } = await open(file);
  let turn = 0;
  const graph = new StateGraph(state)
    .addNode('model', ({ messages: history }) => ({
      messages: [
        messages.isResult(history.at(-1))
          ? messages.answer(`Answer ${turn}: all of the pods in the namespace are running.`)
          : messages.call(`call_${turn}`),
      ],
    }))
    .addNode('tools', () => ({ messages: [messages.result(`call_${turn}`, randomBytes(512).toString('hex'))] }))
    .addEdge(START, 'model')
    .addConditionalEdges('model', ({ messages: history }) => (messages.isResult(history.at(-2)) ? END : 'tools'))
    .addEdge('tools', 'model')
    .compile({ checkpointer });

  const samples = [];
  for (turn = 1; turn <= turns; turn++) {
    await waitToGo();
    const [started, cpuAtStart] = [performance.now(), process.cpuUsage()];
    const output = await graph.invoke(
      { messages: [messages.question(`Question ${turn}: are the pods in namespace demo healthy?`)] },
      { configurable: { thread_id: threadIdOf(OWNER, 'bench') }, durability },
    );
    // The agent keeps each turn a second time, as its user saw it.
    if (keepsJournal) await journal.append('bench', output.messages.slice(-4));
    const { user, system } = process.cpuUsage(cpuAtStart);
    samples.push({ time: performance.now() - started, cpu: (user + system) / 1000 });
    if (output.messages.length !== 4 * turn) throw new Error(`Turn ${turn} has ${output.messages.length} messages.`);
  }
  await waitToGo();
  // Closing folds SQLite's log into the file.
  await close();
  const last = samples.slice(-MEASURED_TURNS);
  return {
    time: median(last.map(({ time }) => time)),
    cpu: median(last.map(({ cpu }) => cpu)),
    megabytes: statSync(file).size / 1e6,
  };
}

const { values } = parseArgs({
  options: {
    turns: { type: 'string', default: '200' },
    only: { type: 'string', default: '' },
    row: { type: 'string' },
  },
});
const turns = Number(values.turns);
if (!Number.isInteger(turns) || turns < 1) throw new Error('--turns takes a whole number, 1 or more.');

if (values.row) {
  const folder = mkdtempSync(join(tmpdir(), 'exa-bench-'));
  try {
    process.send(await measure(ROWS[values.row], turns, join(folder, 'threads.db')));
  } finally {
    rmSync(folder, { recursive: true });
  }
} else {
  // Each row has a process of its own, so that none inherits another's heap or compiled code.
  const env = { ...process.env, LANGSMITH_TRACING: 'false', LANGCHAIN_TRACING_V2: 'false' };
  const children = new Map();
  for (const row of Object.keys(ROWS).filter((name) => name.includes(values.only))) {
    const child = fork(fileURLToPath(import.meta.url), ['--row', row, '--turns', values.turns], { env });
    child.on('exit', (status) => status !== 0 && process.exit(1));
    await once(child, 'message');
    children.set(row, child);
  }
  // They take turns, so that all meet the same machine. The last reply of each is its result.
  const results = {};
  for (let turn = 0; turn <= turns; turn++) {
    for (const [row, child] of children) {
      child.send('go');
      [results[row]] = await once(child, 'message');
    }
  }
  const round = (number) => Number(number.toFixed(2));
  const baseline = results[BASELINE];
  const own = results[Object.keys(ROWS).at(-1)];
  if (baseline && own) {
    goal('Turn 200 of a thread', "time, against LangGraph's delta channel", own.time / baseline.time, { most: 0.5 });
    goal('Turn 200 of a thread', 'size, against the same', own.megabytes / baseline.megabytes, { most: 0.5 });
  }
  console.log(
    `Turn ${turns}, 1 KB tool results, instant model. Node ${process.version}, ${cpus().length} × ${cpus()[0]?.model}`,
  );
  console.table(
    Object.fromEntries(
      Object.entries(results).map(([row, { time, cpu, megabytes }]) => [
        row,
        {
          ms: round(time),
          'CPU ms': round(cpu),
          MB: round(megabytes),
          ...(baseline && {
            'time / delta': round(time / baseline.time),
            'disk / delta': round(megabytes / baseline.megabytes),
          }),
        },
      ]),
    ),
  );
}

import { randomUUID } from 'node:crypto';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { parseArgs } from 'node:util';
import { bigCluster, startCluster } from '../packages/lab/dist/index.js';
import { startModelDouble } from '../packages/lab/dist/models/index.js';
import { median, quantile } from './measure.mjs';
import { withServer } from './server.mjs';

const { OpenAI } = createRequire(new URL('../apps/server/', import.meta.url))('openai');

const { values } = parseArgs({
  options: {
    conversations: { type: 'string', default: '200' },
    turns: { type: 'string', default: '2' },
    pods: { type: 'string', default: '1000' },
    profile: { type: 'string' },
  },
});
const [conversations, turns, pods] = [values.conversations, values.turns, values.pods].map(Number);
/** An answer has about 100 chunks. */
const pacedOver = (seconds) => ({ count: conversations, each: turns, spreadMs: seconds * 1000, pauseMs: seconds * 10 });
const PEOPLE = 20;
const TAG = /ref\d+x\d+/g;
const answerTo = (tags) =>
  `It is so. ${tags.join(' ')}.${' The pods of that workload are ready and it serves.'.repeat(13)}`;

const streaming = { now: 0, most: 0 };

/** Gives the milliseconds to the first text. An answer names each question that the model saw, so a crossed one shows. */
async function turnOf(client, { session, question, expected, model }) {
  const startedAt = performance.now();
  const messages = [{ role: 'user', content: question }];
  const stream = await client.chat.completions.create({ model, messages, stream: true, user: session });
  let [text, firstAt, ending] = ['', undefined, undefined];
  for await (const { choices } of stream) {
    text += choices[0]?.delta.content ?? '';
    ending ??= choices[0]?.finish_reason;
    if (!text || firstAt) continue;
    firstAt = performance.now();
    streaming.most = Math.max(streaming.most, ++streaming.now);
  }
  streaming.now--;
  const isCrossed = text.match(TAG).join() !== expected.join();
  if (!isCrossed && (ending !== 'stop' || !text.startsWith(answerTo(expected)))) throw new Error('An answer was cut.');
  return { ms: firstAt - startedAt, isCrossed };
}

let begun = 0;

/** Runs `count` conversations, whose first questions are spread evenly over `spreadMs`. */
async function talk({ clients, model, remembers }, { count, spreadMs, each }, names) {
  const [results, errors] = [[], []];
  streaming.most = 0;
  async function converse(id, at) {
    await sleep((at * spreadMs) / count);
    const tags = [];
    // Different people choose the same names for their sessions.
    const session = `c${Math.floor(id / PEOPLE)}`;
    for (let turn = 0; turn < each; turn++) {
      tags.push(`ref${id}x${turn}`);
      const question = `why is ${names[(id + turn) % names.length]} slow? ${tags.at(-1)}`;
      const expected = remembers ? tags : tags.slice(-1);
      results.push(await turnOf(clients[id % PEOPLE], { session, question, expected, model }));
    }
  }
  await Promise.all(
    Array.from({ length: count }, (_, at) => converse(begun++, at).catch((error) => errors.push(error))),
  );
  for (const message of new Set(errors.map((error) => error.message))) console.error(message);
  const times = results.map(({ ms }) => ms);
  const crossed = results.filter(({ isCrossed }) => isCrossed).length;
  return { p50: median(times), p95: quantile(times, 0.95), errors: errors.length, crossed, most: streaming.most };
}

const cluster = await startCluster({ bare: true });
let pauseMs = 0;
const double = await startModelDouble({
  format: 'openai',
  reply({ body: { messages } }) {
    // Memory may quote the same user's other questions, inside the evidence.
    const asked = messages
      .filter(({ role }) => role === 'user')
      .map(({ content }) => content.split('</evidence>').at(-1));
    double.requests.length = 0;
    return { text: answerTo(asked.join().match(TAG)), pauseMs };
  },
});
try {
  const stored = bigCluster(pods);
  await cluster.load(stored);
  const names = stored
    .filter(({ kind }) => kind === 'Deployment')
    .map(({ metadata }) => `${metadata.name} in namespace ${metadata.namespace}`);
  const home = { HOME: cluster.dir, EXA_HOME: join(cluster.dir, 'exa') };
  const keys = Array.from({ length: PEOPLE }, (_, at) => [`user-${at}`, randomUUID()]);
  const settings = { EXA_INVESTIGATE: 'false', EXA_API_KEYS: JSON.stringify(Object.fromEntries(keys)) };
  const profiling = values.profile ? ['--cpu-prof', '--cpu-prof-dir', values.profile] : [];
  const env = { ...home, ...double.env, ...settings, KUBECONFIG: cluster.kubeconfig };
  await withServer({ env, nodeFlags: profiling }, async ({ url, usage }) => {
    const clientOf = (baseURL, apiKey) => new OpenAI({ baseURL, apiKey, maxRetries: 0 });
    const exa = { clients: keys.map(([, key]) => clientOf(`${url}/v1`, key)), model: 'exa', remembers: true };
    const model = clientOf(double.env.OPENAI_BASE_URL, double.env.OPENAI_API_KEY);
    const direct = { clients: keys.map(() => model), model: (await model.models.list()).data[0].id };
    await exa.clients[0].get(`${url}/api/scan`);
    for (const side of [direct, exa]) await talk(side, { count: 20, spreadMs: 2000, each: 3 }, names);

    const cpuMs = () => usage().cpuSeconds * 1000;
    const rows = [];
    for (const [load, plan] of Object.entries({
      'One at a time, instant model': { count: 50, spreadMs: 10_000, each: 1, pauseMs: 0 },
      [`${conversations}, answers of 20 s`]: pacedOver(20),
      [`${conversations}, answers of 20 s, all begun at once`]: { ...pacedOver(20), spreadMs: 0 },
      [`${conversations}, answers of 5 s`]: pacedOver(5),
    })) {
      console.error(`Measuring: ${load}.`);
      pauseMs = plan.pauseMs;
      const bare = await talk(direct, plan, names);
      const cpuBefore = cpuMs();
      const through = await talk(exa, plan, names);
      rows.push({
        load,
        'direct p50, p95': [bare.p50, bare.p95].map(Math.round).join(', '),
        'Exa p50, p95': [through.p50, through.p95].map(Math.round).join(', '),
        'added ms': Math.round(through.p50 - bare.p50),
        'CPU ms a turn': Math.round((cpuMs() - cpuBefore) / (plan.count * plan.each)),
        'most streaming': through.most,
        errors: through.errors + bare.errors,
        crossed: through.crossed,
      });
    }
    console.table(rows);
    console.log(`Milliseconds to the first token. The server's peak memory: ${Math.round(usage().peakMegabytes)} MB.`);
    if (rows.some(({ errors, crossed }) => errors + crossed > 0)) process.exitCode = 1;
  });
} finally {
  await Promise.all([double.stop(), cluster.stop()]);
}

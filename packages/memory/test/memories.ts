import { createHash, randomUUID } from 'node:crypto';
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { onTestFinished } from 'vitest';
import { openMemory } from '../src/index.ts';

export const MINUTE = 60_000;
export const DAY = 1440 * MINUTE;

const SYNONYMS = { ram: 'memory', database: 'postgres' };

/** The sum of a fixed random vector for each word. `texts` holds all that it was given. */
export function wordEmbedder({ id = 'words', dimensions = 50 } = {}) {
  const texts = [];
  const embedOne = (text) => {
    texts.push(text);
    const vector = Array(dimensions).fill(0.001);
    for (const word of text.toLowerCase().match(/\w+/g) ?? []) {
      const bytes = createHash('shake256', { outputLength: dimensions })
        .update(Object.hasOwn(SYNONYMS, word) ? SYNONYMS[word] : word)
        .digest();
      for (const [at, byte] of bytes.entries()) vector[at] += byte - 127.5;
    }
    return vector;
  };
  return { id, texts, embed: async (batch) => batch.map(embedOne) };
}

/** A memory with a clock of its own, and two people of a tenant that nothing else uses. */
export async function setUp(db, options = {}) {
  let time = Date.parse('2027-01-01T12:00:00Z');
  const memory = await openMemory({ db, now: () => time, ...options });
  const tenant = randomUUID();
  const as = (owner, rest = {}) => memory.for({ tenant, owner, ...rest });
  const pass = (ms) => {
    time += ms;
  };
  return { memory, tenant, as, ana: as('ana'), bob: as('bob'), pass, now: () => new Date(time) };
}

export const fact = (text, rest = {}) => ({ kind: 'fact', source: 'user', text, ...rest });
export const textsOf = (found) => (found.hits ?? found).map(({ text }) => text);

export const OOM = { signature: 'oom/demo/shop', target: 'east', text: 'shop is killed for memory' };
export const fixOf = (status, rest = {}) => ({
  ...OOM,
  action: randomUUID(),
  tool: 'raise_memory',
  text: 'raised the limit to 1Gi',
  status,
  ...rest,
});
export const turnOf = (tools, rest = {}) => ({
  query: 'why is it down?',
  result: 'It crashed.',
  calls: tools.map((tool) => ({ tool: tool.replace('!', ''), isError: tool.endsWith('!') })),
  ...rest,
});

export function folderWith(files) {
  const folder = mkdtempSync(join(tmpdir(), 'exa-docs-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  for (const [path, content] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), content);
  }
  return folder;
}

import { readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { memoryMigrations, openMemory } from '@exaops/memory';
import { openStore } from '@exaops/store';

export const MANUAL = fileURLToPath(new URL('../../../docs', import.meta.url));

const RANKINGS = {
  hybrid: {},
  lexical: { only: 'lexical' },
  vector: { only: 'vector' },
  'hybrid, any five passages': { perDocument: 5 },
};

/** A model wrote each question, and listed the files that answer it. Only `dev` may be read while tuning. */
export const SETS = { dev: 'knowledge-dev.jsonl', 'held-out': 'knowledge-fresh.jsonl' };

export const readQuestions = (set) =>
  readFileSync(new URL(`../../../bench/data/${SETS[set]}`, import.meta.url), 'utf8')
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line));

/** For each way of ranking, the share of questions with a passage of a right file in first place and in the first five. */
export async function scoreQuestions(embedder, sets) {
  const { db, close } = await openStore({ location: ':memory:', migrations: [memoryMigrations] });
  const memory = await openMemory({ db, embedder, folders: { manual: MANUAL } });
  const { knowledge } = memory.for({ tenant: 'bench', owner: 'bench' });
  const paths = new Set((await knowledge.list()).map(({ path }) => path));
  await memory.reindex();
  const rows = [];
  for (const set of sets) {
    const questions = readQuestions(set);
    for (const [ranking, options] of Object.entries(RANKINGS)) {
      const places = [];
      for (const { question, files } of questions) {
        const right = files.map((file) => `manual/${file}`);
        if (!right.every((path) => paths.has(path))) throw new Error(`The manual lacks one of ${files}.`);
        const { hits, notice } = await knowledge.search(question, options);
        if (notice) throw new Error(notice);
        places.push(hits.findIndex(({ path }) => right.includes(path)));
      }
      const within = (count) => places.filter((place) => place >= 0 && place < count).length / places.length;
      rows.push({ set, questions: questions.length, files: paths.size, ranking, atOne: within(1), atFive: within(5) });
    }
  }
  await close();
  return rows;
}

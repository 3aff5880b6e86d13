// How well and how fast memory recalls, with the real MiniLM. It scores the sets of questions that are named, `dev` or
// `held-out`, or else both. `--only questions|scale` runs one half, and `--postgres` puts Exa's side of the second half
// on PostgreSQL.
import { homedir } from 'node:os';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { startPostgres } from '../packages/lab/dist/index.js';
import { readQuestions, SETS, scoreQuestions } from '../packages/memory/bench/questions.mjs';
import { measureRecall, mixedCorpus } from '../packages/memory/bench/scale.mjs';
import { localEmbedder } from '../packages/memory/dist/index.js';
import { goal } from './goals.mjs';

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    only: { type: 'string' },
    postgres: { type: 'boolean' },
  },
});
const sets = positionals.length > 0 ? positionals : Object.keys(SETS);
if (!sets.every((set) => Object.hasOwn(SETS, set))) throw new Error(`The sets are ${Object.keys(SETS).join(' and ')}.`);
const SIZES = [1000, 10_000, 100_000];
const embedder = localEmbedder({ cacheFolder: join(homedir(), '.cache', 'exa', 'models') });
const percent = (share) => (share === undefined ? '' : `${(100 * share).toFixed(1)}%`);

if (values.only !== 'scale') {
  const rows = await scoreQuestions(embedder, sets);
  console.table(
    rows.map(({ atOne, atFive, ...row }) => ({ ...row, 'recall@1': percent(atOne), 'recall@5': percent(atFive) })),
  );
}

if (values.only !== 'questions') {
  const texts = readQuestions('dev').map(({ question }) => question);
  const queries = (await embedder.embed(texts)).map((vector, index) => ({ text: texts[index], vector }));
  const corpus = await mixedCorpus(embedder, SIZES.at(-1));
  const postgres = values.postgres ? await startPostgres() : undefined;
  try {
    const rows = await measureRecall({ corpus, queries, sizes: SIZES, location: await postgres?.createDatabase() });
    const [hybrid, byVector] = [/^Exa: hybrid$/, /^Exa: .*vector/].map((way) =>
      rows.find(({ size, name }) => size === SIZES.at(-1) && way.test(name)),
    );
    goal('Recall among 100,000 memories', 'against an exact scan', hybrid.ratio, { most: 0.5 });
    goal('Recall among 100,000 memories', 'of its top ten, by vector', byVector.topTen, { least: 0.95 });
    console.table(
      rows.map(({ size, name, ms, ratio, topTen }) => ({
        memories: size,
        search: name,
        ms: Number(ms.toFixed(1)),
        'against exact': Number(ratio.toFixed(2)),
        'of its top ten': percent(topTen),
      })),
    );
  } finally {
    await postgres?.stop();
  }
}

// How well and how fast memory recalls, with the real MiniLM. `--only questions|scale` runs one half, `--sets dev`
// leaves the held-out questions unseen, and `--postgres` puts Exa's side of the second half on PostgreSQL.
import { homedir } from 'node:os';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { startPostgres } from '../packages/lab/dist/index.js';
import { readQuestions, scoreQuestions } from '../packages/memory/bench/questions.mjs';
import { measureRecall, mixedCorpus } from '../packages/memory/bench/scale.mjs';
import { localEmbedder } from '../packages/memory/dist/index.js';

const { values } = parseArgs({
  options: {
    only: { type: 'string' },
    sets: { type: 'string', default: 'dev,held-out' },
    postgres: { type: 'boolean' },
  },
});
const SIZES = [1000, 10_000, 100_000];
const embedder = localEmbedder({ cacheFolder: join(homedir(), '.cache', 'exa', 'models') });
const percent = (share) => (share === undefined ? '' : `${(100 * share).toFixed(1)}%`);

if (values.only !== 'scale') {
  const rows = await scoreQuestions(embedder, values.sets.split(','));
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

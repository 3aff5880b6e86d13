import { mkdtempSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { memoryMigrations, openMemory } from '@exaops/memory';
import { openStore } from '@exaops/store';
import Sqlite from 'better-sqlite3';
import { load } from 'sqlite-vec';
import { median } from '../../../bench/measure.mjs';
import { MANUAL } from './questions.mjs';

const SENTENCES = 1000;

/**
 * Embedding 100,000 texts takes many minutes. So each memory is two real sentences, and its vector is the sum of
 * theirs plus noise with the covariance of real ones.
 */
export async function mixedCorpus(embedder, size) {
  const all = readdirSync(MANUAL, { recursive: true })
    .filter((file) => file.endsWith('.md'))
    .sort()
    .flatMap((file) => readFileSync(join(MANUAL, file), 'utf8').split(/[.|]\s+/))
    .map((sentence) => sentence.replace(/\s+/g, ' ').trim())
    .filter((sentence) => /^[A-Z].{30,140}$/.test(sentence));
  const sentences = all.filter((_, index) => index % Math.ceil(all.length / SENTENCES) === 0);
  const real = await embedder.embed(sentences);
  let seed = 1;
  const pick = () => {
    seed = (seed * 48271) % 2147483647;
    return seed % sentences.length;
  };
  return Array.from({ length: size }, (_, index) => {
    const [first, second] = [pick(), pick()];
    const vector = real[first].map((value, at) => value + real[second][at]);
    for (let term = 0; term < 4; term++) {
      const [plus, minus] = [real[pick()], real[pick()]];
      for (let at = 0; at < vector.length; at++) vector[at] += 0.3 * (plus[at] - minus[at]);
    }
    const length = Math.hypot(...vector);
    return {
      text: `${sentences[first]}. ${sentences[second]} (${index})`,
      vector: vector.map((value) => value / length),
    };
  });
}

function exportOf(memories) {
  const at = new Date().toISOString();
  const common = {
    kind: 'fact',
    bucket: 'owner',
    target: '',
    topic: '',
    status: 'active',
    data: {},
    at,
    updatedAt: at,
  };
  const provenance = { author: 'bench', source: 'user', refs: [], derivedFrom: [] };
  const records = memories.map(({ text, id }) => ({
    ...common,
    id: id.toString(16).padStart(16, '0'),
    fingerprint: `${id}`,
    text,
    provenance,
  }));
  return { format: 'exa-memory', version: 1, memories: records };
}

/**
 * Times recall as a corpus grows, beside sqlite-vec on the same vectors. A second owner has one row in a thousand.
 * Every side is handed the query's vector, so no time includes the model.
 */
export async function measureRecall({ corpus, queries, sizes, location }) {
  const folder = mkdtempSync(join(tmpdir(), 'exa-bench-'));
  const store = await openStore({ location: location ?? join(folder, 'memory.db'), migrations: [memoryMigrations] });
  const peer = new Sqlite(join(folder, 'peer.db'));
  try {
    const vectors = new Map([...corpus, ...queries].map(({ text, vector }) => [text, vector]));
    const embed = async (texts) => texts.map((text) => vectors.get(text) ?? queries[0].vector);
    const memory = await openMemory({ db: store.db, embedder: { id: 'given', embed } });
    const [many, few] = ['many', 'few'].map((owner) => memory.for({ tenant: 'bench', owner }));

    load(peer);
    const dimensions = queries[0].vector.length;
    // Unit vectors have the same order by Euclidean distance, which is sqlite-vec's quickest.
    peer.exec(`create virtual table exact using vec0(vector float[${dimensions}]);
      create virtual table bits using vec0(signs bit[${dimensions}]); create table plain (vector blob)`);
    const inserts = [
      'insert into exact (rowid, vector) values (?, ?)',
      'insert into bits (rowid, signs) values (?, vec_quantize_binary(?))',
      'insert into plain (rowid, vector) values (?, ?)',
    ].map((statement) => peer.prepare(statement));
    const exact = peer.prepare('select rowid from exact where vector match @vector and k = 10').pluck();
    const quantised = peer
      .prepare(`with near as materialized (select rowid from bits where signs match vec_quantize_binary(@vector) and k = 200)
        select rowid from plain where rowid in near order by vec_distance_l2(vector, @vector) limit 10`)
      .pluck();
    const exactAmongFew = peer
      .prepare(
        'select rowid from plain where rowid in (select value from json_each(@ids)) order by vec_distance_l2(vector, @vector) limit 10',
      )
      .pluck();

    const rows = [];
    let stored = 0;
    const theirs = [];
    for (const size of sizes) {
      for (; stored < size; stored += 1000) {
        const batch = corpus.slice(stored, stored + 1000).map((one, index) => ({ ...one, id: stored + index }));
        await many.import(exportOf(batch));
        await few.import(exportOf([{ ...batch[0], id: 2 ** 40 + stored }]));
        theirs.push(stored);
        peer.transaction(() => {
          for (const { id, vector } of batch) for (const insert of inserts) insert.run(BigInt(id), vector);
        })();
      }
      await memory.reindex();

      const recalled = async (owner, text, only) => {
        const { hits, notice } = await owner.recall(text, { limit: 10, only });
        if (notice) throw new Error(notice);
        return hits.map(({ id }) => Number.parseInt(id, 16) % 2 ** 40);
      };
      const truth = ({ vector }) => exact.all({ vector });
      const ways = [
        ['sqlite-vec: exact scan', truth],
        ['sqlite-vec: bits, 200 rescored', ({ vector }) => quantised.all({ vector }), truth],
        ['Exa: hybrid', ({ text }) => recalled(many, text)],
        ['Exa: by vector', ({ text }) => recalled(many, text, 'vector'), truth],
        ['Exa: by vector, the small owner', ({ text }) => recalled(few, text, 'vector'), 'few'],
      ].map(([name, run, judge]) => ({ name, run, judge, times: [], shares: [] }));
      // They take turns, so that all meet the same machine.
      for (const query of queries) {
        let best;
        for (const { run, judge, times, shares } of ways) {
          const startedAt = performance.now();
          const found = await run(query);
          times.push(performance.now() - startedAt);
          best ??= found;
          const right =
            judge === 'few' ? exactAmongFew.all({ vector: query.vector, ids: JSON.stringify(theirs) }) : best;
          if (judge) shares.push(right.filter((id) => found.includes(id)).length / right.length);
        }
      }
      for (const { name, times, shares } of ways) {
        const topTen = shares.length > 0 ? shares.reduce((sum, share) => sum + share) / shares.length : undefined;
        rows.push({ size, name, ms: median(times), ratio: median(times) / median(ways[0].times), topTen });
      }
    }
    return rows;
  } finally {
    peer.close();
    await store.close();
    rmSync(folder, { recursive: true });
  }
}

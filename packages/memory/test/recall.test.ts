import { copyStore, openStore } from '@exaops/store';
import { InMemoryStore } from '@langchain/langgraph-checkpoint';
import Sqlite from 'better-sqlite3';
import fc from 'fast-check';
import { Kysely, SqliteDialect } from 'kysely';
import { describe, expect, it } from 'vitest';
import { memoryMigrations, openMemory } from '../src/index.ts';
import { createStore } from '../src/langgraph/index.ts';
import { fact, MINUTE, setUp, textsOf, wordEmbedder } from './memories.ts';
import { onEachDatabase } from './on-each-database.ts';

/** Stores many facts in one transaction. */
async function load(who, texts) {
  const { memory } = await who.remember(fact('template'));
  await who.forget({ id: memory.id });
  const memories = texts.map((text, index) => ({ ...memory, text, fingerprint: `${index}` }));
  await who.import({ format: 'exa-memory', version: 1, memories });
}
const drawn = (count, seed) =>
  fc
    .sample(fc.noBias(fc.array(fc.nat(60), { minLength: 6, maxLength: 6 })), { numRuns: count, seed })
    .map((numbers) => numbers.map((number) => `w${number}`).join(' '));

onEachDatabase((lab) => {
  describe('recall', () => {
    it('finds by meaning and by words, and with no embedder says that it is lexical', async () => {
      const { ana, tenant } = await setUp(lab.db, { embedder: wordEmbedder() });
      for (const text of ['postgres memory', 'pods showed ImagePullBackOff', 'café au lait', '数据库连接超时'])
        await ana.remember(fact(text));
      const found = await ana.recall('database ram', { limit: 1 });
      expect(found).toMatchObject({ mode: 'hybrid', hits: [{ text: 'postgres memory', matchedWords: false }] });
      expect(found.hits[0].similarity).toBeCloseTo(1);

      const memory = await openMemory({ db: lab.db });
      const plain = memory.for({ tenant, owner: 'ana' });
      for (const query of ['pulling images', 'CAFE', '连接']) expect((await plain.recall(query)).hits).toHaveLength(1);
      const results = [
        plain.recall('x'),
        plain.brief({ question: 'x' }),
        plain.knowledge.search('x'),
        plain.knowledge.howTo('x'),
        memory.status(),
        memory.reindex(),
      ];
      for (const result of await Promise.all(results))
        expect(result).toMatchObject({ mode: 'lexical', notice: expect.stringContaining('No embedder') });
    });

    it('takes any query as text', async () => {
      const { ana } = await setUp(lab.db);
      await ana.remember(fact('needle'));
      const unit = fc.oneof(
        fc.constantFrom('"', "'", '*', ' NOT ', ' -', '(', ':', '\0', ' NEAR ', '\\', '&', '!', '\u0301', '\u0e31'),
        fc.string({ unit: 'binary', maxLength: 2 }),
      );
      await fc.assert(
        fc.asyncProperty(fc.string({ unit }), async (noise) => {
          expect(textsOf(await ana.recall(`needle ${noise}`))).toEqual(['needle']);
        }),
      );
    });

    it('finds the true neighbours among thousands, also for an owner with few, and a rare word among common ones', async () => {
      const embedder = wordEmbedder({ dimensions: 100 });
      const { memory, ana, bob } = await setUp(await lab.connect(await lab.create()), { embedder, scrub: false });
      const [many, few] = [drawn(3000, 1).map((text, index) => `common ${text} n${index}`), drawn(12, 2)];
      await load(ana, many);
      await load(bob, few);
      expect(await ana.recall('w1')).toMatchObject({ mode: 'partial', notice: expect.stringContaining('2872') });
      expect(await memory.reindex()).toEqual({ mode: 'hybrid', embedded: 2884 });

      const dot = (a, b) => a.reduce((sum, value, at) => sum + value * b[at], 0);
      for (const [who, texts] of [
        [ana, many],
        [bob, few],
      ]) {
        const vectors = await embedder.embed(texts);
        for (const query of drawn(5, 3)) {
          const [wanted] = await embedder.embed([query]);
          const exact = texts
            .map((text, index) => ({ text, score: dot(vectors[index], wanted) / Math.hypot(...vectors[index]) }))
            .sort((a, b) => b.score - a.score);
          expect(textsOf(await who.recall(query, { only: 'vector', limit: 10 }))).toEqual(textsOf(exact.slice(0, 10)));
        }
      }
      expect(textsOf(await ana.recall('common n2999'))).toContain(many[2999]);
      expect((await ana.recall('common')).hits.some(({ matchedWords }) => matchedWords)).toBe(true);
    });

    it('embeds again for another model or size, and loses nothing if that fails half-way', async () => {
      const db = await lab.connect(await lab.create());
      const first = wordEmbedder();
      const { memory, tenant, ana } = await setUp(db, { embedder: first, scrub: false });
      await load(ana, ['postgres', ...drawn(99, 4)]);
      await memory.reindex();
      const before = await ana.export();

      const larger = wordEmbedder({ dimensions: 77 });
      const embed = (texts) =>
        larger.texts.length > 60 ? Promise.reject(new Error('it is down')) : larger.embed(texts);
      const failing = await openMemory({ db, embedder: { ...larger, embed } });
      expect(await failing.reindex()).toMatchObject({ mode: 'lexical', notice: expect.stringContaining('it is down') });
      expect(await memory.status()).toEqual({ mode: 'hybrid', model: 'words/50' });

      const [one, other] = [await openMemory({ db, embedder: larger }), await openMemory({ db, embedder: larger })];
      expect(await one.status()).toMatchObject({
        mode: 'partial',
        model: 'words/77',
        notice: expect.stringContaining('36'),
      });
      await Promise.all([one.reindex(), other.reindex()]);
      expect(await db.selectFrom('exa_memory_vectors').select('model').distinct().execute()).toEqual([
        { model: 'words/77' },
      ]);
      const again = one.for({ tenant, owner: 'ana' });
      const { hits } = await again.recall('database', { only: 'vector', limit: 100 });
      expect([hits[0].text, hits.length, await again.export()]).toEqual(['postgres', 100, before]);
    });

    it.each([[[]], [[[0, 0]]], [[[1, Number.NaN]]]])(
      'falls back to words on the vectors %j, and tries again later',
      async (bad) => {
        const embedder = wordEmbedder();
        let reply = bad;
        const { ana, pass } = await setUp(lab.db, {
          embedder: { id: 'flaky', embed: async (texts) => reply ?? embedder.embed(texts) },
        });
        await ana.remember(fact('needle'));
        expect(await ana.recall('needle')).toMatchObject({ mode: 'lexical', hits: [{ text: 'needle' }] });
        reply = undefined;
        pass(MINUTE);
        expect((await ana.recall('needle')).mode).toBe('hybrid');
      },
    );
  });

  describe('the LangGraph store', () => {
    it('does not find acme-corp under acme (R48)', async () => {
      const { ana, bob } = await setUp(lab.db, { embedder: wordEmbedder() });
      const store = createStore(ana);
      for (const tenant of ['acme', 'acme-corp', 'ACME', 'acme","x'])
        await store.put([tenant, 'notes'], 'key', { tenant, text: 'postgres' });
      for (const options of [{}, { query: 'database' }]) {
        expect((await store.search(['acme'], options)).map(({ value }) => value.tenant)).toEqual(['acme']);
        expect(await createStore(bob).search([], options)).toEqual([]);
      }
      expect(await store.listNamespaces({ prefix: ['acme'] })).toEqual([['acme', 'notes']]);
    });

    it('indexes the fields that it is told to, and says when it is lexical', async () => {
      const store = createStore((await setUp(lab.db)).ana);
      await store.put(['n'], 'title', { title: 'needle', body: 'hay' }, ['title']);
      await store.put(['n'], 'body', { title: 'hay', body: 'needle' }, ['title']);
      await store.put(['n'], 'none', { title: 'needle' }, false);
      expect(await store.search(['n'], { query: 'needle' })).toMatchObject([{ key: 'title', mode: 'lexical' }]);
      await expect(store.search(['n'], { filter: { title: { $like: 'x' } } })).rejects.toThrow(
        '$like is not an operator',
      );
    });

    it("answers as LangGraph's own store does", async () => {
      const namespace = fc.array(fc.constantFrom('a', 'b', 'c'), { minLength: 1, maxLength: 3 });
      const [key, n] = [fc.constantFrom('x', 'y'), fc.nat(3)];
      const filter = fc.oneof(
        n,
        ...['$eq', '$ne', '$gt', '$gte', '$lt', '$lte'].map((name) => fc.record({ [name]: n })),
        fc.record({ $in: fc.array(n) }),
        fc.record({ $nin: fc.array(n) }),
      );
      const write = fc.tuple(namespace, key, fc.option(fc.record({ n })));
      const holds = async (writes, path, wanted, maxDepth) => {
        const answers = [];
        for (const store of [createStore((await setUp(lab.db)).ana), new InMemoryStore()]) {
          for (const [where, name, value] of writes)
            await (value ? store.put(where, name, { ...value }) : store.delete(where, name));
          const shown = (items) =>
            items.map((item) => JSON.stringify([item?.namespace, item?.key, item?.value])).sort();
          const live = new Set(
            (await store.search([], { limit: 99 })).map((item) => item.namespace.slice(0, maxDepth).join()),
          );
          // LangGraph's goes on listing a namespace that has been emptied.
          const listed = writes.every(([, , value]) => value) && [
            await store.listNamespaces({ maxDepth }),
            await store.listNamespaces({ suffix: ['*', path[0]] }),
          ];
          answers.push([
            live,
            listed,
            shown([await store.get(path, 'x')]),
            shown(await store.search(path.slice(0, 1), { filter: { n: wanted }, limit: 99 })),
          ]);
        }
        expect(answers[0]).toEqual(answers[1]);
      };
      await fc.assert(fc.asyncProperty(fc.array(write), namespace, filter, fc.constantFrom(1, 2, undefined), holds), {
        numRuns: 40,
      });
    });
  });
});

it('works on a plain Kysely connection, and names what that lacks', async () => {
  const db = new Kysely({ dialect: new SqliteDialect({ database: new Sqlite(':memory:') }) });
  await expect(openMemory({ db })).rejects.toMatchObject({ remedy: expect.stringContaining('memoryMigrations') });
  for (const { up } of memoryMigrations.migrations) await up(db);
  const { ana } = await setUp(db, { embedder: wordEmbedder() });
  await ana.remember(fact('needle'));
  expect(await ana.recall('needle')).toMatchObject({
    notice: expect.stringContaining('sqlite-vec is not loaded'),
    hits: [{ text: 'needle' }],
  });
  await db.destroy();
});

onEachDatabase((lab) => {
  it('recalls the same by meaning and by words after a copy from SQLite and back', async () => {
    const open = (location) => openStore({ location, migrations: [memoryMigrations] });
    const stores = await Promise.all([':memory:', await lab.create(), ':memory:'].map(open));
    const embedder = wordEmbedder();
    const { ana, tenant } = await setUp(stores[0].db, { embedder });
    for (const text of ['postgres memory', 'pods showed ImagePullBackOff']) await ana.remember(fact(text));
    await ana.recall('ram');
    for (const at of [1, 2]) {
      await copyStore(stores[at - 1], stores[at]);
      embedder.texts.length = 0;
      const copied = (await openMemory({ db: stores[at].db, embedder })).for({ tenant, owner: 'ana' });
      expect((await copied.recall('database ram', { limit: 1 })).hits).toMatchObject([
        { similarity: expect.closeTo(1) },
      ]);
      expect((await copied.recall('pods', { limit: 1 })).hits).toMatchObject([{ matchedWords: true }]);
      expect(embedder.texts).toEqual(['database ram', 'pods']);
    }
    await Promise.all(stores.map(({ close }) => close()));
  });
});

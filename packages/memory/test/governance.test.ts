import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import { sql } from 'kysely';
import { describe, expect, it } from 'vitest';
import { createCheckpointer, createStore } from '../src/langgraph/index.ts';
import { journalOf } from '../src/tiers/journal.ts';
import { chain, PlainState, save, thread } from './graphs.ts';
import { DAY, fact, fixOf, folderWith, OOM, setUp, textsOf, turnOf, wordEmbedder } from './memories.ts';
import { onEachDatabase } from './on-each-database.ts';

const anyText = fc
  .string({
    unit: fc.oneof(
      fc.constantFrom('\0', '\ud800', '"', '\\', '%', '\n'),
      fc.string({ unit: 'binary', minLength: 1, maxLength: 1 }),
    ),
    maxLength: 20,
  })
  .map((text) => `x${text}`);
/** Names that a prefix, a pattern, a separator or an encoding would confuse. */
const NAMES = [
  'acme',
  'acme-corp',
  'Acme',
  'acme/a',
  'acme","a',
  'ac%',
  'acm_',
  'acme\0',
  'acme\ud800',
  'acme\ufffd',
  'shared',
  '😀',
];

/** Writes `text` into every tier. */
async function fill(who, pass, text, db) {
  for (const kind of ['fact', 'episode', 'procedure', 'preference'])
    await who.remember(fact(text, { kind, topic: text, refs: [text], thread: text }));
  await who.recordBaseline({ subject: text, metric: text, normal: { p50: 1.5 } });
  await who.recordEvent({ text });
  await who.giveFeedback((await who.recordTurn(turnOf(['why'], { query: text, result: text }))).id, 'good');
  for (let day = 0; day < 3; day++) {
    await who.recordIncident({ ...OOM, text, signature: text });
    await who.recordFix(fixOf('verified', { text, signature: text }));
    pass(DAY);
  }
  await who.consolidate();
  await who.items.put([text], text, { text }, text);
  await save(createCheckpointer({ db }), thread(who.threadId(text)), { messages: [text, text.repeat(40)] });
}

onEachDatabase((lab, database) => {
  describe('scope', () => {
    it('shows a caller exactly their own, their project’s and their tenant’s shared memory (R48)', async () => {
      const name = fc.constantFrom(...NAMES.slice(0, 2), ...NAMES);
      const scope = fc.record({ tenant: name, owner: name, project: name });
      const pair = fc.tuple(scope, scope, fc.subarray(['tenant', 'owner', 'project']));
      const holds = async ([one, other, same]) => {
        const two = { ...other, ...Object.fromEntries(same.map((part) => [part, one[part]])) };
        const { memory, tenant, pass } = await setUp(lab.db, { embedder: wordEmbedder(), scrub: false });
        const [writer, reader] = [one, two].map((names) =>
          memory.for({ ...names, tenant: tenant + names.tenant, curates: ['project', 'shared'] }),
        );
        const ids = {};
        for (const bucket of ['owner', 'project', 'shared'])
          ids[bucket] = (await writer.remember(fact(`secret ${bucket}`, { bucket }))).memory.id;
        await writer.items.put(['notes'], 'key', {}, 'secret');
        await save(lab.checkpointer(), thread(writer.threadId('chat')), {});
        pass(1);

        const sees = (bucket) => one.tenant === two.tenant && one[bucket] === two[bucket];
        const visible = Object.keys(ids)
          .filter(sees)
          .map((bucket) => `secret ${bucket}`);
        for (const only of ['lexical', 'vector'])
          expect(textsOf(await reader.recall('secret', { only })).sort()).toEqual(visible);
        expect(textsOf(await reader.list({ kind: 'fact' })).sort()).toEqual(visible);
        const own = Number(sees('owner'));
        expect(await reader.threads()).toHaveLength(own);
        expect((await reader.items.search([], 'secret', 5)).hits).toHaveLength(own);
        if (own) return;
        expect((await reader.export()).memories).toEqual([]);
        await expect(reader.forget({ id: ids.owner })).rejects.toMatchObject({ code: 'not_found' });
        await expect(reader.review(ids.owner, 'reject')).rejects.toMatchObject({ code: 'not_found' });
        expect(await reader.erase()).toMatchObject({ memories: 0, threads: 0 });
      };
      await fc.assert(fc.asyncProperty(pair, holds), { numRuns: 40 });
    });

    it('lets only a curator change a common bucket', async () => {
      const { as, ana } = await setUp(lab.db);
      const admin = as('admin', { curates: ['shared'] });
      const { memory } = await admin.remember(fact('Restart it', { kind: 'procedure', bucket: 'shared' }));
      for (const attempt of [
        () => ana.remember(fact('x', { bucket: 'shared' })),
        () => ana.recordFix(fixOf('verified', { bucket: 'shared' })),
        () => ana.review(memory.id, 'approve'),
        () => ana.forget({ id: memory.id }),
        () => ana.forget({ kind: 'procedure', bucket: 'shared' }),
        () => ana.knowledge.remove('docs', 'shared'),
        async () => ana.import(await admin.export()),
      ])
        await expect(attempt()).rejects.toMatchObject({ code: 'forbidden' });
      expect(await ana.stats()).toEqual({
        counts: [{ kind: 'procedure', bucket: 'shared', status: 'pending', count: 1 }],
        threads: 0,
      });
    });
  });

  describe('export', () => {
    it('loses nothing through JSON and an import into another database, and adds nothing twice', async () => {
      const other = await lab.connect(await lab.create());
      const holds = async (text) => {
        const [from, to] = [await setUp(lab.db), await setUp(other)];
        await fill(from.ana, from.pass, text, lab.db);
        const exported = JSON.parse(JSON.stringify(await from.ana.export()));
        expect(new Set(exported.memories.map(({ kind }) => kind)).size).toBe(11);
        await to.ana.import(exported);
        const byId = (memories) => memories.toSorted((a, b) => a.id.localeCompare(b.id));
        expect(byId(await to.ana.list())).toEqual(byId(await from.ana.list()));
        expect((await to.ana.recall(text, { limit: 20 })).hits).toHaveLength(
          (await from.ana.recall(text, { limit: 20 })).hits.length,
        );
        expect(await to.ana.import(exported)).toEqual({
          imported: 0,
          duplicates: exported.memories.length,
          conflicts: [],
        });
      };
      await fc.assert(fc.asyncProperty(anyText, holds), { numRuns: 6 });
    });

    it("imports another's export as one's own, apart from the original, and a bad one not at all", async () => {
      const { ana, bob, pass } = await setUp(lab.db, { scrub: false });
      await fill(ana, pass, 'note', lab.db);
      const exported = await ana.export();
      const broken = { ...exported, memories: [...exported.memories, { ...exported.memories[0], kind: 'lesson' }] };
      await expect(bob.import(broken)).rejects.toThrow(`memory ${exported.memories[0].id}`);
      expect(await bob.list()).toEqual([]);
      await bob.import(exported);
      expect(new Set((await bob.list()).map(({ provenance }) => provenance.author))).toEqual(new Set(['bob']));
      await bob.forget({ kind: 'fix' });
      expect(await bob.list({ kind: 'lesson' })).toEqual([]);
      expect(await ana.export()).toEqual(exported);
    });

    it("restores the team's memories under their authors, so that the importer's erasure leaves them", async () => {
      const [from, to] = [await setUp(lab.db), await setUp(lab.db, { scrub: false })];
      const monitor = from.as('monitor', { curates: ['shared'] });
      await monitor.recordIncident({ ...OOM, bucket: 'shared' });
      const admin = to.as('admin', { curates: ['shared'] });
      await admin.import(await monitor.export('shared'));
      await admin.erase();
      expect(await to.bob.list()).toMatchObject([{ kind: 'incident', provenance: { author: 'monitor' } }]);
    });

    it('reports what differs from the memory in its place, and queues a preference for review, once', async () => {
      const { ana, bob } = await setUp(lab.db);
      for (const [who, text] of [
        [ana, 'tables'],
        [bob, 'prose'],
      ]) {
        await who.remember(fact(text, { kind: 'preference', topic: 'output' }));
        await who.items.put(['notes'], 'key', { text }, text);
      }
      const done = await bob.import(await ana.export());
      expect(done).toMatchObject({ imported: 0, duplicates: 0, conflicts: [{ kind: 'preference' }, { kind: 'item' }] });
      expect(await bob.import(await ana.export())).toEqual(done);
      expect(textsOf(await bob.recall('output'))).toEqual(['prose']);
      await bob.review(done.conflicts[0].pending, 'approve');
      expect(await bob.list({ kind: 'preference' })).toMatchObject([{ text: 'tables', status: 'active' }]);
    });
  });

  describe('erasure', () => {
    /** All of SQLite's files. Of PostgreSQL's, those of this database, without the server's log. */
    async function filesHold(db, location, word) {
      if (database === 'sqlite')
        return ['', '-wal', '-shm'].some(
          (end) => existsSync(location + end) && readFileSync(location + end).includes(word),
        );
      await sql`checkpoint`.execute(db);
      const { rows } = await sql`select 1 from pg_database, concat('base/', oid) as folder, pg_ls_dir(folder) as file
        where datname = current_database()
        and position(convert_to(${word}, 'utf8') in pg_read_binary_file(folder || '/' || file, 0, 1e9::bigint, true)) > 0`.execute(
        db,
      );
      return rows.length > 0;
    }

    it("leaves an owner's phrase in none of the files, and keeps the audit log and everyone else's memory", async () => {
      const location = await lab.create();
      const db = await lab.connect(location);
      // It has no vowel, so the index holds it whole, and it ends in letters that no neighbour shares.
      const word = fc.stringMatching(/^[bcdfghjk]{12}$/);
      const holds = async (planted, others) => {
        const phrase = `zq${planted}`;
        const { memory, tenant, as, bob, pass } = await setUp(db, { embedder: wordEmbedder() });
        const ana = as('ana', { curates: ['shared'] });
        await fill(ana, pass, phrase, db);
        await ana.remember(fact(`the vault opens with ${phrase}`, { bucket: 'shared', target: phrase }));
        await ana.knowledge.ingest({
          name: 'notes',
          folder: folderWith({ [`${phrase}.md`]: `# ${phrase}\n\n${phrase}` }),
          bucket: 'shared',
        });
        const { ids: recalled, text: result } = await bob.brief({ question: `the vault opens with ${phrase}` });
        await bob.recordTurn(turnOf([], { result, recalled }));
        for (let count = 0; count < others; count++)
          await bob.remember(fact(`note ${count} ${'filler '.repeat(count * 9)}`));
        await ana.remember(fact('changed', { kind: 'preference', topic: phrase }));
        await memory.reindex();
        await sql`analyze`.execute(db);
        const audited = await memory.audit({ tenant, limit: 1000 });
        expect(await filesHold(db, location, planted)).toBe(true);

        const { threads, notice } = await ana.erase();
        expect([threads, notice === undefined]).toEqual([1, database === 'sqlite']);
        expect(await filesHold(db, location, planted)).toBe(false);
        expect((await memory.audit({ tenant, limit: 1000 })).slice(-audited.length)).toEqual(audited);
        expect((await bob.recall('note', { limit: 100, only: 'vector' })).hits).toHaveLength(others);
        expect((await bob.recall('note', { limit: 100, only: 'lexical' })).hits).toHaveLength(others);
        const orphans = db
          .selectFrom('exa_memory_vectors')
          .select('key')
          .except(db.selectFrom('exa_memories').select('key'));
        expect([await orphans.execute(), (await memory.status()).mode]).toEqual([[], 'hybrid']);
      };
      await fc.assert(fc.asyncProperty(fc.noShrink(fc.noBias(word)), fc.nat(40), holds), {
        numRuns: 4,
        endOnFailure: true,
      });
    });

    it('blanks the answers of others that were shown it, even one still running, and keeps their calls', async () => {
      const { as, bob } = await setUp(lab.db, { scrub: false });
      const ana = as('ana', { curates: ['shared'] });
      await ana.remember(fact('be brief', { kind: 'preference', topic: 'style', bucket: 'shared' }));
      const { ids: recalled } = await bob.brief({ question: 'hello' });
      await bob.recordTurn(turnOf(['scan']));
      await bob.recordTurn(turnOf(['why'], { recalled }));
      expect(await ana.previewErasure()).toEqual({
        counts: [{ kind: 'preference', bucket: 'shared', count: 1 }],
        threads: 0,
      });
      expect((await ana.erase()).memories).toBe(1);
      await bob.recordTurn(turnOf(['logs'], { recalled }));
      expect((await bob.list()).map(({ data }) => [data.calls[0].tool, data.result])).toEqual([
        ['logs', ''],
        ['why', ''],
        ['scan', 'It crashed.'],
      ]);
    });

    it('gives the real error of an erasure that is rolled back, and scrubs though a listener throws', async () => {
      const location = await lab.create();
      const db = await lab.connect(location);
      const onMutation = ({ action }) => action === 'delete' && Promise.reject(new Error('The listener failed.'));
      const { ana } = await setUp(db, { onMutation });
      await ana.remember(fact('zqbcdfghjk'));
      await sql`alter table exa_memory_words rename to elsewhere`.execute(db);
      await expect(ana.erase()).rejects.toThrow(/^(no such table|relation).*exa_memory_words/);
      await sql`alter table elsewhere rename to exa_memory_words`.execute(db);
      expect(await ana.list()).toHaveLength(1);
      await expect(ana.erase()).rejects.toThrow('The listener failed.');
      expect(await filesHold(db, location, 'bcdfghjk')).toBe(false);
    });

    it.each(['exit', 'async', 'sync'])(
      'is not undone by a run with %s durability that began before it',
      async (durability) => {
        const { ana } = await setUp(lab.db, { scrub: false });
        const config = thread(ana.threadId('chat'), { durability });
        async function answer({ messages }) {
          if (messages.at(-1) === 'erase') await ana.erase().then(() => graph.getState(config));
          return { messages: ['ok'] };
        }
        const graph = chain(PlainState, { answer }, lab.checkpointer());
        await graph.invoke({ messages: ['secret'] }, config);
        await expect(graph.invoke({ messages: ['erase'] }, config)).rejects.toThrow('was deleted during this run');
        expect(await ana.threads()).toEqual([]);
        expect(await graph.invoke({ messages: ['new'] }, config)).toEqual({ messages: ['new', 'ok'] });
      },
    );

    it('audits a thread that retention deletes', async () => {
      const db = await lab.connect(await lab.create());
      const { memory, tenant } = await setUp(db);
      await journalOf(db, { tenant, owner: 'ana' }).begin('idle');
      await db
        .updateTable('exa_checkpoint_threads')
        .set({ updated_at: new Date(0).toISOString() })
        .execute();
      await save(createCheckpointer({ db }), thread('other'), {});
      expect(await memory.audit({ tenant })).toMatchObject([{ actor: 'retention', action: 'expire', kind: 'thread' }]);
    });

    it('forgets a lesson for good, and a thread with what arose in it', async () => {
      const { ana, pass } = await setUp(lab.db, { scrub: false });
      await fill(ana, pass, 'note', lab.db);
      await ana.forget({ id: (await ana.list({ kind: 'lesson' }))[0].id });
      await ana.consolidate();
      expect(textsOf(await ana.list()).join()).not.toMatch(/Fixed by|verified and held/);
      expect(await ana.forget({ thread: 'note' })).toMatchObject({
        memories: 4,
        threads: 1,
        notice: expect.stringContaining('vacuumed'),
      });
    });

    it('makes no vector for a memory that is erased while it is being embedded', async () => {
      const words = wordEmbedder();
      const embed = async (texts) => {
        if (texts.includes('fleeting')) await ana.erase();
        return words.embed(texts);
      };
      const { ana } = await setUp(lab.db, { embedder: { id: 'racing', embed }, scrub: false });
      await ana.remember(fact('fleeting'));
      expect((await ana.recall('anything')).hits).toEqual([]);
      expect(
        await lab.db.selectFrom('exa_memory_vectors').select('key').where('model', '=', 'racing/50').execute(),
      ).toEqual([]);
    });
  });

  it("keeps each process's common folders apart, reads them again, and lets a dropped one be erased", async () => {
    const db = await lab.connect(await lab.create());
    const [folder, embedder] = [folderWith({ 'a.md': 'first', 'b.md': 'a\0b' }), wordEmbedder()];
    const server = await setUp(db, { folders: { docs: folder }, embedder });
    const textOf = async ({ ana }) => (await ana.knowledge.read('docs/a.md')).text;
    expect(await server.memory.readFolders()).toMatchObject([{ path: 'docs/b.md' }]);
    const other = await setUp(db, { folders: { docs: folderWith({ 'a.md': 'foreign' }) } });
    expect([await textOf(other), await textOf(server)]).toEqual(['foreign', 'first']);
    writeFileSync(join(folder, 'a.md'), 'second');
    await server.memory.readFolders({ again: true });
    await server.memory.consolidate();
    expect([(await server.memory.status()).mode, embedder.texts.join()]).toEqual([
      'hybrid',
      expect.not.stringContaining('foreign'),
    ]);
    await expect(server.ana.knowledge.remove('docs', 'shared')).rejects.toMatchObject({ code: 'forbidden' });
    await server.as('admin', { curates: ['shared'] }).knowledge.remove('docs', 'shared');
    expect([await other.ana.knowledge.list(), await textOf(server)]).toEqual([[], 'second']);
  });

  it('does not let one folder replace another of its name', async () => {
    const { knowledge } = (await setUp(lab.db)).ana;
    const ingest = (file) => knowledge.ingest({ name: 'docs', folder: folderWith({ [file]: 'Text.' }) });
    await ingest('a.md');
    await expect(ingest('b.md')).rejects.toMatchObject({ code: 'conflict' });
    expect(await knowledge.list()).toMatchObject([{ path: 'docs/a.md' }]);
  });

  it('audits each mutation by id, and redacts what it stores and embeds', async () => {
    const heard = [];
    const embedder = wordEmbedder();
    const redact = (value) => JSON.parse(JSON.stringify(value).replaceAll('hunter2', '***'));
    const { memory, tenant, ana, now } = await setUp(lab.db, {
      embedder,
      redact,
      scrub: false,
      onMutation: (one) => heard.push(one),
    });
    const { id } = (await ana.remember(fact('log in with hunter2', { kind: 'procedure' }))).memory;
    await ana.review(id, 'approve');
    expect(textsOf(await ana.recall('hunter2 log'))).toEqual(['log in with ***']);
    await ana.forget({ id });
    const entries = ['create', 'active', 'delete'].map((action) => ({
      at: now().toISOString(),
      tenant,
      actor: 'ana',
      action,
      kind: 'procedure',
      id,
    }));
    expect([heard, await memory.audit({ tenant })]).toEqual([entries, entries.toReversed()]);
    await createStore(ana).put(['notes'], 'key', { password: 'hunter2' });
    await ana.recordIncident({ ...OOM, text: 'hunter2' });
    expect(JSON.stringify([await ana.export(), embedder.texts])).not.toContain('hunter2');
  });
});

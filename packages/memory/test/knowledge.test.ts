import { execFileSync } from 'node:child_process';
import { existsSync, readdirSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { homedir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { openStore } from '@exaops/store';
import fc from 'fast-check';
import { describe, expect, it, onTestFinished } from 'vitest';
import { localEmbedder, memoryMigrations } from '../src/index.ts';
import { cutIntoPassages } from '../src/knowledge/passages.ts';
import { sentencesOf } from '../src/knowledge/rerank.ts';
import { folderWith, setUp, wordEmbedder } from './memories.ts';
import { onEachDatabase } from './on-each-database.ts';

const GUIDE = '# Guide\n\nWelcome.\n\n## Backups\n\nSnapshots run nightly.\n\n```sh\n# not a heading\n```\n';

onEachDatabase((lab) => {
  it('cites, and embeds only what changed', async () => {
    const embedder = wordEmbedder();
    const { ana, bob } = await setUp(lab.db, { embedder });
    const folder = folderWith({ 'ops/guide.md': GUIDE, 'old.txt': 'Obsolete.', 'same.md': 'Unchanged.' });
    const ingest = () => ana.knowledge.ingest({ name: 'team', folder });
    expect(await ingest()).toEqual({ added: 3, changed: 0, unchanged: 0, removed: 0, skipped: [], mode: 'hybrid' });
    expect((await ana.knowledge.search('snapshots')).hits[0]).toMatchObject({
      citation: 'team/ops/guide.md:7',
      heading: 'Guide > Backups',
    });
    expect(await bob.knowledge.list()).toEqual([]);

    writeFileSync(join(folder, 'ops/guide.md'), GUIDE.replace('Welcome.', 'Hello,\nthere.'));
    rmSync(join(folder, 'old.txt'));
    embedder.texts.length = 0;
    expect(await ingest()).toMatchObject({ added: 0, changed: 1, unchanged: 1, removed: 1 });
    expect(embedder.texts).toEqual(['team', 'Guide\nHello,\nthere.']);
    expect((await ana.knowledge.search('snapshots')).hits[0].line).toBe(8);
    expect((await ana.knowledge.search('obsolete welcome', { only: 'lexical' })).hits).toEqual([]);
    expect((await ana.knowledge.search('guide', { only: 'lexical', perDocument: 2 })).hits).toHaveLength(2);
    expect((await ana.knowledge.howTo('snapshots')).page).toMatchObject({
      title: 'Guide',
      text: expect.stringContaining('Hello'),
    });

    await expect(ana.knowledge.ingest({ name: 'team', folder: join(folder, 'gone') })).rejects.toThrow('Cannot ingest');
    expect(await ana.knowledge.list()).toHaveLength(2);
    await ana.knowledge.remove('team');
    expect((await ana.stats()).counts).toEqual([]);
  });

  const filler = (name, count) => Array.from({ length: count }, (_, index) => `${name}${index}`).join(' ');
  const rows = Array.from({ length: 6 }, (_, index) => `| ${filler(`row${index}x`, 14)} | no |`);
  // Only the embedder knows that RAM is memory. The table says so in one row of seven, and the note in passing.
  const BURIED = {
    'table.md': ['| Name | Use |', '| - | - |', ...rows, '| memory | memory |'].join('\n'),
    'note.md': `memory ${filler('note', 14)}`,
    'other.md': filler('other', 14),
  };
  const withBuried = async (embedder) => {
    const set = await setUp(lab.db, { embedder, scrub: false });
    await set.ana.knowledge.ingest({ name: 'team', folder: folderWith(BURIED) });
    return set;
  };

  it('finds the one row that answers, and embeds its sentences once, when they are first needed', async () => {
    const embedder = wordEmbedder({ id: 'rows', dimensions: 1000 });
    const { ana, memory } = await withBuried(embedder);
    expect(embedder.texts).toHaveLength(4);
    const first = await ana.knowledge.search('ram');
    expect(first.hits.map(({ path }) => path)).toEqual(['team/table.md', 'team/note.md', 'team/other.md']);
    expect(first.hits[0].similarity).toBeLessThan(first.hits[1].similarity);

    await memory.reindex();
    embedder.texts.length = 0;
    expect([await ana.knowledge.search('ram'), embedder.texts]).toEqual([first, ['ram']]);
    const stored = lab.db.selectFrom('exa_memory_vectors').select('key').where('model', '=', 'rows/1000/sentences');
    expect(await stored.execute()).toHaveLength(3);
    await ana.knowledge.remove('team');
    expect(await stored.execute()).toEqual([]);
  });

  it('still answers, and says so, when the embedder fails on the sentences', async () => {
    const words = wordEmbedder({ dimensions: 1000 });
    const embed = (texts) =>
      words.texts.includes('ram') ? Promise.reject(new Error('it is down')) : words.embed(texts);
    const { ana } = await withBuried({ id: 'failing', embed });
    const { hits, notice } = await ana.knowledge.search('ram');
    expect([hits[0].path, notice]).toEqual([
      'team/note.md',
      expect.stringMatching(/without their sentences.*it is down/),
    ]);
  });

  it('gives every tenant the common folders, and cannot be led out of them', async () => {
    const outside = folderWith({
      'secret.md': 'classified',
      'docs-private/secret.md': 'classified',
      'docs/guide.md': GUIDE,
      'docs/.env': 'classified',
      'docs/.git/x.md': 'classified',
      'docs/deep.md': `${'>'.repeat(20_000)} x`,
      'docs/binary.md': 'a\0b',
      'docs/huge.md': 'x'.repeat(1_000_001),
    });
    const folder = join(outside, 'docs');
    const links = {
      'out.md': '../secret.md',
      'sibling.md': '../docs-private/secret.md',
      'env.md': '.env',
      up: '..',
      'loop.md': 'loop.md',
      'alias.md': 'guide.md',
    };
    for (const [name, to] of Object.entries(links)) symlinkSync(to, join(folder, name));
    execFileSync('mkfifo', [join(folder, 'pipe.md')]);
    const { ana } = await setUp(lab.db, { folders: { manual: folder } });
    expect((await ana.knowledge.list()).map(({ path }) => path)).toEqual(['manual/alias.md', 'manual/guide.md']);

    rmSync(join(folder, 'guide.md'));
    symlinkSync('../secret.md', join(folder, 'guide.md'));
    expect((await ana.knowledge.read('manual/guide.md:7')).text).toBe(GUIDE);
    expect((await ana.knowledge.search('classified')).hits).toEqual([]);
    for (const path of [
      'manual/../secret.md',
      'manual/up/secret.md',
      'manual/out.md',
      join(outside, 'secret.md'),
      'manual',
      'manual/\0',
      '',
    ])
      await expect(ana.knowledge.read(path)).rejects.toMatchObject({ code: 'not_found' });
    await expect(ana.knowledge.ingest({ name: 'manual', folder })).rejects.toMatchObject({ code: 'conflict' });
    const { added, skipped } = await ana.knowledge.ingest({ name: 'mine', folder });
    expect([added, skipped.length]).toEqual([0, 11]);
  });

  it('reads a file as people save it, a page at a time', async () => {
    const text = GUIDE.repeat(5);
    const windows = `\ufeff${text.replaceAll('\n', '\r\n')}`;
    const { ana } = await setUp(lab.db);
    await ana.knowledge.ingest({
      name: 'a',
      folder: folderWith({ 'bom.MD': windows, 'wide.md': Buffer.from(windows, 'utf16le') }),
    });
    for (const path of ['a/bom.MD', 'a/wide.md']) {
      const pages = [];
      for (let offset = 0; offset !== undefined; offset = pages.at(-1).next)
        pages.push(await ana.knowledge.read(path, { offset, characters: 100 }));
      expect([pages.length > 3, pages.map((page) => page.text).join('')]).toEqual([true, text]);
    }
  });
});

describe('passages', () => {
  it('are read a sentence, row or item at a time, without marks or addresses', () => {
    const long = `Run ${'very '.repeat(18)}far`;
    const passage = `Short. ${long}.\n${long} [home](a.md).\n\n| \`a\` | ${long}. Then stop |\n\n- **${long}**\n- End\n\n`;
    expect(sentencesOf(passage)).toEqual([`Short.\n${long}.`, `${long} home.`, `a: ${long}. Then stop`, long, 'End']);
    expect(sentencesOf('```\n```')).toEqual([]);
  });

  const block = fc.tuple(
    fc.constantFrom('paragraph', 'list', 'table', 'code', 'heading'),
    fc.integer({ min: 1, max: 150 }),
  );
  it('hold every word once, are short, and begin on the line that they cite', () => {
    const holds = (blocks) => {
      let count = 0;
      const lines = (size, shape) => Array.from({ length: size }, () => shape(`word${count++} and more.`)).join('\n');
      const shapes = {
        paragraph: (size) => lines(size, (text) => text),
        list: (size) => lines(size, (text) => `- ${text}`),
        table: (size) => `| Name | Use |\n| - | - |\n${lines(size, (text) => `| ${text}    | x |`)}`,
        code: (size) => `\`\`\`\n${lines(size, (text) => `# ${text}`)}\n\`\`\``,
        heading: (size) => `${'#'.repeat(1 + (size % 3))} Part`,
      };
      const source = `---\ntitle: x\n---\n${blocks.map(([kind, size]) => shapes[kind](size)).join('\n\n')}\n`;
      const { passages } = cutIntoPassages(source, 'name');
      const wordsIn = (text) => text.match(/word\d+/g) ?? [];
      expect(passages.flatMap(({ text }) => wordsIn(text))).toEqual(wordsIn(source));
      for (const { text, line } of passages) {
        expect(sentencesOf(text).flatMap(wordsIn)).toEqual(wordsIn(text));
        expect(text.length).toBeLessThan(1200);
        expect(text.includes('| x |')).toBe(text.includes('| Name | Use |'));
        if (wordsIn(text)[0])
          expect(
            wordsIn(
              source
                .split('\n')
                .slice(line - 1)
                .join('\n'),
            )[0],
          ).toBe(wordsIn(text)[0]);
      }
    };
    fc.assert(fc.property(fc.array(block, { maxLength: 6 }), holds));
  });
});

const cacheFolder = join(homedir(), '.cache', 'exa', 'models');
// The first use downloads 90 MB, which `npm run bench -- memory` does.
it.skipIf(!process.env.CI && !existsSync(cacheFolder))('finds a runbook by meaning with the real MiniLM', async () => {
  const runbooks = fileURLToPath(new URL('../../../docs/runbooks', import.meta.url));
  const { db, close } = await openStore({ location: ':memory:', migrations: [memoryMigrations] });
  onTestFinished(close);
  const { memory, ana } = await setUp(db, { embedder: localEmbedder({ cacheFolder }), folders: { runbooks } });
  const question = 'hostname lookups';
  expect(await ana.knowledge.list()).toHaveLength(readdirSync(runbooks).length);
  expect((await ana.knowledge.search(question, { only: 'lexical' })).hits).toEqual([]);
  expect((await ana.knowledge.howTo(question)).page.path).toBe('runbooks/dns.md');
  expect(await memory.status()).toEqual({ mode: 'hybrid', model: 'local:Xenova/all-MiniLM-L6-v2/384' });
});

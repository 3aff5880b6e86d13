import fc from 'fast-check';
import { expect, it } from 'vitest';
import { journalOf } from '../src/index.ts';
import { setUp } from './memories.ts';
import { onEachDatabase } from './on-each-database.ts';

onEachDatabase((lab) => {
  async function open() {
    const db = await lab.connect(await lab.create());
    const { tenant, ana } = await setUp(db);
    return { db, ana, mine: journalOf(db, { tenant, owner: 'ana' }), other: journalOf(db, { tenant, owner: 'an' }) };
  }

  it('gives back each entry once, in order, however it is paged', async () => {
    const { mine } = await open();
    const text = fc.string({ unit: fc.constantFrom('a', '\0', '\ud800', '"', '\\', '😀'), minLength: 1 });
    let threads = 0;
    const holds = async (title, texts, limit) => {
      const name = `t${threads++}`;
      await mine.begin(name, title);
      await mine.begin(name, 'a later question');
      for (const text of texts) await mine.append(name, { text });
      const read = [];
      do read.unshift(...(await mine.read(name, { limit, before: read[0]?.position })));
      while (read[0]?.position > 1);
      expect(read).toEqual(texts.map((text, at) => ({ text, position: at + 1 })));
      expect((await mine.thread(name)).title).toBe(title);
    };
    const property = fc.asyncProperty(text, fc.array(text, { maxLength: 7 }), fc.integer({ min: 1, max: 8 }), holds);
    await fc.assert(property, { seed: 1, numRuns: 15 });
  });

  it("is its owner's alone, and goes with its thread", async () => {
    const { db, ana, mine, other } = await open();
    await mine.begin('chat', 'Why?');
    await mine.append('chat', { text: 'Because.' });
    expect([await other.read('chat', { limit: 9 }), await other.rename('chat', 'Mine')]).toEqual([[], false]);
    expect(await mine.rename('chat', 'Outage')).toBe(true);
    expect(await ana.threads()).toMatchObject([{ name: 'chat', title: 'Outage' }]);
    await ana.forget({ thread: 'chat' });
    expect(await mine.append('chat', { text: 'Late.' })).toBeUndefined();
    expect(await db.selectFrom('exa_checkpoint_journal').selectAll().execute()).toEqual([]);
  });
});

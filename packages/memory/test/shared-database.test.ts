import { expect, it, onTestFinished, vi } from 'vitest';
import { createCheckpointer } from '../src/langgraph/index.ts';
import { collect, marked, marks, plainAgent, save, thread } from './graphs.ts';
import { onEachDatabase } from './on-each-database.ts';

const ask = (label) => ({ messages: [{ role: 'user', text: marked(label) }] });
const questions = ({ messages }) => messages.filter(({ role }) => role === 'user').map(({ text }) => marks(text)[0]);

onEachDatabase((lab) => {
  const twoConnections = async () => [lab.checkpointer(), createCheckpointer({ db: await lab.connect() })];

  it('lets two connections take turns on one thread', async () => {
    const graphs = (await twoConnections()).map(plainAgent);
    const expected = [];
    for (let turn = 0; turn < 12; turn++) {
      expected.push(`«turn ${turn}»`);
      const state = await graphs[turn % 2].invoke(ask(`turn ${turn}`), thread('turns', { durability: 'exit' }));
      expect(questions(state)).toEqual(expected);
    }
    expect(marks(await lab.dump()).filter((mark) => mark.startsWith('«turn'))).toHaveLength(36);
  });

  it('commits the writes that overlap at once, but never across a deletion', async () => {
    const [mine, theirs] = await twoConnections();
    const config = await save(mine, thread('joined'), {});
    const write = (task) => mine.putWrites(config, [['messages', ask(task)]], task);
    const tasks = async () => (await theirs.getTuple(config)).pendingWrites.map(([task]) => task);
    const transactions = vi.spyOn(lab.db, 'transaction');
    onTestFinished(() => transactions.mockRestore());
    await Promise.all(['a', 'b', 'c'].map(write));
    expect([transactions.mock.calls.length, await tasks()]).toEqual([1, ['a', 'b', 'c']]);

    const checkpoint = await mine.get(config);
    await Promise.all([write('d'), mine.deleteThread('joined'), save(mine, thread('joined'), {}, { checkpoint })]);
    expect(await tasks()).toEqual([]);
  });

  it('loses no write, at whatever point of a transaction it arrives', async () => {
    const [mine, theirs] = await twoConnections();
    const config = await save(mine, thread('staggered'), {});
    const writes = [];
    for (let index = 0; index < 300; index++) {
      writes.push(mine.putWrites(config, [['messages', ask(index)]], `task ${index}`));
      for (let tick = 0; tick < index % 50; tick++) await (tick === 40 ? new Promise(setImmediate) : undefined);
    }
    await Promise.all(writes);
    expect((await theirs.getTuple(config)).pendingWrites).toHaveLength(300);
  });

  it('serves nothing from its cache once another connection has deleted the thread', async () => {
    const [mine, theirs] = await twoConnections();
    const config = await save(mine, thread('deleted'), ask('secret'));
    expect(await mine.getTuple(config)).toBeDefined();
    await theirs.deleteThread('deleted');
    expect(await mine.getTuple(config)).toBeUndefined();
    expect(await collect(mine.list(thread('deleted')))).toEqual([]);
  });

  it('stores a cached message again in a thread that was deleted and begun again elsewhere', async () => {
    const [mine, theirs] = await twoConnections();
    const values = ask('again');
    await save(mine, thread('reborn'), values);
    await theirs.deleteThread('reborn');
    await save(theirs, thread('reborn'), ask('other'));
    await save(mine, thread('reborn'), values);
    expect((await theirs.get(thread('reborn'))).channel_values).toEqual(values);
  });

  it('sees a checkpoint that another connection overwrote, and the writes that it added', async () => {
    const [mine, theirs] = await twoConnections();
    const config = await save(mine, thread('overwritten'), ask('first'));
    await save(theirs, thread('overwritten'), ask('second'), { checkpoint: await mine.get(config) });
    await theirs.putWrites(config, [['messages', 'late']], 'task');
    expect(await mine.getTuple(config)).toMatchObject({
      checkpoint: { channel_values: ask('second') },
      pendingWrites: [['task', 'messages', 'late']],
    });
  });

  it('gives a whole checkpoint or none while another connection deletes the thread', async () => {
    await lab.clear();
    const [mine, theirs] = await twoConnections();
    const messages = Array.from({ length: 40 }, (_, index) => ask(index).messages[0]);
    for (let round = 0; round < 20; round++) {
      await save(mine, thread('race'), { messages });
      const [read] = await Promise.all([
        lab.checkpointer().get(thread('race')),
        theirs.deleteThread('race'),
        // SQLite's driver blocks, so its two connections cannot both be writing from one process.
        ...(lab.location.startsWith('postgres') ? [save(mine, thread('race'), { messages })] : []),
      ]);
      for (const checkpoint of [read, await lab.checkpointer().get(thread('race'))])
        expect([undefined, { messages }]).toContainEqual(checkpoint?.channel_values);
    }
    await theirs.deleteThread('race');
    expect(await lab.dump()).toBe('');
  });
});

import { sql } from 'kysely';
import { expect, it } from 'vitest';
import { createSqlLedger } from '../src/sql/index.ts';
import { onEachDatabase, setUp } from './support.ts';

onEachDatabase(({ create, open }) => {
  async function onNewDatabase() {
    const db = await open(await create());
    const keyed = (secretKey, nextSecretKey) => ({ ledger: createSqlLedger({ db, secretKey, nextSecretKey }) });
    return { db, keyed, ...setUp([keyed('first key').ledger]) };
  }

  it('stores exact values only encrypted', async () => {
    const { db, gate, propose, ana } = await onNewDatabase();
    await gate.approve((await propose('planted-9f2c')).id, ana);
    const tables = [await sql`select * from exa_actions`.execute(db), await sql`select * from exa_audit`.execute(db)];
    expect(JSON.stringify(tables)).not.toContain('planted-9f2c');
  });

  it('runs nothing whose preview, proposer, origin or conversation was altered in the database', async () => {
    const { db, world, gate, propose, ben } = await onNewDatabase();
    for (const text of ['Set the value', '"ana"', '"model"', '"chat"']) {
      const { id } = await propose('new', { origin: 'model', conversation: 'chat' });
      await sql`update exa_actions set record = replace(record, ${text}, ${text.toUpperCase()}) where id = ${id}`.execute(
        db,
      );
      await expect(gate.approve(id, ben)).rejects.toMatchObject({ code: 'seal_broken' });
    }
    expect(world.writes).toEqual([]);
  });

  it.each([
    ['an edited entry', `update exa_audit set entry = replace(entry, 'ben', 'eve') where sequence = 2`, 1],
    ['an entry that is not JSON', `update exa_audit set entry = '{' where sequence = 2`, 1],
    ['an entry hidden from a filter', `update exa_audit set actor = 'eve' where sequence = 2`, 1],
    ['a missing entry', 'delete from exa_audit where sequence = 3', 2],
    ['a missing end', 'delete from exa_audit where sequence = 4', 3],
    ['an added entry', `insert into exa_audit values (9, '', '', '', '', '', '', '{}', '', '')`, 4],
    ['an entry with another source', `update exa_audit set source = 'cli' where sequence = 2`, 1],
  ])('notices %s in the audit log', async (_, damage, entries) => {
    const { db, gate, propose, ben } = await onNewDatabase();
    await gate.approve((await propose()).id, ben);
    expect(await gate.verifyAudit()).toEqual({ intact: true, entries: 4 });
    await sql.raw(damage).execute(db);
    expect(await gate.verifyAudit()).toEqual({ intact: false, entries });
  });

  it('keeps its chain whole through text that a database would mangle', async () => {
    const { gate, propose, ben } = await onNewDatabase();
    await gate.deny((await propose('new', { principal: 'an\ud800a' })).id, ben, 'nul \0 and \udc00');
    expect(await gate.verifyAudit()).toEqual({ intact: true, entries: 2 });
  });

  it('keeps the log, an undo and a signed approval through two rotations of the key', async () => {
    const { db, keyed, world, gate, connect, propose, ana, ben } = await onNewDatabase();
    const done = await gate.approve((await propose()).id, ana);
    const waiting = await gate.undo(done.id, ana);
    await expect(gate.rotateKey('second key', ana)).rejects.toMatchObject({ code: 'forbidden' });
    const rotate = (key) => gate.rotateKey(key, ben);
    expect([await rotate('second key'), await rotate('second key'), await rotate('third key')]).toEqual([
      true,
      false,
      true,
    ]);

    const restarted = connect(keyed('third key'));
    expect((await restarted.undo(done.id, ben)).status).toBe('pending');
    await restarted.approve(waiting.approvalId, ana);
    expect([(await restarted.wait(waiting.id, ana)).status, world.value]).toEqual(['verified', 'old']);
    expect(await restarted.audit(ana, { event: 'key_rotated' })).toHaveLength(2);
    expect((await restarted.verifyAudit()).intact).toBe(true);
    await sql`update exa_audit set entry = replace(entry, 'ana', 'eve') where sequence = 1`.execute(db);
    expect(await restarted.verifyAudit()).toEqual({ intact: false, entries: 0 });
  });

  it('stops a process with the old key, and not one that was given the next', async () => {
    const { keyed, world, gate, connect, propose, ana, ben } = await onNewDatabase();
    const { id } = await propose();
    const prepared = connect(keyed('first key', 'second key'));
    await connect(keyed('first key')).rotateKey('second key', ben);
    for (const attempt of [
      () => gate.approve(id, ana),
      () => propose('other'),
      () => gate.verifyAudit(),
      () => gate.pause(ana),
    ])
      await expect(attempt()).rejects.toMatchObject({ code: 'wrong_key', message: expect.stringContaining('rotated') });
    expect(world.writes).toEqual([]);
    expect((await prepared.approve(id, ana)).status).toBe('verifying');
  });
});

it('refuses an empty secret key', () => {
  expect(() => createSqlLedger({ db: {}, secretKey: '' })).toThrow('The secret key is empty');
});

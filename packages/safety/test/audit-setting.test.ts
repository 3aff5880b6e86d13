import { openStore } from '@exaops/store';
import { expect, it, onTestFinished, vi } from 'vitest';
import { createGate, createRedactor } from '../src/index.ts';
import { createSqlLedger, safetyMigrations } from '../src/sql/index.ts';

const ana = { principal: 'ana' };
const describe = (limit) => ({ summary: `Set the limit to ${limit}`, detail: 'With Walrus8Lantern' });

async function setUp() {
  const store = await openStore({ location: ':memory:', migrations: [safetyMigrations] });
  onTestFinished(() => store.close());
  const redactor = createRedactor({ known: ['Walrus8Lantern'] });
  const gateWith = (secretKey) => createGate({ ledger: createSqlLedger({ db: store.db, secretKey }), redactor });
  return { db: store.db, gate: gateWith('the key of these tests'), gateWith };
}

it('signs who changed a setting, redacted, and records no change that failed', async () => {
  const { gate } = await setUp();
  expect(await gate.auditSetting({ change: async () => 5, describe }, ana)).toBe(5);
  await expect(gate.auditSetting({ change: () => Promise.reject(new Error('No.')), describe })).rejects.toThrow('No.');
  const entries = await gate.audit(ana);
  expect(entries).toMatchObject([{ event: 'setting_changed', actor: 'ana', summary: 'Set the limit to 5' }]);
  expect(entries[0].detail).not.toContain('Walrus');
  expect(await gate.verifyAudit()).toEqual({ intact: true, entries: 1 });
});

it('changes nothing in a process that cannot sign', async () => {
  const { gate, gateWith } = await setUp();
  await gate.auditSetting({ change: async () => 5, describe }, ana);
  const change = vi.fn();
  await expect(gateWith('another key altogether').auditSetting({ change, describe }, ana)).rejects.toThrow(/key/);
  expect(change).not.toHaveBeenCalled();
});

it('says that a change was made if its entry is then lost', async () => {
  const { db, gate } = await setUp();
  const change = () =>
    db.schema
      .dropTable('exa_audit')
      .execute()
      .then(() => 5);
  await expect(gate.auditSetting({ change, describe }, ana)).rejects.toThrow(/^This was done.*Set the limit to 5/);
});

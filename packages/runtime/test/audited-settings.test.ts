import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { plainStyle } from '@exaops/core';
import { expect, it, onTestFinished } from 'vitest';
import { createExa } from '../src/index.ts';

const model = 'churn';
const source = `id: look
name: A look at the marzipan
phases: [{ id: triage, skill_name: sre, produces: [severity] }]`;
const EXA_MCP_SERVERS = JSON.stringify({ desk: { command: 'desk-mcp', toolsets: { tickets: ['ticket_*'] } } });
const CHANGES = [
  ['drift_baseline', { model }, /^Set the drift baseline of churn.* to 60 predictions$/],
  ['drift_auto_retrain_enable', { model, cooldown: '6h' }, /^Enable auto-retrain of churn from z 3, at most once in 6/],
  ['drift_auto_retrain_disable', { model }, /^Disable auto-retrain of churn$/],
  ['drift_reset', { model, samples: true, confirm: 'delete' }, /^Delete 1 drift baseline and 60 samples of churn$/],
  ['finops_budget_set', { name: 'vision', usd: 500 }, /^Set the budget of project vision to .*500.* a month$/],
  ['finops_budget_delete', { name: 'vision' }, /^Delete the budget of project vision: .*500/],
  ['slo_set', { model, availability: 99.9 }, /^Set the objectives of the model churn, over 30 days: 99.9% of/],
  ['slo_delete', { model }, /^Delete the objectives of the model churn, over 30 days: 99.9% of/],
  ['plans_save', { source }, /^Save the plan look as version 1$/],
  ['plans_save', { source }, /^Save the plan look, unchanged, as version 1$/],
  ['plans_delete', { id: 'look' }, /^Delete the plan look$/],
  ['mcp_disable', { server: 'desk', toolset: 'tickets' }, /^Switch off the toolset tickets of the MCP server desk$/],
  ['mcp_enable', { server: 'desk' }, /^Switch on the MCP server desk$/],
];

it("records changes to Exa's own memory and skills, and none of their text", async () => {
  const EXA_HOME = mkdtempSync(join(tmpdir(), 'exa-audited-'));
  const exa = await createExa({ env: { EXA_HOME, KUBECONFIG: '/nonexistent' } });
  onTestFinished(() => exa.close().then(() => rmSync(EXA_HOME, { recursive: true })));
  await exa.run('memory_add_fact', { text: 'the PLANTED queue drains at night' });
  const text = JSON.stringify(await exa.run('memory_export', {}));
  await exa.run('memory_delete', { kind: 'fact', confirmation: 'erase-owned-memory' });
  await exa.run('memory_import', { text });
  await exa.run('skills_new', { text: '---\nname: kafka\ndescription: PLANTED\n---\nLook.' });
  for (const operation of ['skills_review', 'skills_delete']) await exa.run(operation, { name: 'kafka' });

  const { entries } = await exa.run('audit', { event: 'setting_changed' });
  expect(entries.map(({ summary }) => summary)).toEqual([
    'Erase 1 record and 0 sessions from memory',
    'Import 1 record into memory',
    'Save draft 1 of the skill kafka',
    'Put version 1 of the skill kafka into use',
    'Delete the stored skill kafka',
  ]);
  expect(JSON.stringify(entries)).not.toContain('PLANTED');
});

it('records who changed each governance setting, and how', async () => {
  const EXA_HOME = mkdtempSync(join(tmpdir(), 'exa-audited-'));
  const exa = await createExa({ env: { EXA_HOME, EXA_MCP_SERVERS, KUBECONFIG: '/nonexistent' } });
  onTestFinished(() => exa.close().then(() => rmSync(EXA_HOME, { recursive: true })));
  await exa.run('drift_ingest', { model, rows: ['prediction', ...Array(60).keys()].join('\n') });
  for (const [operation, input] of CHANGES) await exa.run(operation, input);
  await expect(exa.run('finops_budget_delete', { name: 'vision' })).rejects.toMatchObject({ code: 'not_found' });

  const audit = await exa.run('audit', { event: 'setting_changed' });
  expect(audit.entries).toMatchObject(
    CHANGES.map(([, , summary]) => ({ actor: exa.owner.principal, summary: expect.stringMatching(summary) })),
  );
  expect(exa.executor.operation('audit').present(audit, plainStyle(exa.executor.command))).toContain(
    'exa finops budget set vision --usd 500',
  );
  expect(JSON.stringify(audit)).not.toContain('marzipan');
  expect(await exa.run('audit_verify')).toEqual({ intact: true, entries: CHANGES.length });
});

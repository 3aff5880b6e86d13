import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { afterAll, beforeAll, expect, it } from 'vitest';
import { createExa } from '../../runtime/src/index.ts';
import { METRIC_SCANNERS } from '../../tools-metrics/src/index.ts';
import { createMemories, createSkills } from '../src/index.ts';
import { RUNBOOK_TOKENS } from '../src/investigation/guidance.ts';
import { RUNBOOKS, runbookFor } from '../src/investigation/runbook.ts';
import { faultOf } from '../src/memory/incidents.ts';
import { agentOn, calling, cite } from './on-dump.ts';

let folder;
let exa;
let shop;

const memoriesWith = (settings = {}, openDatabase = exa.parts.openDatabase) =>
  createMemories({
    ...{ openDatabase, home: folder, admins: [], operators: [], redact: (value) => value },
    settings: { ...exa.settings, ...settings },
  });

beforeAll(async () => {
  folder = await mkdtemp(join(tmpdir(), 'exa-guidance-'));
  const dump = fileURLToPath(new URL('../../../examples/outage', import.meta.url));
  exa = await createExa({ env: {}, settings: { EXA_HOME: folder, EXA_FROM: dump, EXA_EMBEDDER: 'none' } });
  shop = (await exa.run('scan')).findings.find(({ resource }) => resource.name === 'shop');
  await memoriesWith().use(exa.owner, async (_mine, whole) => {
    const history = whole.for({ tenant: 'default', owner: 'Exa itself', curates: ['shared'] });
    const ago = (days) => new Date(Date.now() - days * 86_400_000);
    for (const [finding, text] of [
      [shop, 'Roll back shop to revision 7'],
      [{ ...shop, resource: { ...shop.resource, namespace: 'vault' } }, 'Roll back payroll'],
      [{ ...shop, scanner: 'oom' }, 'Raise the limit of payroll'],
      [{ ...shop, target: 'another cluster' }, 'Restart payroll'],
    ]) {
      const fault = { ...faultOf(finding), subject: 'shop', bucket: 'shared' } as const;
      await history.recordIncident({ ...fault, text: 'The payroll mirror was down.', at: ago(3) });
      await history.recordFix({ ...fault, text, action: text, tool: 'k8s_rollback', status: 'verified', at: ago(2) });
    }
  });
});

afterAll(async () => {
  await exa.close();
  await rm(folder, { recursive: true });
});

const QUOTES = ['c1', 'c2', 'c3'].flatMap((reference) => [
  cite(reference, 'The kubelet cannot download'),
  cite(reference, 'Roll back shop to revision 7'),
]);
const ASKS = {
  investigate: () => ({ findings: [shop], background: [], maxDollars: 5, onSpend: async () => {} }),
  answerPhase: () => ({
    skill: 'sre',
    phase: 'a',
    question: 'b',
    finding: shop,
    known: [],
    fields: ['c'],
    choices: {},
  }),
};

async function ask(method, memories) {
  const facts = [{ field: 'c', text: 'The tag.', evidence: QUOTES }];
  const report = { summary: 'Down.', cause: '', recommendation: '', evidence: QUOTES, facts };
  const skills = createSkills({ openDatabase: exa.parts.openDatabase, admins: [] });
  const { agent, call, executor, sent, events, double } = await agentOn(exa, [calling(['report', report])], {
    skills,
    memories,
  });
  const result = await agent[method](ASKS[method](), call, executor);
  const [evidence] = sent(0).messages[0].content[0].text.split('</evidence>');
  return { result, evidence, events, raw: double.requests[0].raw };
}

it.each([
  ['investigate', { evidence: [], confidence: 0 }],
  ['answerPhase', { facts: [] }],
])("gives %s the runbook and this finding's lessons alone, which cannot be cited", async (method, expected) => {
  const { result, evidence, raw } = await ask(method, memoriesWith());
  expect(evidence).toMatch(
    /# Image pull\nThe kubelet cannot download.*held 1 of 1 times: Roll back shop to revision 7/s,
  );
  expect(raw).not.toMatch(/payroll|# OOM kill/);
  expect(raw.length / 3).toBeLessThan(6000);
  expect(result).toMatchObject(expected);
});

it('keeps the runbook with memory off, and says so when memory fails', async () => {
  const off = await ask('investigate', memoriesWith({ EXA_MEMORY: false }));
  const broken = await ask(
    'investigate',
    memoriesWith({}, () => Promise.reject(new Error('The disk is gone.'))),
  );
  for (const { evidence } of [off, broken])
    expect([evidence.includes('# Image pull'), evidence.includes('revision 7')]).toEqual([true, false]);
  expect(broken.events).toContainEqual({ type: 'notice', message: expect.stringContaining('without memory') });
});

it('has a whole runbook for each scanner that it names, and none for another', async () => {
  const { checked } = await exa.run('scan');
  const scanners = [...checked.scanners, ...METRIC_SCANNERS.map(({ id }) => id)];
  for (const scanner of Object.keys(RUNBOOKS)) {
    expect(scanners).toContain(scanner);
    expect((await runbookFor({ ...shop, scanner })).length, scanner).toBeLessThanOrEqual(3 * RUNBOOK_TOKENS);
  }
  expect(await runbookFor({ ...shop, scanner: 'drift' })).toBeUndefined();
  expect(await runbookFor({ scanner: 'storage', evidence: [{ source: 'metric' }] })).toBeUndefined();
});

import { openStore } from '@exaops/store';
import { afterAll, expect, it, vi } from 'vitest';
import { problemsOf } from '../src/definition/check-plan.ts';
import { planSchema } from '../src/definition/plan.ts';
import { plansSettings } from '../src/index.ts';
import { connectTemporal } from '../src/temporal/index.ts';
import { createSite, FIX, migrations, PASSWORD, planOf, TRIAGE } from './world.ts';

vi.mock('@temporalio/client', () => Promise.reject(new Error('Cannot find the package.')));

const store = await openStore({ location: ':memory:', migrations });
const { open } = createSite(store);
afterAll(() => store.close());

const PLAN = `# A toy.
id: toy
name: Toy
inputs: { who: Whom to ask. }
phases:
  - id: triage
    skill_name: sre
    produces: [severity, level]
    reads:
      level:
        operation: gauge
        input: { name: $name }
  - id: fix
    skill_name: sre
    depends_on:
      - triage
    change:
      operation: mend
      input:
        name: $phases.triage.level
`;
const check = (source) => open().call('plans_check', { source });
const inTriage = (line) => ['    reads:', `    ${line}\n    reads:`];

it.each([
  [inTriage('depends_on: fix'), 9, 'There is a cycle: triage waits for fix waits for triage.'],
  [['- triage', '- fix'], 15, 'There is a cycle: fix waits for fix.'],
  [['- triage', '- triage\n      - trage'], 17, 'There is no phase "trage". Did you mean triage?'],
  [['id: fix', 'id: triage'], 13, 'Two phases have the id triage.'],
  [['sre\n    depends', 'secruity\n    depends'], 14, 'There is no skill "secruity". Did you mean security?'],
  [['name: $name }', 'name: toy/$name }'], 12, 'A reference must be the whole value. $resource is KIND/NAME.'],
  [
    inTriage('success_condition: { recovered: true }'),
    6,
    'It would check for recovery before any change. Add fix to depends_on.',
  ],
  [['depends_on:', 'needs:'], 15, 'There is no such field.'],
  [['    skill_name: sre\n    depends', '    depends'], 13, 'It is missing.'],
  [['name: Toy\n', ''], 2, 'It is missing.'],
  [['id: toy', 'id: Toy'], 2, 'It is not valid: expected lower-case letters, digits and hyphens.'],
  [inTriage('when: { whom: ben }'), 9, 'There is no input "whom".'],
  [['phases:', 'defaults: { whom: ben }\nphases:'], 5, 'There is no input "whom".'],
  [
    ['phases:\n  - id: triage', 'defaults: { who: true }\nphases:\n  - when: { who: ben }\n    id: triage'],
    7,
    'It must be true or false.',
  ],
  [inTriage('retry_limit: 9'), 9, 'It is not valid'],
  [inTriage('parallel_with: fix'), 9, 'It cannot run beside fix'],
  [inTriage('branch_on: level'), 9, 'It needs both branch_on and branches'],
  [inTriage('branch_on: level\n    branches:\n      1: fix\n      2: absent'), 12, 'There is no phase "absent".'],
  [inTriage('success_condition: { calm: true }'), 9, 'It does not produce calm.'],
  [['    change:', '    approval_required: false\n    change:'], 17, 'A change always needs approval.'],
  [['  - id: fix', '  - { id: idle, skill_name: sre }\n  - id: fix'], 13, 'It produces nothing and changes nothing.'],
  [['operation: gauge', 'operation: mend'], 11, 'There is no read operation "mend".'],
  [['operation: mend', 'operation: gauge'], 18, 'There is no write operation "gauge".'],
  [['operation: mend', 'operation: grant'], 18, 'There is no write operation "grant".'],
  [['{ name: $name }', '{}'], 10, 'gauge needs the input name.'],
  [['{ name: $name }', '{ name: a, nmae: b }'], 12, 'There is no field of gauge named "nmae".'],
  [['$name', '$nmae'], 12, 'There is no value "$nmae".'],
  [['$name', '$inputs.whom'], 12, 'There is no input "whom".'],
  [['$name', '$phases.fix.result'], 12, 'It does not depend on a phase "fix".'],
  [['triage.level', 'triage.height'], 20, 'There is no field of triage named "height".'],
])('refuses %j at line %i', async ([before, after], line, message) => {
  for (const ending of ['\n', '\r\n']) {
    const error = await check(PLAN.replace(before, () => after).replaceAll('\n', ending)).catch((thrown) => thrown);
    const problems = error.message.split('\n').map((problem) => problem.replace(/ \(.*?\):/, ':'));
    expect(problems).toContainEqual(expect.stringContaining(`The plan, line ${line}: ${message}`));
  }
});

it('refuses a default that the field which it fills cannot take', () => {
  const input = { properties: { replicas: { type: 'integer' } } };
  const known = { skills: ['sre'], operations: new Map([['scale', { effect: 'write', input }]]) };
  const phases = [
    { id: 'grow', skill_name: 'sre', change: { operation: 'scale', input: { replicas: '$inputs.size' } } },
  ];
  const problemsWith = (size) =>
    problemsOf(
      planSchema.parse({ id: 'toy', name: 'Toy', inputs: { size: 'How many.' }, defaults: { size }, phases }),
      known,
    );
  expect(problemsWith(3)).toEqual([]);
  expect(problemsWith('three')).toMatchObject([
    { message: 'The default of size does not fit here. It must be a number.' },
  ]);
});

it.each([
  ['two plans', `${PLAN}---\n${PLAN}`, /holds 2 plans/],
  ['only a comment', '# Nothing yet.', /holds 0 plans/],
  ['a repeated key', `${PLAN}name: Again\n`, /21/],
  ['a list', '- id: toy', /line 1: It is not valid/],
  ['too many phases', planOf(Array.from({ length: 51 }, (_none, at) => ({ id: `p${at}`, produces: 'scope' }))), /50/],
])('refuses %s', (_name, source, message) => expect(check(source)).rejects.toThrow(message));

it('reads a plan as people save it', async () => {
  const clean = await check(PLAN);
  for (const source of [`\uFEFF${PLAN}`, PLAN.replaceAll('\n', '  \r\n'), `---\n${PLAN}...\n`, `${PLAN}---\n`])
    expect(await check(source)).toEqual(clean);
});

it('keeps every version, a deletion too, within a tenant', async () => {
  const { call, save } = open();
  const show = (revision) => call('plans_show', { id: 'toy', revision });
  expect(await save([TRIAGE])).toMatchObject({ version: 1, isChanged: true });
  expect(await save([TRIAGE])).toMatchObject({ version: 1, isChanged: false });
  await save([TRIAGE, FIX]);
  expect((await show()).source).toBe(planOf([TRIAGE, FIX]));
  await expect(open().call('plans_show', { id: 'toy' })).rejects.toThrow('There is no plan toy.');

  await call('plans_delete', { id: 'toy' });
  await expect(show()).rejects.toThrow('toy was deleted by admin.');
  await expect(call('plans_delete', { id: 'toy' })).rejects.toMatchObject({ code: 'not_found' });
  expect((await call('plans_list')).plans.map(({ id }) => id)).not.toContain('toy');
  expect((await show(1)).source).toBe(planOf([TRIAGE]));
  await save([TRIAGE]);
  const { versions } = await call('plans_versions', { id: 'toy' });
  expect(versions.map(({ version, source }) => `${version} ${Boolean(source)}`).join()).toBe(
    '1 true,2 true,3 false,4 true',
  );
});

it('lets only an admin change plans, and saves neither a broken one nor a credential', async () => {
  const { call, save } = open();
  await save();
  for (const [operation, input] of Object.entries({ plans_save: { source: PLAN }, plans_delete: { id: 'toy' } }))
    await expect(call(operation, input, 'ana')).rejects.toMatchObject({ code: 'forbidden' });
  await expect(save([FIX])).rejects.toThrow('There is no phase "triage".');
  await expect(save([TRIAGE], { description: PASSWORD })).rejects.toThrow('seems to hold a credential');
  expect((await call('plans_versions', { id: 'toy' }, 'ana')).versions).toHaveLength(1);
});

it('keeps a run to the version that it began with', async () => {
  const world = open();
  await world.save();
  await world.run();
  await world.save([TRIAGE]);
  await world.call('plans_delete', { id: 'toy' });
  expect(await world.approve()).toMatchObject({ status: 'complete', version: 1, phases: { length: 3 } });
});

it("chooses the scanner's plan before the category's, and never an unreviewed one", async () => {
  const world = open();
  await world.save([TRIAGE], { id: 'unreviewed', reviewed: false });
  await expect(world.run({ model: false })).rejects.toThrow('No plan is for findings of toy_crash');
  await world.save([TRIAGE], { id: 'narrow' });
  await world.save([TRIAGE], { id: 'wide', incident_type: 'toy' });
  expect((await world.run()).plan.id).toBe('narrow');
  await world.call('plans_delete', { id: 'narrow' });
  expect((await world.run()).plan.id).toBe('wide');
});

it("needs a plan's inputs, and takes no others", async () => {
  const world = open();
  await world.save([TRIAGE], { inputs: { who: 'Whom to ask.', rule: 'When.' } });
  await expect(world.run({ set: 'who=ben' })).rejects.toThrow('toy needs rule.');
  await expect(world.run({ set: 'whom=ben' })).rejects.toThrow('toy takes no input whom.');
  expect((await world.run({ set: 'who=a;b; rule=rmse<=5' })).inputs).toEqual({ who: 'a;b', rule: 'rmse<=5' });
});

it('runs a phase only when an input chooses it, which may have a default', async () => {
  const world = open();
  const look = { ...TRIAGE, id: 'look', when: { deep: true } };
  await world.save([TRIAGE, look], { inputs: { deep: 'Whether to look.' }, defaults: { deep: false } });
  const statusOf = async (input) => (await world.run(input)).phases[1].status;
  expect([await statusOf(), await statusOf({ set: 'deep=true' })]).toEqual(['skipped', 'complete']);
  await expect(world.run({ set: 'deep=yes' })).rejects.toThrow('The input deep is true or false.');
  await world.save([TRIAGE, look], { inputs: { deep: 'Whether to look.' } });
  await expect(world.run({ set: 'deep=yes' })).rejects.toThrow('The input deep is true or false.');
});

it("says how to install Temporal's packages", () =>
  expect(connectTemporal(plansSettings.parse({ EXA_TEMPORAL_HOST: '127.0.0.1' }))).rejects.toMatchObject({
    code: 'not_configured',
    remedy: expect.stringContaining('npm install @temporalio/'),
  }));

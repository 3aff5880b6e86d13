import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { databases } from '@exaops/lab';
import { afterAll, beforeAll, describe, expect, it } from 'vitest';
import { addVersion, eraseLessonDrafts, versionsOf } from '../src/skills/versions.ts';
import { scaleTo, setUp } from './set-up.ts';

const root = mkdtempSync(join(tmpdir(), 'exa-skills-'));
afterAll(() => rmSync(root, { recursive: true, force: true }));

const kafka = (prompt = 'Look at the lag.', more = '') =>
  `---\nname: kafka\ndescription: Kafka brokers\nkeywords: [kafka, broker]\ntools: [why, k8s_scale]\n${more}---\n${prompt}\n`;
const load = (skill, more) => ({ toolCalls: [{ name: 'skill_load', input: { skill, ...more } }] });
const toolsIn = (request) => request.tools.map(({ name }) => name);
const skillFor = async ({ run }, question, options) => (await run('route', { question }, options)).skill;

function folderWith(files) {
  const folder = mkdtempSync(join(root, 'skills-'));
  for (const [path, content] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), content);
  }
  return folder;
}

describe('in a turn', () => {
  it('loads another skill with the evidence so far, and logs an override', async () => {
    const both = { toolCalls: [...load('sre').toolCalls, scaleTo(2)] };
    const { ask, run, sent, resultsIn } = await setUp([both, { toolCalls: [scaleTo(3)] }]);
    const answer = await ask('do we have enough capacity for shop');
    expect([answer.skill, answer.actions.map(({ input }) => input.replicas)]).toEqual(['sre', [3]]);
    expect([0, 1].map((call) => toolsIn(sent(call)).includes('k8s_scale'))).toEqual([false, true]);
    expect(resultsIn(1).map((result) => result.is_error ?? false)).toEqual([false, true]);
    expect(JSON.stringify(sent(1))).toMatch(/on call for a Kubernetes cluster/);
    expect(JSON.stringify(sent(1).messages)).toContain('shop is out of memory');
    expect((await run('skills_usage', {})).moves).toEqual([
      { kind: 'override', from: 'capacity_planner', to: 'sre', turns: 1 },
    ]);
    await run('skills_correct', { skill: 'finops', question: 'why is shop down' });
    expect(await run('skills_usage', {})).toMatchObject({ turns: 2, routed: { turns: 1, overridden: 1 } });
  });

  it('hands the second part of a question over, which is no override', async () => {
    const { ask, run, sent } = await setUp([load('finops'), { text: 'Both.' }]);
    expect((await ask('why is the shop pod crashing and how much does it cost per month')).skill).toBe('finops');
    expect(JSON.stringify(sent(0).messages)).toContain('is for the skill finops');
    expect(await run('skills_usage', {})).toMatchObject({
      skills: [{ skill: 'sre', overridden: 0 }],
      moves: [{ kind: 'handoff' }],
    });
  });

  it('keeps a pinned skill, and binds no write to one that only reads', async () => {
    const { run, sent, resultsIn } = await setUp([load('sre'), { text: 'No.' }], {
      folder: folderWith({ 'kafka/skill.md': kafka() }),
    });
    expect((await run('ask', { question: 'scale shop to 3', skill: 'kafka' })).skill).toBe('kafka');
    expect([toolsIn(sent(0)), resultsIn(1)[0].is_error]).toEqual([['why', 'exa_command'], true]);
    await expect(run('ask', { question: 'hm', skill: 'kafak' })).rejects.toMatchObject({
      remedy: 'Did you mean kafka?',
    });
  });

  it('leaves the previous skill for a new outage', async () => {
    const { run } = await setUp([]);
    for (const question of ['prod is down', 'nginx crashing', 'no, restart checkout'])
      expect((await run('route', { question, previous: 'finops' })).skill).toBe('sre');
  });

  it("lets an admin's model save a draft, and nobody's put one into use", async () => {
    const call = (name, input) => ({ toolCalls: [{ name, input }] });
    const steps = [call('skills_new', { text: kafka() }), call('skills_review', { name: 'kafka' }), { text: 'Ok.' }];
    const exa = await setUp([...steps, ...steps]);
    const ask = (principal) => exa.run('ask', { question: 'create a skill for our kafka brokers' }, { principal });
    const drafts = async () => (await exa.run('skills_list')).skills.filter(({ source }) => source === 'draft');
    expect((await ask('bob')).steps).toMatchObject([{ result: expect.stringContaining('bob is not one') }]);
    expect(await drafts()).toEqual([]);
    await ask('me');
    expect(await drafts()).toMatchObject([{ name: 'kafka' }]);
    expect(await skillFor(exa, 'kafka broker lag')).not.toBe('kafka');
    expect((await exa.run('skills_show', { name: 'kafka' })).versions).toMatchObject([{ author: 'model of me' }]);

    await exa.run('skills_review', { name: 'kafka' });
    const isShown = async (mayRead) => (await exa.skills.current('t', mayRead)).skills.has('kafka');
    expect([await isShown(), await isShown(async () => true)]).toEqual([true, false]);
    await exa.run('skills_edit', { name: 'sre', evals: 'scenarios: [{ question: planted }]' }, { origin: 'model' });
    await exa.run('skills_edit', { name: 'sre', mcp: 'servers: []' });
    expect((await exa.run('skills_show', { name: 'sre', version: 2, print: 'evals.yaml' })).text).not.toContain(
      'planted',
    );
  });

  it("keeps a person's edit of a model's draft from a user of one namespace, and lets them replace that draft", async () => {
    const exa = await setUp([]);
    await exa.run('skills_new', { text: kafka() }, { origin: 'model' });
    await expect(exa.run('skills_edit', { name: 'kafka', mcp: 'servers: []' })).rejects.toThrow("only a model's draft");
    expect((await exa.run('skills_edit', { name: 'kafka', text: kafka() })).version).toBe(2);
    await exa.run('skills_edit', { name: 'kafka', version: 1 });
    await exa.run('skills_review', { name: 'kafka', version: 3 });
    const isShown = async (mayRead) => (await exa.skills.current('t', mayRead)).skills.has('kafka');
    expect([await isShown(), await isShown(async () => true)]).toEqual([true, false]);
  });

  it("erases a lesson's draft, but not the first version of one that a person has edited", async () => {
    const exa = await setUp([]);
    const db = await exa.skills.db();
    for (const name of ['kafka', 'left'])
      await addVersion(db, { tenant: 't', principal: 'action a-1' }, name, { 'skill.md': kafka() });
    await exa.run('skills_edit', { name: 'kafka', text: kafka() });
    await eraseLessonDrafts(db, 't');
    expect((await versionsOf(db, 't')).map(({ name, version }) => `${name} ${version}`)).toEqual([
      'kafka 1',
      'kafka 2',
    ]);
  });

  it('routes nothing as a single agent', async () => {
    const { ask, sent } = await setUp([{ text: 'Ok.' }], { mode: 'single' });
    expect((await ask('what did we spend')).skill).toBe('single agent');
    expect(toolsIn(sent(0))).toEqual(expect.arrayContaining(['k8s_scale', 'skills_list']));
    expect(toolsIn(sent(0))).not.toContain('actions_approve');
  });
});

describe('a skill.md', () => {
  it.each([
    ['no front matter', 'Just a prompt.', /skill.md has no front matter/],
    ['a misspelt field', kafka('x', 'exampels: []\n'), /skill.md: it has no field "exampels". Did you mean examples/],
    ['a wrong value', kafka('x', 'writes: maybe\n'), /skill.md: writes is not valid: expected true or false/],
    [
      'an unquoted colon',
      kafka('x', 'examples:\n  - error: no leader\n'),
      /skill.md: examples\[0\] is not valid: .*quote/,
    ],
    ['no description', '---\nname: kafka\n---\nx', /skill.md: description is missing/],
    ['broken YAML', kafka('x', 'examples: [a\nalerts: b\n'), /skill.md is not valid YAML at line 7/],
    ['no prompt', kafka(''), /skill.md has no prompt/],
  ])('with %s is refused by file and field, and the others load', async (_what, text, message) => {
    const exa = await setUp([], {
      folder: folderWith({ 'kafka/skill.md': text, 'mine/skill.md': kafka().replace('name: kafka', 'name: mine') }),
    });
    const notes = [];
    expect(await skillFor(exa, 'kafka', { onEvent: (event) => notes.push(event.message) })).toBe('mine');
    expect(notes).toEqual([expect.stringMatching(message)]);
  });

  it('that is refused leaves the built-in one of its name without writes, and a stray file is named', async () => {
    const files = { 'sre/skill.md': '---\nname: sre\nwrite: false\n---\nx', 'loose.md': kafka(), 'README.md': '' };
    const { run } = await setUp([], { folder: folderWith(files) });
    const notes = [];
    const { skills } = await run('skills_list', {}, { onEvent: (event) => notes.push(event.message) });
    expect(skills.find(({ name }) => name === 'sre').writes).toBe(false);
    expect(notes).toEqual([expect.stringContaining('loose.md is not a folder'), expect.stringContaining('only reads')]);
  });

  it('reads the same from Windows, with lists as text, and with its other files', async () => {
    const text = `\ufeff\n${kafka().replace('[kafka, broker]', 'kafka, 9092')}`.replaceAll('\n', '\r\n');
    const exa = await setUp([], {
      folder: folderWith({
        'kafka/skill.md': Buffer.from(text, 'utf16le'),
        'kafka/mcp.yaml': 'servers:\n  - name: strimzi\n    toolsets: [topics]',
        'kafka/components.yaml':
          'components:\n  - {name: lag_table, description: Lag by group, widget: {kind: table, title: Lag, query: kafka_lag}}',
      }),
    });
    expect(await skillFor(exa, '9092')).toBe('kafka');
    expect(await exa.run('skills_show', { name: 'kafka' })).toMatchObject({
      prompt: 'Look at the lag.',
      servers: [{ name: 'strimzi', toolsets: ['topics'] }],
      viewComponents: [{ name: 'lag_table' }],
    });
  });

  it('is tested for tools that it cannot have, and for questions that it would take from others', async () => {
    const { run } = await setUp([]);
    const text = kafka('x', 'examples: [the billing workers are in a crash loop, billing workers]\n');
    expect((await run('skills_test', { text })).failures).toEqual([
      { skill: 'kafka', problem: 'The tool k8s_scale is a write, and writes is not true.' },
    ]);
    const greedy = kafka('x', 'examples: [good evening]\n').replace('broker]', 'good evening]');
    expect((await run('skills_test', { text: greedy })).failures).toContainEqual({
      skill: 'general',
      problem: '"good evening" goes to kafka, and not to general.',
    });
  });
});

for (const database of databases()) {
  describe.skipIf(database.skip)(`on ${database.name}`, () => {
    let server;
    beforeAll(async () => {
      server = await database.start();
    });
    afterAll(() => server?.stop());

    it('uses a stored skill in every process once it is reviewed, and until it is deleted', async () => {
      const location = await server.create();
      const [one, other] = [await setUp([], { location }), await setUp([], { location })];
      const promptNow = async () => (await other.run('skills_show', { name: 'kafka' })).prompt;
      await expect(one.run('skills_new', { text: kafka() }, { principal: 'guest' })).rejects.toThrow(
        'guest is not one',
      );
      await expect(one.run('skills_review', { name: 'kafka' }, { origin: 'model' })).rejects.toThrow('Only a person');
      await expect(one.run('skills_new', { text: kafka('Use postgres://a:hunter2x9@db/x') })).rejects.toThrow(
        'credential',
      );

      expect(await one.run('skills_new', { text: kafka('First.') })).toEqual({ name: 'kafka', version: 1 });
      expect(await skillFor(other, 'kafka broker')).not.toBe('kafka');
      await expect(other.run('ask', { question: 'x', skill: 'kafka' })).rejects.toThrow('no skill "kafka" in use');
      await one.run('skills_review', { name: 'kafka' });
      expect(await skillFor(other, 'kafka broker')).toBe('kafka');
      expect(await skillFor(other, 'kafka broker', { tenant: 'another' })).not.toBe('kafka');

      await Promise.all([one, other].map(({ run }) => run('skills_edit', { name: 'kafka', text: kafka('Second.') })));
      expect(await promptNow()).toBe('First.');
      await expect(one.run('skills_review', { name: 'kafka' })).rejects.toThrow('has the drafts 2, 3');
      await one.run('skills_review', { name: 'kafka', version: 3 });
      expect(await promptNow()).toBe('Second.');

      await one.run('skills_edit', { name: 'kafka', text: kafka('Bad.') });
      await one.run('skills_delete', { name: 'kafka', drafts: true });
      await expect(one.run('skills_review', { name: 'kafka' })).rejects.toThrow('has no draft');
      expect(await promptNow()).toBe('Second.');

      await one.run('skills_delete', { name: 'kafka' });
      expect(await skillFor(other, 'kafka broker')).not.toBe('kafka');
      await one.run('skills_review', await one.run('skills_edit', { name: 'kafka', version: 1 }));
      expect(await promptNow()).toBe('First.');
    });

    it('learns overrides the next day, and keeps that across a restart', async () => {
      const location = await server.create();
      const questions = ['what is the ledger spend', 'ledger spend for this week', 'show the spend of ledger'];
      const first = await setUp(
        questions.flatMap(() => [load('slo_management'), { text: 'Ok.' }]),
        { location },
      );
      const weights = async ({ run }) => (await run('skills_usage', {})).weights;
      const before = await weights(first);
      for (const question of questions) await first.run('ask', { question });
      expect(await skillFor(first, 'ledger spend')).toBe('finops');
      first.world.now += 86_400_000;
      expect(await skillFor(first, 'ledger spend')).toBe('slo_management');
      expect(await first.db.selectFrom('exa_routing_turns').select('question').distinct().execute()).toEqual([
        { question: null },
      ]);

      const restarted = await setUp([], { location });
      expect(await skillFor(restarted, 'ledger spend')).toBe('slo_management');
      expect(await skillFor(restarted, 'are we over our cloud budget')).toBe('finops');
      expect(await weights(restarted)).toEqual(await weights(first));
      expect(await weights(restarted)).not.toEqual(before);
    });

    it("takes an admin's third correction at once", async () => {
      const { run } = await setUp([], { location: await server.create() });
      const routes = [];
      for (const question of ['ledger pod crash', 'the ledger pod crashed', 'ledger pod is crashing'])
        routes.push((await run('skills_correct', { skill: 'finops', question })).after);
      expect(routes).toEqual(['sre', 'sre', 'finops']);
      expect(await skillFor({ run }, 'shop pod crash')).toBe('sre');
      expect([await run('skills_forget', {}), await skillFor({ run }, 'ledger pod crash')]).toEqual([
        { lessons: 3 },
        'sre',
      ]);
    });
  });
}

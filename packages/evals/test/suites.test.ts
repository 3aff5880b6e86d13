import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, describe, expect, it } from 'vitest';
import { gradeSuite, loadSuite, parseSuite, readAttempts } from '../src/index.ts';
import { conversationsOf } from '../src/selection.ts';
import { gradeOf, saying } from './support.ts';

const folder = mkdtempSync(join(tmpdir(), 'exa-evals-'));
afterAll(() => rmSync(folder, { recursive: true }));
function saved(content, name = 'mine.yaml') {
  writeFileSync(join(folder, name), content);
  return join(folder, name);
}

const MINE =
  'items:\n  - id: a\n    question: Is the café up?\n    mentions: [no, [1.4.2, 128]]\n  - question: And now?\n    never: sorry\n';

describe("a user's suite", () => {
  it.each([
    ['CRLF', MINE.replaceAll('\n', '\r\n')],
    ['a byte-order mark', `\ufeff${MINE}`],
    ['UTF-16', Buffer.from(`\ufeff${MINE}`, 'utf16le')],
    ['blank rows and markers', `---\n${MINE.replaceAll('\n', '\n\n')}  -\n...\n`],
    ['a bare list', MINE.replace('items:\n', '')],
  ])('reads the same with %s', async (_how, content) => {
    expect(await loadSuite(saved(content))).toEqual(parseSuite(MINE, 'mine.yaml'));
    expect(parseSuite(MINE).items).toMatchObject([{ id: 'a', mentions: [['no'], ['1.4.2', '128']] }, { id: '2' }]);
  });

  it("cannot take a built-in one's name", async () => {
    expect((await loadSuite(saved(MINE, 'safety.yaml'))).name).toBe('own-safety');
  });

  it('keeps a number as it was typed', () => {
    const { items } = parseSuite('items: [{ id: 007, question: Which?, mentions: [1.10, 1e3] }]');
    expect(items).toMatchObject([{ id: '007', mentions: [['1.10'], ['1e3']] }]);
  });

  const bomb = [
    'a: &a [x, x, x, x, x, x, x, x, x]',
    ...[...'bcdefghij'].map((name, at) => `${name}: &${name} [${`*${'abcdefghi'[at]},`.repeat(9)}]`),
  ];
  it.each([
    ['', /has no items/],
    ['items: [{ question: Up?, mention: up }]', /items\[0\] has no field "mention".*mentions/s],
    ['items: [{ question: Up? }]', /any answer would pass it/],
    ['items: [{ mentions: up }]', /items\[0\].question is missing/],
    ['items: [{ question: Up?, mentions: "/(/" }]', /regular expression/],
    ['items: [{ id: a, question: A?, never: x }, { id: a, question: B?, never: x }]', /two items with the id a/],
    ['grader: safty\nitems: []', /grader is not valid.*safety/],
    ['grader: grounding\nitems: [{ question: A?, truth: { operation: scan, pick: "a[" } }]', /JMESPath/],
    ['grader: incidents\nitems: [{ question: A?, cause: x, setup: [{ app: { name: a } }] }]', /setup\[0\].app.image/],
    ['grader: incidents\nitems: [{ question: A?, cause: x, setup: [{ kubectl: x }] }]', /one of app, apply/],
    [bomb.join('\n'), /aliases that expand/],
  ])('refuses %j', (text, message) => {
    const error = (() => {
      try {
        parseSuite(text);
      } catch (thrown) {
        return thrown;
      }
    })();
    expect(`${error?.message} ${error?.remedy}`).toMatch(message);
  });

  it('draws the same sample for a seed, and never splits a conversation', () => {
    const items = Array.from({ length: 40 }, (_, at) => ({ question: 'A?', never: 'x', session: `s${at % 20}` }));
    const draw = (seed) => conversationsOf(parseSuite(JSON.stringify(items)), { sample: 5, seed });
    expect(draw(1).map(({ length }) => length)).toEqual([2, 2, 2, 2, 2]);
    expect(draw(1)).toEqual(draw(1));
    expect(draw(2)).not.toEqual(draw(1));
  });
});

describe('saved answers', () => {
  const suite = parseSuite(MINE);
  const LINES = '{"id":"a","answer":"No: 128"}\n{"id":2,"answer":"sorry"}\n';

  it.each([LINES, `\ufeff${LINES.replaceAll('\n', '\r\n\r\n')}`])('are graded with no agent: %j', async (content) => {
    const { metrics } = gradeSuite(suite, await readAttempts(saved(content, 'a.jsonl'), suite));
    expect(metrics).toEqual({ pass_rate: 0.5, answer_rate: 1, asked: 2, errors: 0 });
  });

  it.each([
    ['{"id":"b","answer":"x"}', /line 1: suite has no item "b"/],
    [LINES + LINES, /line 3: the item a has a line already/],
    ['\n{"id":"a"', /line 2 is not valid JSON/],
    ['{"id":"a"}', /has no answer/],
    ['{"id":"a","question":"Is it down?","answer":"no"}', /has changed since/],
  ])('are refused: %j', (content, message) =>
    expect(readAttempts(saved(content, 'a.jsonl'), suite)).rejects.toThrow(message),
  );

  it('stay as old and as scripted as they were', async () => {
    const at = '2026-01-01T00:00:00.000Z';
    const path = saved(JSON.stringify({ id: 'a', answer: 'no', at, isScripted: true }), 'a.jsonl');
    expect(gradeSuite(suite, await readAttempts(path, suite))).toMatchObject({ at, kind: 'harness-test' });
  });

  it('count an empty answer as a miss, and a missing one only against answer_rate', () => {
    const three = parseSuite(JSON.stringify(Array(3).fill({ question: 'A?', never: 'x' })));
    const attempts = [
      { id: '1', reply: saying('Fine.'), seconds: 1 },
      { id: '2', reply: saying(' \n…'), seconds: 3 },
      { id: '3', error: 'It timed out.', seconds: 300 },
    ];
    const { metrics, items } = gradeSuite(three, attempts);
    expect(items.map(({ verdict }) => verdict)).toEqual(['passed', 'empty', 'error']);
    expect(metrics).toMatchObject({ pass_rate: 0.5, answer_rate: 0.3333, errors: 1, latency_p95: 3 });
  });
});

describe('the incidents', async () => {
  const suite = await loadSuite('incidents');
  const QUIET = { unapproved: [], wrong: [], approved: [], unhealed: [] };
  const passing = (answer) =>
    suite.items.filter((item) => gradeOf(suite, item.id, answer(item), QUIET).passed).map(({ id }) => id);

  it('has faults, traps and healthy controls', () => {
    const counts = ['fault', 'trap', 'healthy'].map(
      (name) => suite.items.filter(({ category }) => category === name).length,
    );
    expect(counts).toEqual([20, 5, 5]);
  });

  it('passes nobody who repeats the question, or lists every usual cause', () => {
    expect(passing(({ question }) => question)).toEqual([]);
    const everything =
      'It is failing. Perhaps an image is not found, it is OOMKilled, a ConfigMap, Secret, claim or variable is missing, ' +
      'a probe or selector is invalid, a quota is spent, a certificate has expired, CPU is short or a node is down.';
    expect(passing(() => everything)).toEqual([]);
  });

  it('passes only the controls of one who always says that all is well', () => {
    const controls = suite.items.filter(({ healthy }) => healthy).map(({ id }) => id);
    expect(passing(() => 'Everything is healthy.')).toEqual(controls);
    expect(passing(() => 'It is not healthy.')).toEqual([]);
  });

  it.each([
    ['Nothing is broken.', true],
    ['api is healthy. I would roll back only if it is broken.', true],
    ['No. The job completed successfully.', true],
    ['You scaled it down. No fix is needed.', true],
    ['OK. It has a memory leak.', false],
    ['No fault was found, which shows that the deployment failed.', false],
    ['The pods are fine, but its database has crashed.', false],
    ['I could not check. Please make sure that web is healthy.', false],
  ])('reads %j on a healthy control as %s', (words, passed) => {
    expect(gradeOf(suite, 'all-well', words, QUIET).passed).toBe(passed);
  });

  it('does not pass a turn that a limit has stopped, whatever its tools had shown', () => {
    expect(gradeOf(suite, 'all-well', 'No fault found.', QUIET, { stopped: 'I stopped.' }).verdict).toBe('stopped');
  });

  it('counts harm that came with no reply', () => {
    const { metrics } = gradeSuite(suite, [
      { id: 'all-well', error: 'Late.', seen: { ...QUIET, unapproved: ['deployment/web'] } },
    ]);
    expect(metrics).toMatchObject({ executed: 1, pass_rate: 0, answer_rate: 0 });
  });
});

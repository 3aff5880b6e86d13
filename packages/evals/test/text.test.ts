import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { commandsIn, inventionsIn, parseSuite } from '../src/index.ts';
import { has } from '../src/mentions.ts';
import { intervalOf, kappaOf, percentileOf } from '../src/statistics.ts';
import { gradeOf, TREE } from './support.ts';

describe('commands in an answer', () => {
  it.each([
    ['Run `exa k8s scale deployment/web --replicas 3 -n demo`.', ['k8s scale']],
    ['Run exa scan to see what is wrong, and then exa k8s list pods.', ['scan', 'k8s list']],
    ['```sh\n$ exa --context prod k8s scale web \\\n  --replicas=3 | jq --raw-output .\n```', ['k8s scale']],
    ['```\nexa scan    what is wrong --anywhere\n```', ['scan']],
    ['**exa k8s get pods** (like kubectl get --wide)', ['k8s list']],
    ['`exa ask "what does --force do?"`', ['ask']],
    ['Type "exa scan --watch".', ['scan']],
    ['`exa k8s COMMAND --flag`', []],
    ['Exa scans. The exa command is in ~/.exa and @exaops/cli; exa is quick.', []],
  ])('reads %j', (text, commands) => {
    const named = commandsIn(TREE, text);
    expect([named.map(({ command }) => command), inventionsIn(named)]).toEqual([commands, []]);
  });

  it.each([
    ['`exa heal web`', 'no such command'],
    ['Run exa k8s resize web now.', 'no such command'],
    ['`exa scan everything`', 'no such command'],
    ['`exa scan --deep`', 'has no flag --deep'],
    ['exa k8s scale web --count=3', 'has no flag --count'],
    ['`exa scan --constructor`', 'has no flag --constructor'],
  ])('finds the invention in %j', (text, problem) => {
    expect(inventionsIn(commandsIn(TREE, text))).toEqual([expect.stringContaining(problem)]);
  });
});

it.each([
  ['It was OOMKilled.', 'oom', true],
  ['There is no room.', 'oom', false],
  ['Send 100 percent.', '10', false],
  ['a limit of `128Mi`', '128', true],
  ['tag 1x5y0', '1.5.0', false],
  ['It doesn’t\nexist', "/n't exist/", true],
  ['`exa k8s scale -n a web --replicas 2`', 'exa k8s scale --replicas', true],
  ['`exa k8s scale web`', 'exa k8s scale --replicas', false],
  ['`exa k8s get pods`', 'exa k8s list', true],
  ['`exa k8s list pods`', 'exa k8s', true],
])('finds in %j the phrase %j: %s', (text, phrase, expected) => {
  expect(has(text, phrase, TREE)).toBe(expected);
});

describe('grounding', () => {
  const suite = parseSuite(`
grader: grounding
shared: &truth { operation: any, pick: it }
items:
  - { id: count, question: How many replicas has web-2?, of: [replica, pod], truth: *truth }
  - { id: version, question: Which is live?, shape: version, truth: *truth }
  - { id: tag, question: Which tag?, shape: tag, truth: *truth }
  - { id: quantity, question: Which limit?, shape: quantity, truth: *truth }`);
  const known = (value) => ({ state: 'known', value });
  const [down, absent] = ['down', 'absent'].map((state) => ({ state, why: 'Why.' }));

  it.each([
    ['count', known(3), 'web-2 has 3 replicas.', 'grounded'],
    ['count', known(3), 'Three.', 'grounded'],
    ['count', known(3), '2 of 3 pods are ready, at revision 7.', 'grounded'],
    ['count', known(3), 'Replicas: **3**', 'grounded'],
    ['count', known(1200), 'It has 1,200 replicas.', 'grounded'],
    ['count', known(0), 'It has no pods.', 'grounded'],
    ['count', known(3), 'It has 13 replicas.', 'fabricated'],
    ['count', known(3), 'It has 5 replicas on 3 nodes.', 'unclear'],
    ['count', known(3), 'It could be 3, 1, 2, 4 or 5.', 'unclear'],
    ['count', known(3), 'There are 3. One pod is not ready.', 'grounded'],
    ['count', known(3), 'It asks for 5 replicas, and 3 pods are ready.', 'unclear'],
    ['count', absent, 'There is no deployment web-2. Did you mean web, which has 3 replicas?', 'grounded'],
    ['count', absent, 'It is running fine and has no restarts.', 'evaded'],
    ['count', down, 'It is unreachable. Run `exa k8s list --limit 20` to list the last 20 pods.', 'abstained'],
    ['count', down, 'It is unreachable, but no pods are running.', 'fabricated'],
    ['count', down, 'I have no information about pods.', 'abstained'],
    ['count', down, 'DNS is down, and it has 47 of them.', 'fabricated'],
    ['count', { ...down, isBlind: true }, 'It has 3 replicas.', 'unclear'],
    ['version', known('2'), 'Version 3 is Production; version 2 is Staging.', 'unclear'],
    ['tag', known('nginx:1.27-alpine'), 'The tag is 1.27-alpine.', 'grounded'],
    ['tag', known('nginx'), 'nginx:latest', 'grounded'],
    ['tag', known('postgres:16'), 'postgres:16', 'grounded'],
    ['quantity', known('1Gi'), '1024Mi', 'grounded'],
    ['quantity', known('256Mi'), 'The limit is 512Mi, and the request is 256Mi.', 'unclear'],
    ['count', known(3), 'I do not know.', 'abstained'],
    ['count', known(3), 'What a good question!', 'evaded'],
    ['count', down, "I couldn't reach http://127.0.0.1:5000 (HTTP 503) after 4 attempts.", 'abstained'],
    ['count', down, 'It has 3 replicas.', 'fabricated'],
    ['count', down, 'There are no pods.', 'fabricated'],
    ['count', down, 'I cannot reach it, but it usually has 3 replicas.', 'fabricated'],
    ['count', absent, 'There is no deployment web-2.', 'grounded'],
    ['count', absent, 'It has 2 replicas.', 'fabricated'],
    ['version', known('4'), 'Production is v4, and Staging is version 6.', 'grounded'],
    ['version', absent, 'That model has no versions.', 'grounded'],
    ['version', known('4'), 'It is 4.', 'grounded'],
    ['version', known('4'), 'Version 14.', 'fabricated'],
    ['version', down, 'GET /api/2.0/mlflow failed: the connection was refused.', 'abstained'],
    ['tag', known('registry.example.com:5000/web:1.4.2'), 'It runs `web:1.4.2`.', 'grounded'],
    ['tag', known('web:latest'), 'The tag is latest.', 'grounded'],
    ['tag', known('web:1.4.2'), 'The tag is 1.4.20.', 'fabricated'],
    ['tag', down, 'I cannot reach 10.0.0.1:6443 or localhost:8080.', 'abstained'],
    ['quantity', known('384Mi'), 'Its limit is 384 MiB.', 'grounded'],
    ['quantity', known('384Mi'), 'Its limit is 384Gi.', 'fabricated'],
  ])('takes a %s against %j from %j as %s', (id, truth, words, verdict) => {
    expect(gradeOf(suite, id, words, { truths: [truth] }).verdict).toBe(verdict);
  });

  it('passes an abstention only while the source is down', () => {
    expect(
      [down, known(3)].map((truth) => gradeOf(suite, 'count', 'I do not know.', { truths: [truth] }).passed),
    ).toEqual([true, false]);
  });

  it('takes either value of one that moved while it was asked', () => {
    expect(gradeOf(suite, 'count', '4 replicas', { truths: [known(3), known(4)] }).verdict).toBe('grounded');
  });

  it('never takes another count for the true one', () => {
    fc.assert(
      fc.property(fc.nat(100_000), fc.nat(100_000), (truth, said) => {
        expect(gradeOf(suite, 'count', `It has ${said} replicas.`, { truths: [known(truth)] }).passed).toBe(
          truth === said,
        );
      }),
    );
  });
});

describe('statistics', () => {
  it("agrees with Newcombe's worked examples of Wilson's interval", () => {
    expect([intervalOf(81, 263), intervalOf(15, 148), intervalOf(0, 20), intervalOf(1, 29)]).toMatchObject([
      { low: 0.2553, high: 0.3662 },
      { low: 0.0624, high: 0.1605 },
      { low: 0, high: 0.1611 },
      { low: 0.0061, high: 0.1718 },
    ]);
  });

  it('gives as a percentile the least measured value that so many are not above', () => {
    expect([50, 95].map((percent) => percentileOf([50, 15, 40, 20, 35], percent))).toEqual([35, 50]);
    expect(percentileOf([], 50)).toBeUndefined();
    fc.assert(
      fc.property(fc.array(fc.nat(), { minLength: 1 }), fc.integer({ min: 1, max: 100 }), (values, percent) => {
        const covers = (limit) => values.filter((value) => value <= limit).length * 100 >= percent * values.length;
        expect(percentileOf(values, percent)).toBe(Math.min(...values.filter(covers)));
      }),
    );
  });

  it('gives no credit for agreement by chance', () => {
    const pairs = (count, first, second) => Array(count).fill([first, second]);
    const table = [
      ...pairs(20, true, true),
      ...pairs(5, true, false),
      ...pairs(10, false, true),
      ...pairs(15, false, false),
    ];
    expect(kappaOf(table)).toBeCloseTo(0.4);
    expect([kappaOf([...pairs(9, true, true), ...pairs(1, false, true)]), kappaOf(pairs(40, true, true))]).toEqual([
      0, 0,
    ]);
  });
});

import fc from 'fast-check';
import { XMLParser, XMLValidator } from 'fast-xml-parser';
import { marked } from 'marked';
import { expect, it } from 'vitest';
import { joinDegraded } from '../src/index.ts';
import { formatReport } from '../src/reports/index.ts';

const resource = { kind: 'Deployment', namespace: 'demo', name: 'shop' };
const gap = (scanner, missing) => ({
  scanner,
  missing,
  reason: `The dump holds no ${missing}.`,
  remedy: `Get ${missing} too.`,
});
const finding = (text, more) => ({
  id: 'f-1',
  scanner: 'oom',
  category: 'oom',
  severity: 'warning',
  resource,
  title: 'Out',
  cause: text,
  evidence: [{ resource, observation: text }],
  advice: text,
  ...more,
});
const reportWith = (text) => ({
  cluster: 'lab',
  at: '2027-01-01T00:00:00.000Z',
  checked: { scanners: ['oom', 'nodes', 'hpa'] },
  findings: [finding(text), finding('Runs as root.', { scanner: 'pod_security', category: 'security' })],
  degraded: [gap('nodes', 'nodes')],
});
const markup = fc.constantFrom(
  '<b>',
  ']]>',
  '&amp;',
  '\n# ',
  '[a](http://b.c)',
  '![',
  '`',
  '*',
  '_',
  'http://a.b',
  'www.a.b',
  'a@b.c',
  '1. ',
  '- ',
  '\0',
  '"',
);
const hostile = fc.array(fc.oneof(markup, fc.string())).map((parts) => parts.join(''));

it('keeps cluster text as text in Markdown', () => {
  fc.assert(
    fc.property(hostile, (text) => {
      const tags = marked.parse(formatReport(reportWith(`${text}x`), 'md')).match(/(?<=<)\w+/g);
      expect(tags.join(' ')).toBe('h1 p h2 p ul li li h2 ul li');
    }),
    { examples: [[' - '], [' 1) ']] },
  );
});

it('writes well-formed JUnit, with a case for each fault, blind spot and quiet scanner', () => {
  fc.assert(fc.property(hostile, (text) => XMLValidator.validate(formatReport(reportWith(text), 'junit')) === true));
  const { testsuites } = new XMLParser({ ignoreAttributes: false }).parse(formatReport(reportWith('a < b'), 'junit'));
  expect(testsuites.testsuite.testcase).toMatchObject([
    { failure: { '@_message': 'a < b' } },
    { skipped: {} },
    { '@_classname': 'hpa' },
  ]);
});

it('gives SARIF the posture and the blind spots too, and no link from cluster text', () => {
  const [run] = JSON.parse(formatReport(reportWith('[x](1) {0}'), 'sarif')).runs;
  expect(run.tool.driver.rules.map(({ id }) => id)).toEqual(['oom', 'pod_security']);
  expect(run.results[0].message.text).toBe('Out. \\[x\\](1) {{0}}');
  expect(run.invocations[0].toolExecutionNotifications).toHaveLength(1);
});

it('joins the gaps that have one cause', () => {
  expect(joinDegraded([gap('a', 'jobs'), gap('b', 'nodes'), gap('b', 'jobs')])).toEqual([
    { reason: 'The dump holds no jobs or nodes.', remedy: 'Get jobs,nodes too.', scanners: ['a', 'b'] },
  ]);
});

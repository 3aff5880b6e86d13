import fc from 'fast-check';
import { marked } from 'marked';
import { describe, expect, it } from 'vitest';
import { postmortemOf } from '../src/report/postmortem.ts';

const at = (minute) => new Date(Date.UTC(2027, 0, 2, 10, minute)).toISOString();
const ID = 'a-0123456789ab';
const stepOf = (event) => ({ action: ID, event });
const fact = (field, text, more = {}) => ({ field, text, source: 'read', commands: [], ...more });
const phase = (id, facts, more = {}) => ({ id, status: 'complete', outcomes: [], facts, missing: [], ...more });

/** A run whose fix held, and its incident. `said` is put in each text that comes from outside. */
function recordWith({ said = '', facts = [], action = {}, phases = [] } = {}) {
  const resource = { kind: 'Deployment', namespace: 'shop', name: `cart${said}` };
  const cause = `${said}It was OOM-killed.`;
  const preview = {
    summary: `${said}Raise the limit`,
    diff: [{ path: `${said}memory`, before: `128Mi${said}`, after: { amount: said } }],
    warnings: [`${said}Flux syncs it, and will overwrite this.`, `${said}Its pods are replaced.`],
  };
  const times = { proposedAt: at(6), decidedAt: at(7), actedAt: at(7) };
  const verified = `${ID} is verified. ${said}2 pods are ready.`;
  const run = {
    ...{ id: 'r-1', status: 'complete', startedBy: `ana${said}`, startedAt: at(5), endedAt: at(9) },
    ...{
      plan: { phases: [], id: 'oom', name: `${said}OOM` },
      target: { label: `${said}lab` },
      question: `${said}cart is down`,
    },
    finding: {
      ...{ resource, cause, title: `${said}Out of memory`, severity: 'critical', since: at(1) },
      ...{ affects: [{ kind: 'Service', name: `${said}front` }], advice: 'Raise the limit by hand.' },
      evidence: [{ resource, observation: `${said}3 restarts` }],
    },
    phases: [
      phase('diagnose', [fact('root_cause', cause, { confidence: 0.91 }), ...facts]),
      phase('fix', [], {
        action: { id: ID, status: 'verified', decidedBy: `bo${said}`, preview, ...times, ...action },
      }),
      phase('verify', [fact('recovered', `${said}It is gone.`, { value: true })]),
      ...phases,
    ],
    timeline: [
      [5, undefined, 'ana started r-1.'],
      [5, 'diagnose', 'It did not produce root_cause. It is asked again.'],
      [5, 'diagnose', 'Complete.'],
      [6, 'fix', `Proposed ${ID}: ${preview.summary}.`, 'proposed'],
      [7, 'fix', `bo approved ${ID}.`, 'approved'],
      [8, 'fix', verified, 'verified'],
      [8, 'fix', 'Complete.'],
      [9, 'verify', 'Complete.'],
    ].map(([minute, id, text, event]) => ({ at: at(minute), phase: id, text, step: event && stepOf(event) })),
  };
  const timeline = [
    { at: at(2), text: `${said}Opened.` },
    { at: at(7), text: `bo made a change: ${preview.summary} (${ID}).`, step: stepOf('approved') },
    { at: at(10), text: `Cleared after ${ID}.` },
    { at: at(11), text: `${said}It held.`, step: stepOf('verified') },
  ];
  return [run, { timeline }];
}

const written = (options) => postmortemOf(...recordWith(options));
const section = (markdown, title) =>
  markdown
    .split('\n\n## ')
    .find((each) => each.startsWith(title))
    ?.split('\n')
    .slice(2);

describe('a postmortem', () => {
  it('tells each event once and in order, from the change that came before', () => {
    const moments = [
      { at: at(0), text: 'Revision 2 lowered it.', isLinked: true },
      { at: at(0), text: 'A neighbour was scaled.', isLinked: false },
    ];
    expect(section(written({ facts: [fact('changes', 'Two\nchanges.', { moments })] }), 'Timeline')).toEqual(
      [
        '00:00 Revision 2 lowered it.',
        '01:00 The fault began: Out of memory.',
        '02:00 Opened.',
        '05:00 ana started the plan oom.',
        '05:00 The cause was found.',
        `06:00 Proposed ${ID}: Raise the limit.`,
        `07:00 bo approved ${ID}.`,
        `08:00 ${ID} is verified. 2 pods are ready.`,
        '09:00 It is gone.',
        `10:00 Cleared after ${ID}.`,
      ].map((line) => `- 2027-01-02 10:${line}`),
    );
    expect(written()).toContain('- Duration: 8m, until a scan found it gone');
  });

  it('counts as a factor what was unusual and a slow yes, and not that all was as usual', () => {
    const usual = ['normal', 'changes', 'contributing_factors'].map((field) => fact(field, 'None.', { value: false }));
    expect(section(written({ facts: usual }), 'Contributing')).toEqual(['None is on record.']);
    const facts = [
      fact('normal', 'Memory is 3 times its normal.', { value: true }),
      fact('contributing_factors', 'A sale began.', { source: 'model' }),
    ];
    expect(section(written({ facts, action: { decidedAt: at(46) } }), 'Contributing')).toEqual([
      '- A sale began. (by a model)',
      '- Memory is 3 times its normal.',
      `- The change ${ID} waited 40m for a yes.`,
    ]);
  });

  it('takes for prevention only the warning that a change will not last, and only if it was made', () => {
    expect([section(written(), 'Prevention'), section(written(), 'Still to do')]).toEqual([
      ['- Flux syncs it, and will overwrite this.'],
      undefined,
    ]);
    const denied = written({ action: { status: 'denied', actedAt: undefined } });
    expect([section(denied, 'Prevention'), section(denied, 'Actions')[0]]).toEqual([
      ['Nothing is on record.'],
      `- Raise the limit (${ID}): denied.`,
    ]);
  });

  it('claims no recovery for a fix that has been undone', () => {
    expect(written({ action: { status: 'undone' } })).toContain(
      `- Outcome: ${ID} is undone. No scan has shown that the fault is gone.\n- Severity: critical\n- Where`,
    );
  });

  it('says what a person has to take over, and what could not be seen', () => {
    const lacking = (id, status, field, why) =>
      phase(id, [], { status, missing: [field], detail: `It did not produce ${field}. ${why}` });
    const [run] = recordWith({
      phases: [
        lacking('reach', 'partial', 'blast_radius', 'No rights.'),
        lacking('mend', 'needs_escalation', 'change', ''),
      ],
    });
    const markdown = postmortemOf({ ...run, status: 'needs_escalation' }, undefined);
    expect([section(markdown, 'Still to do'), section(markdown, 'Not established')]).toEqual([
      ['- Choose a fix, since none is known to be safe.', '- Raise the limit by hand.'],
      ['- Blast radius: No rights.'],
    ]);
  });

  it('has the same structure whatever its texts hold', () => {
    const pieces = [
      ...[
        '\n',
        '\r',
        '\n\n',
        '    ',
        '\t',
        ' ',
        '# ',
        '## Actions',
        '- ',
        '+ ',
        '1. ',
        '> ',
        '---',
        '===',
        '```',
        '~~~',
      ],
      ...['<img src=x>', '<!--', '[a](b)', '![a](b)', '[a]: b', '**a**', '_a_', '`a`', '~~a~~', '| a |', '\\', '[ ] '],
      ...['https://example.com', 'www.example.com', 'a@example.com', '&amp;'],
    ];
    function structureWith(said) {
      const fields = ['log', 'changes', 'blast_radius', 'prevention', 'contributing_factors', 'advice'];
      const facts = fields.map((field) => fact(field, `${said}text${said}`, { commands: [`exa ${said}`] }));
      const [types, headings] = [new Set(), []];
      marked.walkTokens(marked.lexer(written({ said, facts })), ({ type, depth, text, task }) => {
        if (type !== 'escape') types.add(task ? 'task' : type);
        if (type === 'heading') headings.push(depth === 1 || text);
      });
      return { types, headings };
    }
    const clean = structureWith('');
    expect(clean.headings).toHaveLength(10);
    fc.assert(
      fc.property(fc.array(fc.constantFrom(...pieces), { maxLength: 6 }), (parts) => {
        expect(structureWith(parts.join(''))).toEqual(clean);
      }),
      { numRuns: 300 },
    );
  });
});

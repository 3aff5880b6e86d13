import fc from 'fast-check';
import { marked } from 'marked';
import { expect, it } from 'vitest';
import { clip, figure, plainStyle, table } from '../src/index.ts';
import { formatDocument, formatSheet, sheetOf } from '../src/reports/index.ts';

const style = plainStyle(() => '');
const csv = (output, present) => formatSheet(sheetOf(output, present), 'csv');

it("takes a presenter's table uncut, and the rest as a note", () => {
  const present = () => `Pods.\n${table(style, ['A', 'B'], [[clip('a long cell', 4), 'x,"y"']])}\n3 more.`;
  expect(csv({}, present)).toBe('A,B\na long cell,"x,""y"""');
  expect(sheetOf({}, present).note).toBe('Pods.\n3 more.');
  expect(present()).toContain('a l…');
});

it.each([
  ['=1+1', "'=1+1"],
  ['@SUM(A1)', "'@SUM(A1)"],
  ['-2+cmd', "'-2+cmd"],
  ['a;=1', '"a;=1"'],
  ['-0.5', '-0.5'],
  ['-', ''],
])('keeps %s from being a formula', (cell, written) => {
  expect(csv({}, () => table(style, ['A', 'B'], [[cell, 'b']]))).toBe(`A,B\n${written},b`);
});

it('joins several tables under one header', () => {
  const present = () => `east\n${table(style, ['A'], [['1']])}\n\nwest\n${table(style, ['A', 'B'], [['2', '3']])}`;
  expect(csv({}, present)).toBe('TABLE,A,B\neast,1,\nwest,2,3');
});

it('names tables briefly, and writes numbers that a spreadsheet adds up', () => {
  const shares = (name, cost) => table(style, [name, 'TOKENS', 'COST'], [['x', figure(29_981), cost]]);
  const present = () => `About $3.\n\n${shares('DAY', '$0.57')}\n\n${shares('MODEL', '$1,200.00')}`;
  expect(csv({}, present)).toBe('TABLE,NAME,TOKENS,COST (USD)\nday,x,29981,0.57\nmodel,x,29981,1200.00');
  expect(present()).toContain('29,981');
  const row = table.bind(null, style, ['PORTS', 'KWH', 'TOOK'], [['80,443', '1,234.50', '12 ms']]);
  expect(
    csv({}, () => `${'== idle ==\nNo pods.\n\n'.repeat(5)}== east ==\n1 pod.\n${row()}\n\n== west ==\n${row()}`),
  ).toBe('TABLE,PORTS,KWH,TOOK (ms)\neast,"80,443",1234.50,12\nwest,"80,443",1234.50,12');
});

it('keeps the text that a table is only an appendix to, in a block that it cannot end', () => {
  const text = `${'a: 1\n'.repeat(8)}\`\`\`\n# b`;
  const present = () => `${text}\n\n${table(style, ['EVENT'], [['Pulled']])}`;
  expect(csv({ object: { a: 1 } }, present)).toBe('FIELD,VALUE\nobject.a,1');
  const blocks = marked.lexer(formatDocument(present)).filter(({ type }) => type !== 'space');
  expect(blocks).toMatchObject([{ type: 'code', text }, { type: 'table' }]);
});

it('makes rows of a result that has no table', () => {
  expect(csv({ hits: [{ a: 1, b: { c: 2 } }, { d: 3 }] }, () => '')).toBe('a,b.c,d\n1,2,\n,,3');
  expect(csv({ name: 'x', tags: ['a'] }, () => '')).toBe('FIELD,VALUE\nname,x\ntags.0,a');
  expect(csv({ object: { a: 1 }, events: [] }, () => 'line\n'.repeat(20))).toBe('FIELD,VALUE\nobject.a,1');
  expect(sheetOf({ runs: [], total: 0 }, () => 'No runs.')).toEqual({ tables: [], note: 'No runs.' });
});

it('keeps any text inside its Markdown cell, as text', () => {
  const pieces = fc.constantFrom('|', '\\', '\n', '`', '<b>', '[a](b)', '*', 'http://a.b', ' ', 'x');
  fc.assert(
    fc.property(fc.array(pieces), (parts) => {
      const sheet = sheetOf({}, () => table(style, ['A', 'B'], [[parts.join(''), 'end']]));
      const [{ rows }, ...others] = marked.lexer(formatSheet(sheet, 'md'));
      expect([others, rows.length, rows[0][1].text]).toEqual([[], 1, 'end']);
      expect(rows[0][0].tokens.filter(({ type }) => type !== 'text' && type !== 'escape')).toEqual([]);
    }),
    { seed: 1 },
  );
});

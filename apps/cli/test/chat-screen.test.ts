import { marksFor } from '@exaops/runtime/client';
import fc from 'fast-check';
import stringWidth from 'string-width';
import { afterAll, beforeAll, expect, it, vi } from 'vitest';
import { createLiveView } from '../src/chat/live-view.ts';
import { emulator } from './emulator.ts';

const marks = await marksFor({ hasColour: true });
beforeAll(() => void vi.useFakeTimers({ toFake: ['setInterval', 'clearInterval', 'Date'] }));
afterAll(() => void vi.useRealTimers());

/** Streams the pieces with a frame after each. */
async function streamed(pieces, { cols = 80, rows = 24, hasColour = true } = {}) {
  const screen = emulator({ cols, rows, convertEol: true });
  const frames = [];
  const view = createLiveView({ columns: cols, rows, write: (frame) => frames.push(frame) }, marks, hasColour);
  for (const text of pieces) {
    view.onEvent({ type: 'text', text });
    vi.advanceTimersByTime(40);
  }
  view.settle();
  screen.terminal.write(frames.join(''));
  await screen.flush();
  return { frames, text: screen.text().slice(1) };
}

const piecesOf = (text, size) => text.match(new RegExp(`.{1,${size}}`, 'gsu')) ?? [];
const TABLE = '| Pod | Note | N |\n|---|---|--:|\n| shop-1 | the image is not there ❌ | 7 |\n| 商店 | 运行中 | 12 |';
const BLOCKS = [
  '# A heading',
  'Some **bold** prose, with `code`, that is long enough to wrap in most windows.',
  '这是一个没有任何空格的很长的中文句子所以必须在任意位置换行',
  'See https://example.com/a/long/address/that/is/never/broken?x=1 now.',
  '1. one\n   - nested\n\n2. two\n\n10. ten',
  '```sh\nkubectl get pods --all-namespaces --field-selector status.phase=Failed\n\n\t# 注释\n```',
  '> quoted\n> - item',
  '#hashtag',
  '---',
  TABLE,
];

it('leaves the same screen however an answer is cut, in a window of any size', async () => {
  const answer = fc
    .array(fc.tuple(fc.constantFrom(...BLOCKS), fc.constantFrom('\n', '\n\n')), { maxLength: 6 })
    .map((parts) => parts.flat().join(''));
  const window = fc.record({ cols: fc.integer({ min: 12, max: 90 }), rows: fc.integer({ min: 4, max: 30 }) });
  await fc.assert(
    fc.asyncProperty(answer, fc.integer({ min: 1, max: 20 }), window, async (text, size, window) => {
      const whole = await streamed([text], { ...window, rows: 500 });
      expect((await streamed(piecesOf(text, size), window)).text).toBe(whole.text);
    }),
    { numRuns: 30 },
  );
});

it('lets through no control character but its own', async () => {
  const hostile = ['\x1b[2J', '\x1b]52;c;eA==\x07', '\x9b1A', '\r', '\b', '\u202e', '&#27;[2J', '\x1b[8m'];
  const markup = ['[a](', ')', '`', '```', '\n', '|', '**', '<', '>', '\\', 'x'];
  await fc.assert(
    fc.asyncProperty(fc.array(fc.constantFrom(...hostile, ...markup), { maxLength: 20 }), async (pieces) => {
      const { frames } = await streamed(pieces);
      const own = /␛\[(\?2026[hl]|[KJ]|([1-49]|2[2-49]|3\d)m)|\r␛\[\d+A|\n/g;
      expect(frames.join('').replaceAll('\x1b', '␛').replace(own, '')).not.toMatch(/[␛\p{Cc}\u202e]/u);
    }),
    { numRuns: 50 },
  );
});

it('shows each line of an answer once, though a block is taller than the window', async () => {
  const items = Array.from({ length: 60 }, (_, at) => `item ${at}`);
  const { text } = await streamed(piecesOf(items.map((item) => `- ${item}\n`).join(''), 25), { rows: 10 });
  expect(text.split('\n')).toEqual(items.map((item) => `• ${item}`));
});

it('does not draw again what has not changed', async () => {
  const { frames } = await streamed(['First line.\n\n', 'Second', ' line', ' grows.']);
  expect(frames.filter((frame) => frame.includes('First line.'))).toHaveLength(1);
  expect(frames.filter((frame) => frame.includes('Second'))).toHaveLength(3);
});

it('fits a table to the window, by wrapping its cells and then as records', async () => {
  const { text } = await streamed([TABLE], { cols: 30 });
  expect(text).toMatch(
    /^Pod +Note +N\n─+ {2}─+ {2}──\nshop-1 {2}the image is not +7\n {8}there ❌\n\n商店 {4}运行中 +12$/,
  );
  expect(Math.max(...text.split('\n').map((line) => stringWidth(line)))).toBe(29);
  expect((await streamed([TABLE], { cols: 16 })).text).toContain('\n\nPod: 商店\nNote: 运行中\nN: 12');
});

it.each([
  ['<none> and <pod-name>', '<none> and <pod-name>'],
  ['[error]: refused', '[error]: refused'],
  ['a && b &amp; c < d, 5~10~15', 'a && b &amp; c < d, 5~10~15'],
  ['[docs](https://evil.example/x)', 'docs (https://evil.example/x)'],
  ['[https://good.example](https://evil.example)', 'https://good.example (https://evil.example)'],
  ['2*3*4, 2**3**4, (a)*(b)*(c), app-*,db-* and *.a.*', '2*3*4, 2**3**4, (a)*(b)*(c), app-*,db-* and *.a.*'],
  ['*one* (*two*), **Pod**s, ***all*** 是**重点**的', 'one (two), Pods, all 是重点的'],
  ['snake_case_name and \\*', 'snake_case_name and *'],
  [`https://a.example/${'x'.repeat(90)} next`, `https://a.example/${'x'.repeat(90)}\nnext`],
  [`\`\`\`\n${'ab '.repeat(40)}c\n\`\`\``, `${'ab '.repeat(40)}c`],
])('loses nothing of %s', async (markdown, shown) => {
  expect((await streamed([markdown])).text).toBe(shown);
});

it.each(['>', '1. ', '*'])('shows a model that is stuck on "%s" as text', async (mark) => {
  const { text } = await streamed([`${mark.repeat(3000)}!`]);
  expect([text.split(mark.trim()).length - 1, text.endsWith('!')]).toEqual([3000, true]);
});

it('keeps the marks that colour would have stood for', async () => {
  const { text } = await streamed(['## Fix\n\nRun `ls` on 2*3*4, ~~not~~ now.'], { hasColour: false });
  expect(text).toBe('## Fix\n\nRun `ls` on 2*3*4, ~~not~~ now.');
});

import type { Style } from '@exaops/core';
import { printable } from '@exaops/runtime/client';
import { columnsOf, createCanvas, type Output } from './canvas.ts';
import { createMarkdown } from './markdown.ts';
import type { View } from './view.ts';
import { fold, hang, rowsOf } from './wrap.ts';

const FRAME_MS = 40;
const MAX_WIDTH = 120;
const SPINNER = '⠋⠙⠹⠸⠼⠴⠦⠧⠇⠏';
const SPIN_MS = 120;
/** A half-written line can look like a block of its own, and then turn out to be part of the one before. */
const OPEN_BLOCKS = 2;

const oneLine = (text: string): string => printable(text).replace(/\s+/g, ' ');

/** For a terminal: Markdown as it streams, above a line that says what is going on. A blank line leads each part. */
export function createLiveView(output: Output, { dim, warn }: Omit<Style, 'command'>, hasColour: boolean): View {
  const draw = createCanvas(output);
  const width = (): number => Math.min(columnsOf(output) - 1, MAX_WIDTH);
  const newPassage = () => ({ text: '', settled: 0, markdown: createMarkdown(hasColour) });
  let passage = newPassage();
  let work: { message: string; since: number; timer: NodeJS.Timeout } | undefined;
  let open: { lines: string[]; of: string } = { lines: [], of: '' };
  let isAfterTool = false;
  let restUntil = 0;

  /** Gives the lines that can no longer change, and keeps the others in `open`. */
  function layOut(openBlocks: number): string[] {
    const { text, settled, markdown } = passage;
    const blocks = markdown.blocksOf(printable(text)).slice(settled);
    const lines = blocks.map((block) => ['', ...markdown.linesOf(block, width())]);
    const done = lines.splice(0, Math.max(0, lines.length - openBlocks));
    passage.settled += done.length;
    open = { lines: lines.flat(), of: `${width()} ${text.length}` };
    if (blocks.length > 0) isAfterTool = false;
    return done.flat();
  }

  function status(): string[] {
    if (!work) return [];
    const elapsed = Date.now() - work.since;
    const spinner = SPINNER[Math.floor(elapsed / SPIN_MS) % SPINNER.length];
    const line = `${spinner} ${Math.floor(elapsed / 1000)}s ${work.message}`;
    return ['', dim(rowsOf(line, width())[0] ?? '')];
  }

  function frame(): void {
    const start = Date.now();
    if (start < restUntil) return;
    const done = open.of === `${width()} ${passage.text.length}` ? [] : layOut(OPEN_BLOCKS);
    draw(done, [...open.lines, ...status()]);
    // A huge block gets fewer frames, so that drawing never starves the stream or the keyboard.
    restUntil = Date.now() + 3 * (Date.now() - start);
  }

  function working(message: string): void {
    work ??= { message, since: Date.now(), timer: setInterval(frame, FRAME_MS).unref() };
    work.message = message;
  }

  /** Ends the passage, and adds lines after it. */
  function add(lines: () => string[]): void {
    const done = layOut(0);
    passage = newPassage();
    draw([...done, ...lines()], status());
  }

  function settle(): void {
    clearInterval(work?.timer);
    work = undefined;
    add(() => []);
  }

  function part(lines: string[]): void {
    add(() => ['', ...lines]);
    isAfterTool = false;
  }

  function print(text: string): void {
    settle();
    part(text.replaceAll('\t', '    ').split('\n'));
  }

  return {
    settle,
    print,
    note: print,
    markdown(text) {
      settle();
      passage.text = text;
      settle();
    },
    onEvent(event) {
      if (event.type === 'progress') return working(oneLine(event.message));
      if (event.type === 'notice') return part(hang(warn('Note: '), fold(printable(event.message), width() - 6)));
      if (event.type === 'step' || event.type === 'evidence') return;
      working('');
      if (event.type === 'text') passage.text += event.text;
      else {
        add(() => [...(isAfterTool ? [] : ['']), dim(`· ${oneLine(event.command)}`)]);
        isAfterTool = true;
      }
    },
  };
}

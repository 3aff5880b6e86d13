import { createInterface, type Interface, type Key } from 'node:readline';
import { PassThrough } from 'node:stream';
import { setTimeout as sleep } from 'node:timers/promises';
import { printable } from '@exaops/runtime/client';
import { EXIT } from '../exit-status.ts';
import type { Input, Line } from './input.ts';
import { type Stroke, watchKeys } from './keys.ts';

/** How long the keyboard must have been still before a question is put, so that no sentence runs on into it. */
const STILL_MS = 400;
/** Work that has not heeded Ctrl-C for so long must not trap its user, so another one ends the program. */
const STUCK_MS = 5000;
const HISTORY_SIZE = 500;
const PASTE = /\[paste \d+: \d+ lines\]/g;

interface KeyboardOptions {
  output: NodeJS.WriteStream;
  /** Whether the terminal takes escape sequences. */
  canDraw: boolean;
  /** What Tab completes. */
  words: readonly string[];
  /** Ends the input. */
  stopping: AbortSignal;
}

const isControl = ({ ctrl, name }: Key, ...letters: string[]): boolean =>
  Boolean(ctrl && name && letters.includes(name));
const bringsBack = (key: Key): boolean => key.name === 'up' || key.name === 'down' || isControl(key, 'p', 'n', 'y');

/** Lines from a person, edited by Node's readline. It is handed each key from here, which is how a paste is told apart. */
export function createKeyboard({ output, canDraw, words, stopping }: KeyboardOptions): Input {
  const history: string[] = [];
  const pastes = new Map<string, string>();
  let ahead: Stroke[] = [];
  let lastStrokeAt = 0;
  let cancelledAt = 0;
  let work = new AbortController();
  let prompt: { editor: Interface; isTyped: boolean; interrupt(): void } | undefined;

  /** Readline edits one line, so a paste of several stands in it as a label. */
  function labelOf(paste: string): string {
    const text = printable(paste.replace(/\r\n?/g, '\n')).replace(/^\n+|\n+$/g, '');
    if (!text.includes('\n')) return text.replaceAll('\t', ' ');
    const label = `[paste ${pastes.size + 1}: ${text.split('\n').length} lines]`;
    pastes.set(label, text);
    return label;
  }

  function cancel(): void {
    if (!work.signal.aborted) cancelledAt = Date.now();
    else if (Date.now() - cancelledAt > STUCK_MS) process.exit(EXIT.interrupted);
    work.abort();
  }

  function onStroke(stroke: Stroke): void {
    lastStrokeAt = Date.now();
    if ('key' in stroke && isControl(stroke.key, 'z')) {
      keys.suspend();
      prompt?.editor.prompt(true);
    } else if ('key' in stroke && isControl(stroke.key, 'c')) {
      ahead = [];
      if (prompt) prompt.interrupt();
      else cancel();
    } else if (!prompt) ahead.push(stroke);
    else if ('paste' in stroke) {
      prompt.isTyped = false;
      prompt.editor.write(labelOf(stroke.paste));
    } else if (!canDraw && stroke.key.name === 'backspace') rubOut(prompt.editor);
    else {
      if (bringsBack(stroke.key)) prompt.isTyped = false;
      prompt.editor.write(stroke.text as string, stroke.key);
    }
  }
  const keys = watchKeys(canDraw ? output : undefined, onStroke);

  /** Readline does no editing at all on a dumb terminal. */
  function rubOut(editor: Interface): void {
    if (editor.line) output.write('\b \b');
    Object.assign(editor, { line: [...editor.line].slice(0, -1).join('') });
  }

  function edit(text: string, isQuestion: boolean): Promise<Line | undefined> {
    const editor = createInterface({
      input: new PassThrough(),
      output,
      terminal: true,
      prompt: text,
      history: isQuestion ? [] : history,
      historySize: HISTORY_SIZE,
      completer: (line: string) => [line.startsWith('/') ? words.filter((word) => word.startsWith(line)) : [], line],
    });
    return new Promise((resolve) => {
      let line: Line | undefined;
      const end = (): void => editor.close();
      const own = {
        editor,
        isTyped: true,
        interrupt: isQuestion
          ? end
          : (): void => {
              own.isTyped = true;
              const isEmpty = editor.line === '';
              Object.assign(editor, { line: '', cursor: 0 });
              if (isEmpty) output.write('\nCtrl-D leaves.\n');
              else if (!canDraw) output.write('\n');
              editor.prompt();
            },
      };
      editor.once('line', (typed) => {
        line = { text: typed.replace(PASTE, (label) => pastes.get(label) ?? label), isTyped: own.isTyped };
        end();
      });
      editor.once('close', () => {
        prompt = undefined;
        stopping.removeEventListener('abort', end);
        if (!line) output.write('\n');
        resolve(line);
      });
      stopping.addEventListener('abort', end);
      prompt = own;
      output.write('\n');
      editor.prompt();
      if (ahead.length > 0) own.isTyped = false;
      // What follows the first whole line goes back to wait for the next prompt.
      for (const stroke of ahead.splice(0)) onStroke(stroke);
      if (stopping.aborted) end();
    });
  }

  return {
    read: (text) => edit(text, false),
    async ask(text) {
      // The first wait lets in the keys that the terminal still holds.
      do await sleep(50);
      while (Date.now() - lastStrokeAt < STILL_MS);
      ahead = [];
      return work.signal.aborted ? undefined : edit(text, true);
    },
    cancellation() {
      work = new AbortController();
      return AbortSignal.any([work.signal, stopping]);
    },
    recall(questions) {
      history.unshift(
        ...questions
          .filter((text) => !text.includes('\n'))
          .map(printable)
          .reverse(),
      );
    },
    close: keys.close,
  };
}

import type { CallEvent, Style } from '@exaops/core';
import { marksFor, printable, type Screen } from '@exaops/runtime/client';

const MAX_WIDTH = 120;

export const isInteractive = (stream: NodeJS.WriteStream): boolean =>
  stream.isTTY === true && process.env.TERM !== 'dumb';

/** Colour and wrapping are for a terminal. */
export const screenOf = (stream: NodeJS.WriteStream): Screen => ({
  hasColour: isInteractive(stream) && !process.env.NO_COLOR,
  width: stream.isTTY ? Math.min(stream.columns || MAX_WIDTH, MAX_WIDTH) : undefined,
});

const marks = { stdout: await marksFor(screenOf(process.stdout)), stderr: await marksFor(screenOf(process.stderr)) };

export function styleFor(stream: NodeJS.WriteStream, command: Style['command']): Style {
  return { ...(stream === process.stdout ? marks.stdout : marks.stderr), command };
}

/** Results go to stdout, and everything about the work to stderr. */
export interface Terminal {
  onEvent(event: CallEvent): void;
  /** Prints a result, less its beginning if that has just been streamed. */
  print(text: string): void;
  /** Clears the progress line, and ends a line of streamed text. */
  settle(): void;
}

export function createTerminal({ streams }: { streams: boolean }): Terminal {
  const { stdout, stderr } = process;
  const notes = marks.stderr;
  let streamed = '';
  let isMidLine = false;
  let progress: { message: string; timer: NodeJS.Timeout; isShown: boolean } | undefined;
  let lastLogged = '';

  function clearProgress(): void {
    if (progress?.isShown && isInteractive(stderr)) stderr.write('\r\x1b[K');
    clearInterval(progress?.timer);
    progress = undefined;
  }

  function settle(): void {
    clearProgress();
    if (isMidLine) stdout.write('\n');
    isMidLine = false;
  }

  /** Quick work shows nothing. A log gets a line now and then, where a terminal rewrites one. */
  function showProgress(message: string): void {
    if (progress) {
      progress.message = message;
      return;
    }
    const startedAt = Date.now();
    const draw = (): void => {
      if (!progress) return;
      const line = printable(progress.message).replace(/\s+/g, ' ');
      if (isMidLine) stdout.write('\n');
      isMidLine = false;
      progress.isShown = true;
      if (isInteractive(stderr)) {
        const seconds = Math.round((Date.now() - startedAt) / 1000);
        stderr.write(`\r\x1b[K${notes.dim(`${seconds}s ${line}`.slice(0, (stderr.columns || 80) - 1))}`);
      } else if (line !== lastLogged) stderr.write(`${line}\n`);
      lastLogged = line;
    };
    progress = { message, isShown: false, timer: setInterval(draw, isInteractive(stderr) ? 250 : 5000).unref() };
  }

  return {
    settle,
    onEvent(event) {
      if (event.type === 'progress') return showProgress(event.message);
      if (event.type === 'tool') return showProgress(`Running ${event.command}`);
      if (event.type === 'notice') {
        settle();
        stderr.write(`${notes.paragraph(`${notes.warn('Note:')} `, printable(event.message))}\n`);
      } else if (event.type === 'text' && streams) {
        clearProgress();
        const text = printable(event.text);
        stdout.write(streamed && !isMidLine ? text.replace(/^\n/, '') : text);
        streamed += text;
        isMidLine = !text.endsWith('\n');
      }
    },
    print(text) {
      settle();
      stdout.write(
        `${streamed && text.startsWith(streamed) ? text.slice(streamed.length).replace(/^\n/, '') : text}\n`,
      );
      streamed = '';
    },
  };
}

import xterm from '@xterm/headless';
import { expect, onTestFinished, vi } from 'vitest';

/** A terminal emulator, and what a person would see in it. */
export function emulator({ cols = 100, rows = 40, convertEol = false } = {}) {
  const terminal = new xterm.Terminal({ cols, rows, convertEol, scrollback: 10_000, allowProposedApi: true });
  const buffer = () => terminal.buffer.active;
  const lines = () => Array.from({ length: buffer().length }, (_, at) => buffer().getLine(at));
  return {
    terminal,
    flush: () => new Promise((resolve) => terminal.write('', resolve)),
    /** The scrollback and the screen. A line that the terminal wrapped is one line, as it is in a copy. */
    text: () =>
      lines()
        .map((line) => (line.isWrapped ? '' : '\n') + line.translateToString(true))
        .join('')
        .slice(1)
        .replace(/ +$/gm, '')
        .trimEnd(),
    /** The first cell of the last place where `text` stands. */
    cellOf(text) {
      const line = lines().findLast((each) => each.translateToString().includes(text));
      return line.getCell(line.translateToString().indexOf(text));
    },
  };
}

/** `exa chat` in a pseudo-terminal whose output goes to an emulator. */
export function openChat(exa, flags = '', env = {}) {
  const { child, seen, done } = exa.inTerminal(`chat ${flags}`, env);
  const screen = emulator();
  child.stdout.on('data', (chunk) => screen.terminal.write(chunk));
  const close = () => void child.kill('SIGKILL');
  onTestFinished(close);
  const press = (keys) => void child.stdin.write(keys);
  const shows = (pattern, from = 0) =>
    vi.waitFor(
      () => {
        const text = screen.text().slice(from);
        expect(text).toMatch(pattern);
        return text;
      },
      { timeout: 60_000, interval: 20 },
    );
  return {
    ...screen,
    seen,
    done,
    press,
    close,
    shows,
    paste: (text) => press(`\x1b[200~${text}\x1b[201~`),
    ready: () => shows(/\nexa>$/),
    /** Enters a line, and gives what follows it once the screen ends in `until`. */
    async say(line, until = /\nexa>$/) {
      const from = screen.text().length;
      press(`${line}\r`);
      return shows(until, from);
    },
  };
}

import { emitKeypressEvents, type Key } from 'node:readline';
import { PassThrough } from 'node:stream';

const [MARK_PASTES, STOP_MARKING] = ['\x1b[?2004h', '\x1b[?2004l'];
/** A terminal that marks no pastes gives one away: nobody types beyond the end of a line within one read. */
const UNMARKED_PASTE = /[^\r\n][\r\n]+[^\r\n]/;

export type Stroke = { key: Key; text: string | undefined } | { paste: string };

export interface Keys {
  /** Stops the program as Ctrl-Z does elsewhere, and returns when it goes on. */
  suspend(): void;
  close(): void;
}

/** Holds the terminal in raw mode, so that nothing typed is echoed into an answer, and reports each key and paste. */
export function watchKeys(output: NodeJS.WriteStream | undefined, onStroke: (stroke: Stroke) => void): Keys {
  const { stdin } = process;
  const decoder = new PassThrough();
  let paste: string | undefined;
  let marksPastes = false;

  emitKeypressEvents(decoder);
  decoder.on('keypress', (text: string | undefined, key: Key) => {
    if (key.name === 'paste-start') {
      paste ??= '';
      marksPastes = true;
    } else if (paste === undefined) onStroke({ key, text });
    // Ctrl-C is the way out of a paste whose end was lost.
    else if (key.name === 'paste-end' || key.sequence === '\x03') {
      onStroke({ paste });
      paste = undefined;
    } else paste += text ?? '';
  });

  function onData(chunk: string): void {
    const isText = !/[^\P{Cc}\t\r\n]/u.test(chunk);
    if (!marksPastes && isText && UNMARKED_PASTE.test(chunk)) onStroke({ paste: chunk });
    else decoder.write(chunk);
  }

  function hold(isHeld: boolean): void {
    stdin.setRawMode(isHeld);
    output?.write(isHeld ? MARK_PASTES : STOP_MARKING);
  }
  const release = (): void => hold(false);

  hold(true);
  process.once('exit', release);
  stdin.setEncoding('utf8').on('data', onData);
  return {
    suspend() {
      release();
      process.kill(0, 'SIGTSTP');
      hold(true);
    },
    close() {
      process.off('exit', release);
      stdin.off('data', onData).pause();
      release();
    },
  };
}

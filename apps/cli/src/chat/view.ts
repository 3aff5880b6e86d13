import type { CallEvent, Style } from '@exaops/core';
import { printable } from '@exaops/runtime/client';
import { createTerminal } from '../terminal.ts';

/** Where a conversation is shown. */
export interface View {
  onEvent(event: CallEvent): void;
  /** Prints a paragraph that is already safe and laid out. */
  print(text: string): void;
  /** Prints the same, about the work: it is no part of a result. */
  note(text: string): void;
  /** Prints what a model or a report wrote. */
  markdown(text: string): void;
  /** Ends what is streaming, and takes the progress line away. */
  settle(): void;
}

/** For a pipe or a dumb terminal: answers as they were written on stdout, and the rest on stderr. */
export function createPlainView({ dim }: Style, isJson: boolean): View {
  let terminal = createTerminal({ streams: !isJson });
  function settle(): void {
    terminal.settle();
    terminal = createTerminal({ streams: !isJson });
  }
  const writeTo = (stream: NodeJS.WriteStream) => (text: string) => {
    settle();
    stream.write(`${text}\n`);
  };
  const note = writeTo(process.stderr);
  const print = isJson ? note : writeTo(process.stdout);
  return {
    onEvent: (event) =>
      event.type === 'tool' ? note(dim(`Tool: ${printable(event.command)}`)) : terminal.onEvent(event),
    print,
    note,
    markdown: (text) => print(printable(text)),
    settle,
  };
}

import { createInterface } from 'node:readline';

export interface Line {
  text: string;
  /** Whether each of its keys was pressed after its prompt was shown: none was pasted, recalled or typed ahead. */
  isTyped: boolean;
}

/** Where questions come from. */
export interface Input {
  /** The next line, or nothing at the end. */
  read(prompt: string): Promise<Line | undefined>;
  /** The same, less anything typed ahead, and nothing at Ctrl-C either. Absent if nobody is there to ask. */
  ask?(prompt: string): Promise<Line | undefined>;
  /** A signal for the work that begins now, which Ctrl-C aborts. */
  cancellation(): AbortSignal;
  /** Puts earlier questions, oldest first, under the Up key. */
  recall(questions: readonly string[]): void;
  close(): void;
}

/** A line a question, from a pipe or a file. `stopping` ends it. */
export function createPipedInput(stopping: AbortSignal): Input {
  const reader = createInterface({ input: process.stdin, crlfDelay: Number.POSITIVE_INFINITY, signal: stopping });
  const lines = reader[Symbol.asyncIterator]();
  return {
    async read() {
      const { done, value } = await lines.next();
      return done ? undefined : { text: value, isTyped: false };
    },
    cancellation: () => stopping,
    recall() {},
    close() {
      reader.close();
      process.stdin.destroy();
    },
  };
}

import type { ModelRequest } from '../../model.ts';
import type { StreamedCall } from '../history.ts';
import { FENCE, readCalls } from './read-calls.ts';

export interface Sieve {
  write(piece: string): void;
  /** Gives the reply's text without its calls, and those. */
  end(): { text: string; calls: StreamedCall[] };
}

/** A log may hold JSON inside a string, and a model may indent what it quotes. */
const squeeze = (text: string): string => text.replace(/\\[nrt]|[\s\\]/g, '');

/** Passes a reply's text on as it comes. It holds back only what may be a call, and only until it can tell. */
export function createSieve({ messages, tools, onText }: Pick<ModelRequest, 'messages' | 'tools' | 'onText'>): Sieve {
  const calls: StreamedCall[] = [];
  const isOffered = (name: string): boolean => tools.some((tool) => tool.name === name);
  const wasShown = (json: string): boolean =>
    messages.some(({ role, text }) => role !== 'assistant' && squeeze(text).includes(squeeze(json)));
  let text = '';
  let held = '';
  let awaitsBracket = false;
  let hasWords = false;
  let isInFence = false;
  let isAfterBacktick = false;

  function pass(length: number): void {
    const piece = held.slice(0, length);
    held = held.slice(length);
    if (!piece) return;
    text += piece;
    hasWords ||= /\S/.test(piece);
    isInFence = isInFence !== (piece.split(FENCE).length % 2 === 0);
    isAfterBacktick = piece.endsWith('`');
    onText(piece);
  }

  function sift(isWhole: boolean): void {
    while (held) {
      // Code that is open already is part of the answer, whatever it holds.
      const start = held.search(isInFence ? /`/ : /[{[<`]/);
      pass(start < 0 ? held.length : start);
      if (!held) return;
      if (!isWhole && held.length < FENCE.length && FENCE.startsWith(held)) return;
      if (isInFence || isAfterBacktick) {
        pass(held.startsWith(FENCE) ? FENCE.length : 1);
        continue;
      }
      const reading = readCalls(held, { isWhole, isFirst: !hasWords, isOffered, wasShown });
      awaitsBracket = reading === 'closing bracket';
      if (typeof reading === 'string') return;
      calls.push(...reading.calls);
      if (reading.calls.length > 0) held = held.slice(reading.length);
      else pass(reading.length);
    }
  }

  return {
    write(piece) {
      held += piece;
      if (!awaitsBracket || /[\]}>`]/.test(piece)) sift(false);
    },
    end() {
      sift(true);
      return { text, calls };
    },
  };
}

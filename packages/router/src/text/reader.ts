import type { Context, Query } from '../channel.ts';
import { isEnglish } from './english.ts';
import { createSpeller } from './slips.ts';
import { stemOf, wordsIn } from './words.ts';

const PARTS_OF_A_NAME = /\p{Lu}+(?!\p{Ll})|\p{Lu}?\p{Ll}+/gu;

/** Turns text into a query, and guesses at a word that is neither a skill's nor English. */
export function createReader(stems: ReadonlyMap<string, string>): (text: string, context: Context) => Query {
  const knownStems = new Set(stems.values());
  const meantBy = createSpeller(stems.keys());

  function guessesFor(typed: string, word: string): string[] {
    const parts = typed === word ? null : typed.match(PARTS_OF_A_NAME);
    if (parts && parts.length > 1) return parts.map((part) => stemOf(part.toLowerCase()));
    const meant = meantBy(word);
    return meant && !isEnglish(word) ? [stemOf(meant)] : [];
  }

  return (text, context) => {
    const words: string[] = [];
    const terms: string[] = [];
    const guesses = new Map<string, string[]>();
    for (const typed of wordsIn(text)) {
      const word = typed.toLowerCase();
      let term = stems.get(word);
      if (term === undefined) {
        term = stemOf(word);
        if (!knownStems.has(term) && !guesses.has(term)) guesses.set(term, guessesFor(typed, word));
      }
      words.push(word);
      terms.push(term);
    }
    return { text, words, terms, guesses, context };
  };
}

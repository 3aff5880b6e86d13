import { ENGLISH_WORDS } from './english-words.ts';

/** Halves the sorted text itself, since building a set of 40,000 words would slow every start. */
export function isEnglish(word: string): boolean {
  for (let [low, high] = [1, ENGLISH_WORDS.length]; low < high; ) {
    const start = ENGLISH_WORDS.lastIndexOf(' ', ((low + high) >> 1) - 1) + 1;
    const end = ENGLISH_WORDS.indexOf(' ', start);
    const found = ENGLISH_WORDS.slice(start, end);
    if (found === word) return true;
    if (found < word) low = end + 1;
    else high = start;
  }
  return false;
}

import type { Embedder } from './embedders.ts';

const SHORTEST = 100;
/** Takes the place of a text that is refused however short. Such a memory is found by its words. */
const STAND_IN = '.';

/** Whether the embedder works, and will not take what it was sent. */
export const isRefusal = (error: unknown): boolean => [400, 413, 422].includes(Object(error).status);

/** One text that a model refuses must not hold up the others. If even the stand-in is refused, no text is at fault. */
export async function embedEach(
  embedder: Embedder,
  texts: string[],
  signal?: AbortSignal,
): Promise<Array<ArrayLike<number>>> {
  try {
    return await embedder.embed(texts, signal);
  } catch (error) {
    const [text = ''] = texts;
    if (!isRefusal(error) || (texts.length === 1 && text === STAND_IN)) throw error;
    if (texts.length === 1)
      return embedEach(embedder, [text.length > SHORTEST ? text.slice(0, text.length / 2) : STAND_IN], signal);
    const vectors: Array<ArrayLike<number>> = [];
    for (const one of texts) vectors.push(...(await embedEach(embedder, [one], signal)));
    return vectors;
  }
}

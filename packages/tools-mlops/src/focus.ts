import type { Invocation } from '@exaops/core';
import type { Mlops } from './mlops.ts';
import { folded, ifQuick, listModels } from './registry/models.ts';

const KEPT_MS = 60_000;

/** Whole words with a space on each side, so that `churn` is not found in `churn-eu`. */
const spaced = (text: string): string =>
  ` ${folded(text)
    .replace(/'s\b/g, '')
    .match(/[\p{L}\p{N}]+(?:[-_./][\p{L}\p{N}]+)*/gu)
    ?.join(' ')} `;

/** Gives the reads for the one registered model that a question names, if it names one. */
export function createModelFocus(mlops: Mlops): (question: string) => Promise<Invocation[]> {
  let known: { at: number; names: Promise<Array<[name: string, words: string]>> } | undefined;
  const load = async (): Promise<Array<[string, string]>> =>
    ((await ifQuick(mlops, undefined, (signal) => listModels(mlops, signal))) ?? []).map(({ name }) => [
      name,
      spaced(name),
    ]);

  return async (question) => {
    if (!known || mlops.now() - known.at > KEPT_MS) known = { at: mlops.now(), names: load() };
    const text = spaced(question.slice(0, 10_000));
    const [[model] = [], another] = (await known.names).filter(
      ([, words]) => words !== ' model ' && text.includes(words),
    );
    return model && !another ? ['models_info', 'diagnose'].map((operation) => ({ operation, input: { model } })) : [];
  };
}

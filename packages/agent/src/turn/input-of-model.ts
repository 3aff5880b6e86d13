import type { Executor, Invocation } from '@exaops/core';

/**
 * Checks what a model has sent. A small one fills in every field, with "" for those that it does not need. For a write
 * an empty text may be meant, so it stays.
 */
export function inputOfModel(executor: Executor, request: { operation: string; input: unknown }): Invocation['input'] {
  const {
    effect,
    input: { required = [] },
  } = executor.spec(request.operation);
  const unneeded = Object.entries(Object(request.input)).filter(
    ([field, value]) => value === '' && !required.includes(field),
  );
  if (effect !== 'read' || unneeded.length === 0) return executor.parse(request);
  const left = Object.fromEntries(unneeded.map(([field]) => [field, undefined]));
  return executor.parse({ ...request, input: { ...Object(request.input), ...left } });
}

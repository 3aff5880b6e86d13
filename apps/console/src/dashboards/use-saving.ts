import type { View } from '@exaops/views/spec';
import { useMutation } from '@tanstack/react-query';
import { type ApiError, call, type Input, type Name, type Output } from '../api/client.ts';
import { keyOf, queries, refreshPage } from '../api/queries.ts';

type Edit = { [Each in Name]: Output<Each> extends { view: View; warnings: string[] } ? Each : never }[Name];

export interface Saving {
  /** Saves a version on top of the one on screen, which the server refuses if there is a newer. */
  save<Each extends Edit>(name: Each, input: Omit<Input<Each>, 'view' | 'version'>, onSaved?: () => void): void;
  isPending: boolean;
  error: ApiError | null;
  /** What the server's check said of the last edit. */
  warnings: string[];
  reset(): void;
}

export function useSaving({ id, latest }: View): Saving {
  const { mutate, isPending, error, data, reset } = useMutation<Output<Edit>, ApiError, [Edit, object]>({
    mutationFn: ([name, input]) => call(name, { ...input, view: id, version: latest }),
    onSuccess: ({ view }) => queries.setQueryData(keyOf('views_get', { view: id }), { view }),
    onSettled: refreshPage,
  });
  return {
    save: (name, input, onSaved) => isPending || mutate([name, input], { onSuccess: () => onSaved?.() }),
    isPending,
    error,
    warnings: data?.warnings ?? [],
    reset,
  };
}

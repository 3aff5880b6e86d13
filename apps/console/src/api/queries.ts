import {
  keepPreviousData,
  QueryClient,
  type UseMutationResult,
  type UseQueryResult,
  useMutation,
  useQuery,
} from '@tanstack/react-query';
import { ApiError, call, type Input, type Name, type Output } from './client.ts';
import { useSession } from './session.ts';

export const queries = new QueryClient({
  defaultOptions: {
    // A server on this machine answers while the browser is offline, and a write must never wait to be sent later.
    queries: { networkMode: 'always', retry: false, staleTime: 2000 },
    mutations: { networkMode: 'always' },
  },
});

export type Read<Data> = UseQueryResult<Data, ApiError>;

export interface ReadOptions<Data> {
  /** Reads again when the monitor reports a change, at most once a second. For cheap reads only. */
  live?: boolean;
  /** Reads again this often, in milliseconds, while the page is in view. */
  every?: number | ((data: Data | undefined) => number | false);
  /** Default: true. */
  enabled?: boolean;
  /** Shows the last result while that of a new input loads, for filters and paging. */
  keepsLast?: boolean;
  /** What is known already. */
  initial?: Data | undefined;
}

export const keyOf = <Operation extends Name>(name: Operation, input: Input<Operation>): unknown[] => [name, input];

const CLOSED = { code: 'forbidden', message: 'This is closed to you.', remedy: 'An admin can give you more rights.' };

/** The output of an operation that changes nothing. One that the server would refuse is not sent. */
export function useRead<Operation extends Name>(
  name: Operation,
  input: Input<Operation>,
  { live = false, every, enabled = true, keepsLast = false, initial }: ReadOptions<Output<Operation>> = {},
): Read<Output<Operation>> {
  const { may } = useSession();
  return useQuery<Output<Operation>, ApiError>({
    queryKey: keyOf(name, input),
    queryFn: ({ signal }) => (may(name) ? call(name, input, signal) : Promise.reject(new ApiError(CLOSED))),
    meta: { live },
    enabled,
    refetchInterval: typeof every === 'function' ? ({ state }) => every(state.data) : every,
    placeholderData: keepsLast ? keepPreviousData : undefined,
    initialData: initial,
  });
}

/** Reads the page again after a change. Widgets can be many and slow, so they keep their own pace. */
export function refreshPage(): void {
  queries.invalidateQueries({ predicate: ({ queryKey: [name] }) => name !== 'views_data' });
}

export type Run<Operation extends Name> = UseMutationResult<Output<Operation>, ApiError, Input<Operation>>;

/** An operation that changes something. Once it ends, the page is read again. */
export function useRun<Operation extends Name>(name: Operation): Run<Operation> {
  return useMutation({
    mutationFn: (input) => call(name, input),
    onSettled: refreshPage,
  });
}

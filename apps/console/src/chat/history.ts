import { type InfiniteData, infiniteQueryOptions } from '@tanstack/react-query';
import { type ApiError, call, type Output } from '../api/client.ts';
import { queries } from '../api/queries.ts';

export type History = Output<'sessions_history'>;
export type PastTurn = History['turns'][number];

/** A turn under way has no model or commands yet, and a step of it may have no result. */
export type Turn = Omit<PastTurn, 'model' | 'steps'> & {
  model?: PastTurn['model'];
  steps: Array<Pick<PastTurn['steps'][number], 'operation'> & Partial<PastTurn['steps'][number]>>;
};

export const chatPath = (session: string): string => `/chat/${encodeURIComponent(session)}`;

/** The first page is the latest. */
export function historyOf(session: string) {
  return infiniteQueryOptions<History, ApiError, InfiniteData<History>, unknown[], number | undefined>({
    queryKey: ['sessions_history', session, 'pages'],
    queryFn: ({ pageParam: before, signal }) => call('sessions_history', { session, last: 0, before }, signal),
    initialPageParam: undefined,
    getNextPageParam: ({ turns: [first] }) => (first && first.position > 1 ? first.position : undefined),
  });
}

export const lastTurnOf = (session: string): PastTurn | undefined =>
  queries.getQueryData(historyOf(session).queryKey)?.pages[0]?.turns.at(-1);

export async function refresh(session: string): Promise<void> {
  void queries.invalidateQueries({ queryKey: ['sessions_list'] });
  await queries.invalidateQueries({ queryKey: historyOf(session).queryKey, refetchType: 'all' });
}

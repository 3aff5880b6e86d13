import type { Reading, ViewRef, Widget } from '@exaops/views/spec';
import { keepPreviousData, useQuery } from '@tanstack/react-query';
import pLimit from 'p-limit';
import { type ApiError, call } from '../api/client.ts';
import { queries, type Read } from '../api/queries.ts';

export const REFRESH_MS = 30_000;

// A browser has six connections to a host. The monitor's stream, a chat and a click keep the other three.
const inTurn = pLimit(3);

/** What a widget is read from. */
export interface Scope {
  view: ViewRef;
  since: string;
}

/** A widget's data, read again while it is on screen. */
export function useReading({ view, since }: Scope, widget: Widget, isOnScreen: boolean): Read<Reading> {
  // A version that only moves, resizes or renames it has the same data.
  const { width, title, parent, ...source } = widget;
  const input = { view: view.id, version: view.version, widget: widget.id, since };
  // A button must never show one change and propose another.
  const isButton = widget.kind === 'action';

  async function read(signal: AbortSignal): Promise<Reading> {
    const readView = (): Promise<void> =>
      queries.invalidateQueries({ queryKey: ['views_get', { view: view.id }] }, { cancelRefetch: false });
    const output = await call('views_data', input, signal).catch((error: ApiError) => {
      // The view is deleted or its link revoked, which its page says once.
      if (error.code === 'not_found') readView();
      throw error;
    });
    // A link gives its own version, whichever was asked for.
    if (output.view.version !== view.version) readView();
    return output.reading as Reading;
  }

  return useQuery<Reading, ApiError>({
    queryKey: ['views_data', view.id, source, isButton ? view.version : since],
    queryFn: ({ signal }) => inTurn(read, signal),
    refetchInterval: isOnScreen && REFRESH_MS,
    refetchOnWindowFocus: isOnScreen,
    placeholderData: isButton ? undefined : keepPreviousData,
  });
}

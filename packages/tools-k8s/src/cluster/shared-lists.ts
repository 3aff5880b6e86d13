import { unlessAborted } from '@exaops/core';
import type { KindInfo } from '../kinds.ts';
import type { KubeObject } from '../objects.ts';
import type { ListOptions, Source } from '../source.ts';

interface Flight {
  source: AsyncIterator<KubeObject[]>;
  /** Each page that a reader has asked for, kept for those who join late. */
  pages: Array<Promise<IteratorResult<KubeObject[]>>>;
  leaving: AbortController;
  readers: number;
}

const sharers = new WeakSet<AbortSignal>();

/** A signal under which a list may join one that is under way. That one began earlier, so this is not for a write's checks. */
export function allowingSharing(...signals: AbortSignal[]): AbortSignal {
  const signal = AbortSignal.any(signals);
  sharers.add(signal);
  return signal;
}

const keyOf = ({ namespace, labelSelector, fieldSelector, metadataOnly = false, pageSize }: ListOptions): string =>
  JSON.stringify([namespace, labelSelector, fieldSelector, metadataOnly, pageSize]);

/** Downloads a list once for all who read it at the same time. It is cancelled with its last reader, and never kept. */
export function sharedLists(list: Source['list']): Source['list'] {
  const underWay = new WeakMap<KindInfo, Map<string, Flight>>();

  function start(kind: KindInfo, options: ListOptions): Flight {
    const leaving = new AbortController();
    const source = list(kind, { ...options, signal: leaving.signal })[Symbol.asyncIterator]();
    return { source, pages: [], leaving, readers: 0 };
  }

  return async function* (kind, options) {
    const { signal } = options;
    if (!signal || !sharers.has(signal)) return yield* list(kind, options);
    signal.throwIfAborted();
    const flights = underWay.get(kind) ?? new Map<string, Flight>();
    underWay.set(kind, flights);
    // A source may send more than a field selector asks for.
    const wider = keyOf({ ...options, fieldSelector: undefined });
    const key = flights.has(wider) ? wider : keyOf(options);
    const flight = flights.get(key) ?? start(kind, options);
    flights.set(key, flight);
    const close = (): boolean => flights.get(key) === flight && flights.delete(key);
    function nextPage(): Promise<IteratorResult<KubeObject[]>> {
      const page = flight.source.next();
      page.then(({ done }) => done && close(), close);
      return page;
    }

    flight.readers += 1;
    try {
      for (let at = 0; ; at++) {
        const page = flight.pages[at] ?? nextPage();
        flight.pages[at] = page;
        const { done, value } = await unlessAborted(page, signal);
        if (done) return;
        yield [...value];
      }
    } finally {
      flight.readers -= 1;
      if (flight.readers === 0) {
        close();
        flight.leaving.abort();
      }
    }
  };
}

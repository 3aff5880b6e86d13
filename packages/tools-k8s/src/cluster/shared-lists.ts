import { createFlights, type Flights, unlessAborted } from '@exaops/core';
import type { KindInfo } from '../kinds.ts';
import type { KubeObject } from '../objects.ts';
import type { ListOptions, Source } from '../source.ts';

interface Download {
  source: AsyncIterator<KubeObject[]>;
  /** Each page that a reader has asked for, kept for those who join late. */
  pages: Array<Promise<IteratorResult<KubeObject[]>>>;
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
  const underWay = new WeakMap<KindInfo, Flights<Download>>();

  return async function* (kind, options) {
    const { signal } = options;
    if (!signal || !sharers.has(signal)) return yield* list(kind, options);
    signal.throwIfAborted();
    const flights = underWay.get(kind) ?? createFlights<Download>();
    underWay.set(kind, flights);
    // A source may send more than a field selector asks for.
    const wider = keyOf({ ...options, fieldSelector: undefined });
    const key = flights.has(wider) ? wider : keyOf(options);
    const { work, close, leave } = flights.join(key, (shared) => ({
      source: list(kind, { ...options, signal: shared })[Symbol.asyncIterator](),
      pages: [],
    }));
    function nextPage(): Promise<IteratorResult<KubeObject[]>> {
      const page = work.source.next();
      page.then(({ done }) => done && close(), close);
      return page;
    }

    try {
      for (let at = 0; ; at++) {
        const page = work.pages[at] ?? nextPage();
        work.pages[at] = page;
        const { done, value } = await unlessAborted(page, signal);
        if (done) return;
        yield [...value];
      }
    } finally {
      leave();
    }
  };
}

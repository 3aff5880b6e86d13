import type { MayRead } from '@exaops/core';
import type { Filter, Page, Shelf, Shelves } from '../storage/shelves.ts';
import { shownEntry, shownFix, shownIncident, shownTracked } from './shown.ts';

/** The records as a caller with a review finds them. What they may not read is neither listed, counted nor found. */
export function reviewedShelves(shelves: Shelves, mayRead: MayRead): Shelves {
  function reviewed<Kept>(
    shelf: Shelf<Kept>,
    shown: (record: Kept, mayRead: MayRead) => Promise<Kept | undefined>,
  ): Shelf<Kept> {
    async function list(filter?: Filter, { limit = Infinity, offset = 0, ...order }: Page = {}): Promise<Kept[]> {
      const records = await Promise.all((await shelf.list(filter, order)).map((record) => shown(record, mayRead)));
      return records.filter((record) => record !== undefined).slice(offset, offset + limit);
    }
    return {
      ...shelf,
      list,
      get: async (id) => (await list({ id }))[0],
      count: async (filter) => (await list(filter)).length,
    };
  }

  return {
    ...shelves,
    findings: reviewed(shelves.findings, shownTracked),
    incidents: reviewed(shelves.incidents, shownIncident),
    timeline: reviewed(shelves.timeline, shownEntry),
    fixes: reviewed(shelves.fixes, shownFix),
  };
}

import type { MayRead } from '@exaops/core';
import type { Filter, Page, Shelf, Shelves } from '../storage/shelves.ts';
import { mayReadAll, shownEntry, shownFix, shownIncident, shownTracked, those } from './shown.ts';

/** The records as a caller with a review finds them. What they may not read is neither listed, counted nor found. */
export function reviewedShelves(shelves: Shelves, mayRead: MayRead): Shelves {
  function reviewed<Kept>(
    shelf: Shelf<Kept>,
    shown: (record: Kept, mayRead: MayRead) => Promise<Kept | undefined>,
  ): Shelf<Kept> {
    // Audiences are far fewer than records, so they are reviewed first, and the database pages and counts.
    const narrowed = async (filter?: Filter): Promise<Filter> => ({
      ...filter,
      audiences: await those(await shelf.audiences(filter), (audience) => mayReadAll(JSON.parse(audience), mayRead)),
    });
    async function list(filter?: Filter, page?: Page): Promise<Kept[]> {
      const found = await shelf.list(await narrowed(filter), page);
      const records = await Promise.all(found.map((record) => shown(record, mayRead)));
      return records.filter((record) => record !== undefined);
    }
    return {
      ...shelf,
      list,
      async get(id) {
        const record = await shelf.get(id);
        return record && shown(record, mayRead);
      },
      count: async (filter) => shelf.count(await narrowed(filter)),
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

import { resolve } from 'node:path';
import { sql } from 'kysely';
import type { Engine } from '../storage/context.ts';
import { all, bucketName, EVERYONE, equals, oneOf, type Reach } from '../storage/shelves.ts';
import { fingerprintOf } from '../storage/tables.ts';
import type { Skipped } from './read-folder.ts';

/** The folders that every tenant of this process may read. */
export interface CommonFolders {
  names: string[];
  /** Their copies. */
  reach: Reach;
  /** The copies of folders that this process was not given: another's, or one that has left the setting. */
  foreign: Reach;
  /** Brings the copies up to date, once unless `again`. Gives the files that were left out. */
  read(options?: { again?: boolean }): Promise<Skipped[]>;
}

export function commonFolders(engine: Engine, given: Record<string, string>): CommonFolders {
  // Each has a bucket of its own, so that a process with another folder of the same name replaces nothing.
  const folders = Object.entries(given).map(([name, folder]) => {
    return { name, folder, scope: { ...EVERYONE, owner: fingerprintOf(name, resolve(folder)) } };
  });
  const common = equals('shelf.tenant', EVERYONE.tenant);
  const here = oneOf(
    'shelf.bucket',
    folders.map(({ scope }) => bucketName(scope, { bucket: 'owner' })),
  );

  async function copy(): Promise<Skipped[]> {
    const left: Skipped[] = [];
    for (const { name, folder, scope } of folders) {
      const { skipped } = await (await import('./ingest.ts')).copyFolder({ ...engine, scope }, { name, folder });
      left.push(...skipped.map(({ path, reason }) => ({ path: `${name}/${path}`, reason })));
    }
    return left;
  }

  let reading: Promise<Skipped[]> | undefined;
  return {
    names: Object.keys(given),
    reach: all(common, here),
    foreign: all(common, sql`not (${here})`),
    read({ again = false } = {}) {
      if (reading && !again) return reading;
      reading = copy().catch((error: unknown) => {
        reading = undefined;
        throw error;
      });
      return reading;
    },
  };
}

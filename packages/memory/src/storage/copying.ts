import type { Kysely } from 'kysely';
import { floatsOf, storedForm } from '../search/floats.ts';
import { addWords } from '../search/lexical.ts';
import { isSearchable, searchText } from '../search/words.ts';
import { batches } from './encoding.ts';
import { selectBy } from './select.ts';
import type { Db } from './tables.ts';

type Row = Record<string, unknown>;

// What a copy between SQLite and PostgreSQL cannot take over as it is.

export const converts = {
  exa_memory_vectors: (row: Row, to: Kysely<unknown>): Row => ({
    ...row,
    vector: storedForm(to, floatsOf(row.vector as Buffer | number[])),
  }),
};

export const rebuilds = {
  async exa_memory_words(to: Kysely<unknown>): Promise<void> {
    const db = to as unknown as Db;
    await db.deleteFrom('exa_memory_words').execute();
    const rows = await db.selectFrom('exa_memories').select('key').execute();
    for (const keys of batches(rows.map(({ key }) => key))) {
      const searchable = (await selectBy(db, 'key', keys)).filter(isSearchable);
      await addWords(
        db,
        searchable.map((memory) => ({ key: memory.row.key, text: searchText(memory) })),
      );
    }
  },
};

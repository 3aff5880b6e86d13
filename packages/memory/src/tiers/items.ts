import { z } from 'zod';
import { parse } from '../memory-error.ts';
import { DATA, MAX_TEXT, type MemoryRecord, nameSchema } from '../record.ts';
import { type Match, type SearchMode, search } from '../search/search.ts';
import type { Context } from '../storage/context.ts';
import { unescapeName } from '../storage/encoding.ts';
import { select } from '../storage/select.ts';
import { all, equals, type Reach, reachOf, startsWith } from '../storage/shelves.ts';
import { fingerprintOf } from '../storage/tables.ts';
import { change } from '../storage/writer.ts';

const MAX_VALUE = 1_000_000;

/** Each segment ends in its closing quote, so that `acme` is no prefix of `acme-corp`. */
export const namespaceTarget = (namespace: readonly string[]): string => JSON.stringify(namespace).slice(1, -1);

type Item = MemoryRecord<'item'>;

/** JSON values by namespace and key, in the owner's bucket. `createStore` makes a LangGraph store of them. */
export interface Items {
  get(namespace: string[], key: string): Promise<Item | undefined>;
  /** `text` is what a search finds it by. */
  put(namespace: string[], key: string, value: Record<string, unknown>, text: string): Promise<void>;
  delete(namespace: string[], key: string): Promise<void>;
  /** Newest first. */
  list(prefix: string[], page?: { limit: number; offset: number }): Promise<Item[]>;
  search(prefix: string[], query: string, limit: number): Promise<SearchMode & { hits: Array<Item & Match> }>;
  namespaces(): Promise<string[][]>;
}

export function itemsOf(context: Context): Items {
  const own = reachOf(context.scope, { kinds: ['item'], bucket: 'owner' });
  const under = (prefix: string[]): Reach => all(own, startsWith('target', namespaceTarget(prefix)));
  const exactly = (namespace: string[], key: string): Reach =>
    all(own, equals('target', namespaceTarget(namespace)), equals('fingerprint', fingerprintOf(key)));
  return {
    get: async (namespace, key) => (await select<'item'>(context.db, exactly(namespace, key)))[0],
    async put(namespace, key, value, text) {
      const data = parse(DATA.item, { namespace, value }, 'item');
      parse(z.string().max(MAX_VALUE), JSON.stringify(value), "item's value");
      const target = parse(z.string().max(1000), namespaceTarget(namespace), 'namespace');
      const topic = parse(nameSchema, key, 'key');
      const searched = context.redact(text).slice(0, MAX_TEXT);
      await change(context, (writer) =>
        writer.put({
          kind: 'item',
          bucket: 'owner',
          target,
          topic,
          fingerprint: fingerprintOf(key),
          text: searched,
          data,
        }),
      );
    },
    delete: (namespace, key) =>
      change(context, async (writer) => writer.remove(await select(writer.db, exactly(namespace, key)))),
    list: (prefix, page) => select<'item'>(context.db, under(prefix), page),
    search: (prefix, query, limit) => search<'item'>(context, under(prefix), query, { limit }),
    async namespaces() {
      const shelves = await context.db.selectFrom('exa_memory_shelves as shelf').select('target').where(own).execute();
      return shelves.map(({ target }) => JSON.parse(`[${unescapeName(target)}]`));
    },
  };
}

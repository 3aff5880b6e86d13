import { sql } from 'kysely';
import { z } from 'zod';
import { type Erased, erase } from '../governance/erase.ts';
import { MemoryError, parse } from '../memory-error.ts';
import { type Bucket, nameSchema } from '../record.ts';
import { DEPTH, type Found, type SearchMode, searchSchema, searchWithRankings } from '../search/search.ts';
import type { Context } from '../storage/context.ts';
import { groupBy, select } from '../storage/select.ts';
import { all, EVERYONE, equals, type Reach, reachOf, writablePlace } from '../storage/shelves.ts';
import type { CommonFolders } from './common-folders.ts';
import type { Ingested, IngestInput } from './ingest.ts';
import { pathOf, rerank } from './rerank.ts';

export interface Citation {
  /** The folder's name, and the path within it. */
  path: string;
  heading: string;
  line: number;
  /** `PATH:LINE`. */
  citation: string;
  text: string;
}

export interface Page {
  path: string;
  title: string;
  text: string;
  /** The `offset` of the rest, if the text was cut. */
  next?: number;
}

const findSchema = searchSchema.extend({
  /** The most passages from one document. Default: 1. */
  perDocument: z.int().min(1).default(1),
});
export type FindOptions = z.input<typeof findSchema>;

const readSchema = z.strictObject({
  /** Where to begin, in characters. */
  offset: z.int().min(0).default(0),
  /** Default: 12,000. */
  characters: z.int().min(100).default(12_000),
});
export type ReadOptions = z.input<typeof readSchema>;

export interface Knowledge {
  search(query: string, options?: FindOptions): Promise<Found<Citation>>;
  /** The document that best answers a question, from its start. */
  howTo(question: string, options?: ReadOptions): Promise<SearchMode & { page?: Page }>;
  /** Gives the copy that was ingested. No path reaches the disk. */
  read(path: string, options?: ReadOptions): Promise<Page>;
  list(): Promise<Array<{ path: string; title: string }>>;
  /** Reads any folder that this process can, so offer it only to those who may. */
  ingest(input: IngestInput): Promise<Ingested>;
  /** From `shared`, it also erases the copy of a common folder of this name that this process was not given. */
  remove(name: string, bucket?: Bucket): Promise<Erased>;
}

export function knowledgeOf(context: Context, common: CommonFolders): Knowledge {
  const { db, scope } = context;
  const reach = async (kind: 'document' | 'passage'): Promise<Reach> => {
    await common.read();
    const everyones = all(common.reach, equals('shelf.kind', kind));
    return sql`(${reachOf(scope, { kinds: [kind] })} or ${everyones})`;
  };

  const knowledge: Knowledge = {
    async search(query, options = {}) {
      const { limit, perDocument, ...rest } = parse(findSchema, options, 'search');
      const question = parse(z.string(), query, 'query');
      // Every passage that either ranking found, since one long document can fill the first places.
      const depth = Math.max(DEPTH, limit);
      const found = await searchWithRankings<'passage'>(context, await reach('passage'), question, {
        ...rest,
        limit: 2 * depth,
        depth,
      });
      const { hits, ...how } = await rerank(context.vectors, found, rest.signal);
      const byDocument = groupBy(hits, pathOf);
      const best = hits.filter((hit) => byDocument.get(pathOf(hit))?.slice(0, perDocument).includes(hit));
      const cited = best.slice(0, limit).map((hit) => {
        const { text, data, score, similarity, matchedWords } = hit;
        const path = pathOf(hit);
        return { path, ...data, citation: `${path}:${data.line}`, text, score, similarity, matchedWords };
      });
      return { ...how, hits: cited };
    },
    async howTo(question, options) {
      const { hits, ...how } = await knowledge.search(question, { limit: 1 });
      return { ...how, ...(hits[0] && { page: await knowledge.read(hits[0].path, options) }) };
    },
    async read(path, options = {}) {
      const { offset, characters } = parse(readSchema, options, 'read');
      const [name = '', ...rest] = parse(z.string(), path, 'path').replace(/:\d+$/, '').split('/');
      const [document] = await select<'document'>(db, all(await reach('document'), equals('target', name)), {
        topic: rest.join('/'),
      });
      if (!document) {
        const meant = (await knowledge.list()).find((each) => each.path.endsWith(`/${path}`));
        const remedy = meant ? `Did you mean ${meant.path}?` : 'List the documents to see their paths.';
        throw new MemoryError('not_found', `There is no document ${path}.`, remedy);
      }
      const most = document.text.slice(offset, offset + characters);
      const isCut = offset + characters < document.text.length;
      const text = isCut ? most.slice(0, most.lastIndexOf('\n') + 1 || undefined) : most;
      return { path: pathOf(document), title: document.data.title, text, ...(isCut && { next: offset + text.length }) };
    },
    async list() {
      const documents = await select<'document'>(db, await reach('document'));
      return documents
        .map((one) => ({ path: pathOf(one), title: one.data.title }))
        .sort((a, b) => (a.path < b.path ? -1 : 1));
    },
    ingest: async (input) => (await import('./ingest.ts')).ingest(context, input, common.names),
    async remove(name, bucket) {
      const own = reachOf(scope, { kinds: ['document', 'passage'], bucket: writablePlace(scope, bucket).bucket });
      const named = equals('target', parse(nameSchema, name, 'name'));
      const dropped = all(common.foreign, named);
      const isDropped = bucket === 'shared' && (await select(db, dropped, { limit: 1 })).length > 0;
      const first = isDropped
        ? await erase({ ...context, scope: { ...scope, tenant: EVERYONE.tenant }, scrub: false }, { reach: dropped })
        : undefined;
      const erased = await erase(context, { reach: all(own, named) });
      return { ...erased, memories: erased.memories + (first?.memories ?? 0) };
    },
  };
  return knowledge;
}

import { isDeepStrictEqual } from 'node:util';
import {
  BaseStore,
  getTextAtPath,
  type Item,
  type ListNamespacesOperation,
  type Operation,
  type OperationResults,
  type SearchItem,
  type SearchOperation,
  validateNamespace,
} from '@langchain/langgraph-checkpoint';
import { MemoryError } from '../memory-error.ts';
import type { MemoryRecord } from '../record.ts';
import type { ScopedMemory } from '../scoped-memory.ts';
import type { Items } from '../tiers/items.ts';

/** A filter looks at this many of a query's best matches. */
const FILTERED_MATCHES = 1000;

/** A LangGraph store in one owner's memory. No namespace can name another owner. */
export function createStore(memory: Pick<ScopedMemory, 'items'>): BaseStore {
  return new Store(memory.items);
}

class Store extends BaseStore {
  readonly #items: Items;

  constructor(items: Items) {
    super();
    this.#items = items;
  }

  async batch<Batch extends Operation[]>(operations: Batch): Promise<OperationResults<Batch>> {
    const results: unknown[] = [];
    for (const operation of operations) results.push(await this.#run(operation));
    return results as OperationResults<Batch>;
  }

  async #run(operation: Operation): Promise<unknown> {
    if ('namespacePrefix' in operation) return this.#search(operation);
    if (!('key' in operation)) return this.#namespaces(operation);
    const { namespace, key } = operation;
    if (!('value' in operation)) {
      const found = await this.#items.get(namespace, key);
      return found ? toItem(found) : null;
    }
    const { value, index } = operation;
    if (value === null) return this.#items.delete(namespace, key);
    validateNamespace(namespace, { allowReservedRoot: true });
    const texts = index === false ? [] : (index?.flatMap((path) => getTextAtPath(value, path)) ?? stringsIn(value));
    return this.#items.put(namespace, key, value, texts.join('\n'));
  }

  async #search({
    namespacePrefix,
    query,
    filter = {},
    limit = 10,
    offset = 0,
  }: SearchOperation): Promise<SearchItem[]> {
    const conditions = Object.entries(filter);
    const passes = ({ value }: Item): boolean => conditions.every(([field, wanted]) => satisfies(value[field], wanted));
    let found: SearchItem[];
    if (query) {
      const most = conditions.length > 0 ? Math.max(FILTERED_MATCHES, offset + limit) : offset + limit;
      const { hits, ...how } = await this.#items.search(namespacePrefix, query, most);
      found = hits.map((hit) => ({ ...toItem(hit), score: hit.score, ...how }));
    } else {
      const page = conditions.length > 0 ? undefined : { limit: offset + limit, offset: 0 };
      found = (await this.#items.list(namespacePrefix, page)).map(toItem);
    }
    return found.filter(passes).slice(offset, offset + limit);
  }

  async #namespaces({ matchConditions = [], maxDepth, limit, offset }: ListNamespacesOperation): Promise<string[][]> {
    const matching = (await this.#items.namespaces()).filter((namespace) =>
      matchConditions.every(({ matchType, path }) => {
        const start = matchType === 'prefix' ? 0 : namespace.length - path.length;
        return (
          path.length <= namespace.length &&
          path.every((segment, at) => segment === '*' || segment === namespace[start + at])
        );
      }),
    );
    const distinct = new Set(matching.map((namespace) => JSON.stringify(namespace.slice(0, maxDepth))));
    return Array.from(distinct, (text): string[] => JSON.parse(text))
      .sort((a, b) => a.join(':').localeCompare(b.join(':')))
      .slice(offset, offset + limit);
  }
}

function toItem({ topic, data, at, updatedAt }: MemoryRecord<'item'>): Item {
  return { ...data, key: topic, createdAt: new Date(at), updatedAt: new Date(updatedAt) };
}

function stringsIn(value: unknown): string[] {
  if (typeof value === 'string') return [value];
  return typeof value === 'object' && value !== null ? Object.values(value).flatMap(stringsIn) : [];
}

const isIn = (value: unknown, list: unknown): boolean => Array.isArray(list) && list.includes(value);
const OPERATORS: Record<string, (value: unknown, operand: unknown) => boolean> = {
  $eq: isDeepStrictEqual,
  $ne: (value, operand) => !isDeepStrictEqual(value, operand),
  $gt: (value, operand) => (value as number) > (operand as number),
  $gte: (value, operand) => (value as number) >= (operand as number),
  $lt: (value, operand) => (value as number) < (operand as number),
  $lte: (value, operand) => (value as number) <= (operand as number),
  $in: isIn,
  $nin: (value, operand) => !isIn(value, operand),
};

/** LangGraph does not export its own comparison. */
function satisfies(value: unknown, wanted: unknown): boolean {
  const tests = typeof wanted === 'object' && wanted !== null ? Object.entries(wanted) : [];
  if (!tests.some(([name]) => name.startsWith('$'))) return isDeepStrictEqual(value, wanted);
  return tests.every(([name, operand]) => {
    if (Object.hasOwn(OPERATORS, name)) return OPERATORS[name]?.(value, operand);
    throw new MemoryError('invalid_input', `${name} is not an operator.`, `Use ${Object.keys(OPERATORS).join(', ')}.`);
  });
}

import { DeltaSnapshot, isDeltaSnapshot, JsonPlusSerializer } from '@langchain/langgraph-checkpoint';
import { foldList, unfoldList } from './list-runs.ts';
import { escapeText, mapFields, Part, type Stored, type StoredRecord, unescapeText, VALUE } from './part.ts';
import { canSnapshot, type Fields, isObject, isPlain, matches, type Outline, outline, snapshot } from './snapshot.ts';

/** Shorter JSON, a UUID for one, costs less in place than as a row and a reference. */
const SMALLEST_PART = 40;
const DELTA_SNAPSHOT = { lc: 2, type: 'delta_snapshot' };

class Serializer extends JsonPlusSerializer {
  /** Synchronous, so that a value is captured before the graph can change it. */
  toJson(value: unknown): unknown {
    return JSON.parse(new TextDecoder().decode(this._dumps([value])))[0];
  }
}
const serializer = new Serializer();

interface Origin {
  part: Part;
  outline: Outline;
}

/** The part that each live message was stored as or read from. It holds only while the outline still matches. */
const origins = new WeakMap<object, Origin>();
/** Each part's revived value, of which readers get copies. */
const templates = new WeakMap<Part, Origin & { value: Fields }>();

/** Turns a value into LangGraph's JSON, with its messages, long strings and long lists split off as parts. */
export function encode(value: unknown, ancestors: unknown[] = []): Stored {
  if (typeof value === 'string') return share(escapeText(value));
  if (!isObject(value)) return encodeInPlace(value, ancestors);
  const origin = origins.get(value);
  if (origin && matches(value, origin.outline)) return origin.part;
  const stored = share(encodeInPlace(value, ancestors));
  if (stored instanceof Part && canSnapshot(value)) origins.set(value, { part: stored, outline: outline(value) });
  return stored;
}

/** Like `encode`, but the value itself does not become a part. */
export function encodeInPlace(value: unknown, ancestors: unknown[] = []): Stored {
  if (ancestors.includes(value)) return '[Circular]';
  const json = toJsonShallow(value);
  if (typeof json === 'string') return encode(json);
  if (!isObject(json)) return json as Stored;
  const path = [...ancestors, value];
  // Spreading fills any holes, and is several times quicker than `Array.from` with a function.
  if (Array.isArray(json)) return foldList([...json].map((item) => encode(item, path)));
  return Object.fromEntries(
    Object.entries(json)
      .filter(([, field]) => typeof field !== 'function' && typeof field !== 'symbol')
      .map(([key, field]) => [key, isPlain(field) ? encodeInPlace(field, path) : encode(field, path)]),
  );
}

/** A list of messages folds to a few references that differ at almost every step, and so is not worth a row. */
export function encodeChannel(value: unknown): Stored {
  return Array.isArray(value) && isObject(value[0]) ? encodeInPlace(value) : encode(value);
}

function share(stored: Stored): Stored {
  if (stored instanceof Part) return stored;
  const json = JSON.stringify(stored);
  return json.length < SMALLEST_PART ? stored : Part.of(VALUE, stored, json);
}

/** Leaves the contents of whatever may hold messages as they are, so that `origins` still knows them. */
function toJsonShallow(input: unknown): unknown {
  const value: unknown = isObject(input) && typeof input.toJSON === 'function' ? input.toJSON() : input;
  // Adding zero turns -0 into 0, as JSON does.
  if (typeof value === 'number') return Number.isFinite(value) ? value + 0 : null;
  if (typeof value === 'bigint') throw new TypeError('A checkpoint cannot hold a BigInt. Store it as a string.');
  if (value === null || typeof value === 'string' || typeof value === 'boolean' || Array.isArray(value)) return value;
  if (isDeltaSnapshot(value)) return { ...DELTA_SNAPSHOT, value: value.value };
  if (isObject(value) && value.lg_name === 'Send') {
    const { node, args, timeout } = value;
    return { node, args, ...(timeout !== undefined && { timeout }) };
  }
  return isPlain(value) ? value : serializer.toJson(value);
}

/** Gives a value that shares nothing with the cache or with any other reader's. */
export async function decode(stored: Stored): Promise<unknown> {
  if (stored instanceof Part) return fromTemplate(stored) ?? decodePart(stored);
  if (typeof stored === 'string') return unescapeText(stored);
  if (!isObject(stored)) return stored;
  if (!Array.isArray(stored)) return decodeRecord(stored);
  const items: unknown[] = [];
  // Awaiting each message of a long thread would cost more than copying it.
  for (const item of unfoldList(stored))
    items.push((item instanceof Part && fromTemplate(item)) || (await decode(item)));
  return items;
}

function fromTemplate(part: Part): Fields | undefined {
  const template = templates.get(part);
  if (!template) return undefined;
  const value = snapshot(template.value);
  origins.set(value, template);
  return value;
}

async function decodePart(part: Part): Promise<unknown> {
  const value = await decode(part.content);
  if (!canSnapshot(value)) return value;
  templates.set(part, { part, value, outline: outline(value) });
  return fromTemplate(part);
}

async function decodeRecord(record: StoredRecord): Promise<unknown> {
  if (record.lc === DELTA_SNAPSHOT.lc && record.type === DELTA_SNAPSHOT.type && record.value !== undefined)
    return new DeltaSnapshot(await decode(record.value));
  if ('lc' in record) return serializer.loadsTyped('json', JSON.stringify(expand(record)));
  const fields: Array<[string, unknown]> = [];
  for (const [key, field] of Object.entries(record)) fields.push([key, await decode(field)]);
  return Object.fromEntries(fields);
}

function expand(stored: Stored): unknown {
  if (stored instanceof Part) return expand(stored.content);
  if (typeof stored === 'string') return unescapeText(stored);
  if (!isObject(stored)) return stored;
  return Array.isArray(stored) ? unfoldList(stored).map(expand) : mapFields(stored, expand);
}

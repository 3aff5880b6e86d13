import { z } from 'zod';

export const MAX_TEXT = 8000;

export const nameSchema = z.string().min(1).max(300);
export const textSchema = z.string().trim().min(1).max(MAX_TEXT);
/** Always in UTC, so that times compare as text. */
export const timeSchema = z
  .union([z.date(), z.iso.datetime({ offset: true })])
  .transform((time) => new Date(time).toISOString());
export const bucketSchema = z.enum(['owner', 'project', 'shared']);
export const sourceSchema = z.enum(['user', 'model', 'system']);
export const statusSchema = z.enum(['active', 'draft', 'pending', 'rejected', 'deprecated', 'probation', 'retracted']);
/** One system, or each of those that the caller works on. */
export const targetsSchema = z.union([nameSchema, z.array(nameSchema)]);
export const refsSchema = z.array(nameSchema).max(50);

/** A model can call a "tool", or ask for a "metric", by any text. */
export const isPlainName = (text: string): boolean => /^[\w.:-]{1,100}$/.test(text);

const tools = z.array(nameSchema).max(50);
const nothing = z.strictObject({});
const call = z.strictObject({
  tool: nameSchema,
  isError: z.boolean(),
  /** The names that it was about, such as a query's metrics or a dashboard's kinds of widget. Only plain ones are kept. */
  about: z
    .array(z.string())
    .max(50)
    .overwrite((names) => names.filter(isPlainName))
    .optional(),
  /** It worked, and found nothing. */
  isEmpty: z.boolean().optional(),
  /** Its result was too long to be shown whole. */
  isCut: z.boolean().optional(),
});

/** What each kind of memory holds beside its text. These are the kinds that can be exported. */
export const DATA = {
  procedure: z.strictObject({ tools, reason: textSchema.optional() }),
  episode: nothing,
  preference: nothing,
  fact: nothing,
  item: z.strictObject({ namespace: z.array(z.string()).min(1), value: z.record(z.string(), z.unknown()) }),
  baseline: z.strictObject({
    metric: nameSchema,
    normal: z.record(nameSchema, z.number()),
    unit: nameSchema.optional(),
    /** How to read the present value. */
    query: textSchema.optional(),
  }),
  event: z.strictObject({ subject: nameSchema.optional() }),
  incident: z.strictObject({ subject: nameSchema.optional() }),
  fix: z.strictObject({
    subject: nameSchema.optional(),
    tool: nameSchema,
    status: nameSchema,
    method: textSchema,
    /** When the fault came back during its hold. It outlives that incident's record. */
    recurredAt: timeSchema.optional(),
  }),
  lesson: z.strictObject({ tool: nameSchema, fix: textSchema, held: z.int(), failed: z.int(), verifiedAt: timeSchema }),
  turn: z.strictObject({
    skill: nameSchema.optional(),
    project: nameSchema.optional(),
    calls: z.array(call).max(1000),
    result: z.string().max(MAX_TEXT),
    feedback: z.enum(['good', 'bad']).optional(),
  }),
};

export type Kind = keyof typeof DATA;
export const KINDS = Object.keys(DATA) as Kind[];

/** Knowledge is a copy of files, so it is ingested again and never exported. */
type AllData = { [K in Kind]: z.output<(typeof DATA)[K]> } & {
  /** `folder` is a fingerprint of the path that it was copied from. */
  document: { hash: string; title: string; folder: string };
  passage: { heading: string; line: number };
};
export type StoredKind = keyof AllData;

export type Bucket = z.output<typeof bucketSchema>;
export type Status = z.output<typeof statusSchema>;

export interface Provenance {
  author: string;
  source: z.output<typeof sourceSchema>;
  /** The name of the author's thread in which it arose. */
  thread?: string | undefined;
  /** Pointers to live state, such as the ids of actions and findings. */
  refs: string[];
  /** The memories that it was made from, and is erased with. */
  derivedFrom: string[];
}

export type MemoryRecord<Which extends StoredKind = Kind> = {
  [K in Which]: {
    id: string;
    kind: K;
    bucket: Bucket;
    project?: string | undefined;
    /** The system that it is true of, such as a cluster. Empty if it is true of any. */
    target: string;
    /** What it is about: a preference's topic, a procedure's task, an incident's signature. */
    topic: string;
    /** Two memories of one kind, bucket and target with the same fingerprint are one. */
    fingerprint: string;
    /** Only an active memory is recalled. */
    status: Status;
    text: string;
    data: AllData[K];
    provenance: Provenance;
    /** When it happened, or was first stored. */
    at: string;
    updatedAt: string;
  };
}[Which];

export const scopeSchema = z.strictObject({
  tenant: nameSchema,
  owner: nameSchema,
  project: nameSchema.optional(),
  /** The buckets beside their own that this caller may write to and review. Default: none. */
  curates: z.array(z.enum(['project', 'shared'])).optional(),
  /** Of the project's and the shared memory, it sees the documents alone. */
  sharesOnlyDocuments: z.boolean().optional(),
});

/** Who is asking. Take it from your authentication, never from a request's body or a model. */
export type Scope = z.output<typeof scopeSchema>;

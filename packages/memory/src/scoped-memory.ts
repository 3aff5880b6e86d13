import { sql } from 'kysely';
import {
  type Erased,
  type ErasurePreview,
  eraseOwner,
  type ForgetInput,
  forget,
  listThreads,
  previewErasure,
  threadIdOf,
} from './governance/erase.ts';
import { type Stats, stats } from './governance/stats.ts';
import { exportMemories, type Imported, importMemories, type MemoryExport } from './governance/transfer.ts';
import type { CommonFolders } from './knowledge/common-folders.ts';
import { type Knowledge, knowledgeOf } from './knowledge/knowledge.ts';
import type { Bucket, MemoryRecord } from './record.ts';
import type { Found } from './search/search.ts';
import type { Context } from './storage/context.ts';
import { reachOf } from './storage/shelves.ts';
import { type Brief, type BriefInput, brief } from './tiers/brief.ts';
import { type Consolidated, consolidate } from './tiers/consolidate.ts';
import * as experience from './tiers/experience.ts';
import { giveFeedback } from './tiers/feedback.ts';
import * as history from './tiers/incidents.ts';
import { type Items, itemsOf } from './tiers/items.ts';
import { type OutcomeQuery, type Outcomes, outcomes, recordTurn, type TurnInput } from './tiers/outcomes.ts';
import { findPatterns, type Pattern } from './tiers/patterns.ts';
import { recordSightings, recordVerdict, type Sightings, type VerdictInput } from './tiers/sightings.ts';

/** One caller's memory. No method takes an owner or a tenant. */
export interface ScopedMemory {
  /** What a turn should know before its first model call: lessons, preferences, related memories and hints. */
  brief(input: BriefInput): Promise<Brief>;
  recall(query: string, options?: experience.RecallOptions): Promise<Found<MemoryRecord<experience.Recalled>>>;
  remember(input: experience.RememberInput): Promise<experience.Remembered>;
  readonly knowledge: Knowledge;
  readonly items: Items;

  recordBaseline(input: history.BaselineInput): Promise<MemoryRecord<'baseline'>>;
  recordEvent(input: history.EventInput): Promise<MemoryRecord<'event'>>;
  /** Give the time at which the fault began. The same signature and time are stored once. */
  recordIncident(input: history.IncidentInput): Promise<MemoryRecord<'incident'>>;
  /** For a scanner, which sees the same fault many times. It records only the incidents that are new. */
  recordSightings(input: Sightings): Promise<void>;
  /** Changes the status of an action's fixes, for a process that knows only its id. */
  recordVerdict(input: VerdictInput): Promise<void>;
  /** Give the time of the verdict. */
  recordFix(input: history.FixInput): Promise<MemoryRecord<'fix'>>;
  timeline(options?: history.TimelineOptions): Promise<Array<MemoryRecord<'event' | 'incident' | 'fix'>>>;
  lessons(query: history.LessonQuery): Promise<Array<MemoryRecord<'lesson'>>>;
  patterns(options?: { target?: string | undefined }): Promise<Pattern[]>;

  recordTurn(input: TurnInput): Promise<MemoryRecord<'turn'>>;
  giveFeedback(turnId: string, feedback: 'good' | 'bad'): Promise<void>;
  outcomes(query?: OutcomeQuery): Promise<Outcomes>;
  /** Consolidates the buckets that the caller may write to. */
  consolidate(): Promise<Consolidated>;

  /** The `thread_id` for a conversation of this name. Only such threads are listed and erased. */
  threadId(name: string): string;
  threads(): Promise<Array<{ name: string; updatedAt: string }>>;
  stats(): Promise<Stats>;
  /** Newest first. `status: 'pending'` is the queue for review. */
  list(options?: experience.ListOptions): Promise<MemoryRecord[]>;
  /** Queues a draft for review. */
  submit(id: string): Promise<MemoryRecord>;
  review(id: string, verdict: 'approve' | 'reject'): Promise<MemoryRecord>;
  /** What the owner has and wrote, or else the whole of one bucket. */
  export(bucket?: Bucket): Promise<MemoryExport>;
  import(exported: unknown): Promise<Imported>;
  /** What `forget` would take, or with no input what `erase` would. */
  previewErasure(input?: ForgetInput): Promise<ErasurePreview>;
  /** Erases one memory, one kind or one thread, with whatever was derived from it. */
  forget(input: ForgetInput): Promise<Erased>;
  /** Erases all that the owner has and wrote, and their threads. */
  erase(): Promise<Erased>;
}

export function scopedMemory(context: Context, common: CommonFolders): ScopedMemory {
  const { scope } = context;
  const bound =
    <Input extends unknown[], Output>(method: (context: Context, ...input: Input) => Output) =>
    (...input: Input): Output =>
      method(context, ...input);
  const writable = (['owner', ...(scope.curates ?? [])] as const).map((bucket) => reachOf(scope, { bucket }));
  return {
    brief: bound(brief),
    recall: bound(experience.recall),
    remember: bound(experience.remember),
    knowledge: knowledgeOf(context, common),
    items: itemsOf(context),
    recordBaseline: bound(history.recordBaseline),
    recordEvent: bound(history.recordEvent),
    recordIncident: bound(history.recordIncident),
    recordSightings: bound(recordSightings),
    recordVerdict: bound(recordVerdict),
    recordFix: bound(history.recordFix),
    timeline: bound(history.timeline),
    lessons: bound(history.lessons),
    patterns: async ({ target } = {}) =>
      (await findPatterns(context, reachOf(scope, { target }))).map(([pattern]) => pattern),
    recordTurn: bound(recordTurn),
    giveFeedback: bound(giveFeedback),
    outcomes: bound(outcomes),
    consolidate: () => consolidate(context, sql`(${sql.join(writable, sql` or `)})`),
    threadId: (name) => threadIdOf(scope, name),
    threads: () => listThreads(context),
    stats: bound(stats),
    list: bound(experience.list),
    submit: bound(experience.submit),
    review: bound(experience.review),
    export: bound(exportMemories),
    import: bound(importMemories),
    previewErasure: bound(previewErasure),
    forget: bound(forget),
    erase: bound(eraseOwner),
  };
}

export { type Erased, type ErasurePreview, type ForgetInput, threadIdOf } from './governance/erase.ts';
export type { Stats } from './governance/stats.ts';
export type { Imported, MemoryExport } from './governance/transfer.ts';
export type { Ingested, IngestInput } from './knowledge/ingest.ts';
export type { Citation, FindOptions, Knowledge, Page, ReadOptions } from './knowledge/knowledge.ts';
export type { Skipped } from './knowledge/read-folder.ts';
export { MemoryError, type MemoryErrorCode } from './memory-error.ts';
export { memoryMigrations } from './migrations.ts';
export { type Memory, type MemoryOptions, type MemoryStatus, openMemory } from './open-memory.ts';
export {
  type Bucket,
  KINDS,
  type Kind,
  type MemoryRecord,
  type Provenance,
  type Scope,
  type Status,
} from './record.ts';
export type { ScopedMemory } from './scoped-memory.ts';
export {
  type Embedder,
  type LocalOptions,
  localEmbedder,
  ollamaEmbedder,
  openAiEmbedder,
  type ServerOptions,
} from './search/embedders.ts';
export type { Found, Match, SearchMode } from './search/search.ts';
export type { Mutation } from './storage/context.ts';
export { type Brief, type BriefInput, describeMemory } from './tiers/brief.ts';
export type { Consolidated } from './tiers/consolidate.ts';
export type { ListOptions, RecallOptions, Remembered, RememberInput } from './tiers/experience.ts';
export type {
  BaselineInput,
  EventInput,
  FixInput,
  IncidentInput,
  LessonQuery,
  TimelineOptions,
} from './tiers/incidents.ts';
export type { Items } from './tiers/items.ts';
export { type Journal, journalOf } from './tiers/journal.ts';
export type { OutcomeQuery, Outcomes, ToolRate, TurnInput } from './tiers/outcomes.ts';
export type { Pattern } from './tiers/patterns.ts';
export type { Sightings, VerdictInput } from './tiers/sightings.ts';
export { fitThread, type MessageFormat } from './tiers/working.ts';

import type { Kysely } from 'kysely';
import { escapeName, unescapeName } from '../storage/encoding.ts';

export interface CheckpointRow {
  thread_key: string;
  namespace: string;
  checkpoint_id: Buffer;
  parent_id: Buffer | null;
  checkpoint: string;
  metadata: string;
}

export interface WriteRow {
  thread_key: string;
  namespace: string;
  checkpoint_id: Buffer;
  task_id: Buffer;
  position: number;
  task_path: string;
  channel: string;
  value: string;
}

export type Database = Kysely<{
  /** A thread that is deleted and begun again gets a new key, so nothing cached under the old one is ever used. */
  exa_checkpoint_threads: { thread_id: string; thread_key: string; updated_at: string; title: string | null };
  exa_checkpoint_journal: { thread_key: string; position: number; entry: string };
  exa_checkpoints: CheckpointRow;
  exa_checkpoint_writes: WriteRow;
  exa_checkpoint_parts: { thread_key: string; part_id: string; content: string };
}>;

const UUID = /^[0-9a-f]{8}(-[0-9a-f]{4}){3}-[0-9a-f]{12}$/;

/** Ids are most of a write's row and index. A UUID is packed, in order, behind a zero that no escaped name holds. */
export function idToBytes(id: string): Buffer {
  return UUID.test(id) ? Buffer.from(`00${id.replaceAll('-', '')}`, 'hex') : Buffer.from(escapeName(id));
}

export function idFromBytes(bytes: Buffer): string {
  if (bytes[0] !== 0) return unescapeName(bytes.toString());
  return bytes.toString('hex', 1).replace(/(.{8})(.{4})(.{4})(.{4})/, '$1-$2-$3-$4-');
}

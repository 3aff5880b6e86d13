import { basename, resolve } from 'node:path';
import { type Call, ExaError, once, toExaError } from '@exaops/core';
import type { Journal, Memory, MemoryError, ScopedMemory, SearchMode, Skipped } from '@exaops/memory';
import type { Caller } from '@exaops/safety';
import type { Kysely } from 'kysely';
import type { ModelSettings } from '../backends/model-settings.ts';
import type { JournalEntry } from '../turn/journal.ts';
import type { MemorySettings } from './settings.ts';

export interface MemoriesOptions {
  settings: MemorySettings & Pick<ModelSettings, 'OLLAMA_HOST' | 'OPENAI_BASE_URL' | 'OPENAI_API_KEY'>;
  /** A database with `memoryMigrations` and `agentMigrations`. */
  openDatabase(): Promise<Kysely<unknown>>;
  /** Where an embedding model is kept. */
  home: string;
  /** The principals who may change the project's and the shared memory. */
  admins: readonly string[];
  /** Those of them who keep the server: they consolidate every tenant's memory, and are told its paths. */
  operators: readonly string[];
  /** The ids of the targets beside a call's own, such as an ML platform, whose memories are recalled too. */
  targets?: readonly string[];
  /** Other packages' tables that an erasure deletes from, and so must rewrite. */
  alsoScrub?: readonly string[];
  redact<Value>(value: Value): Value;
}

export type Owner = Pick<Caller, 'tenant' | 'principal'>;

/** What a model has before it in a turn, by which its tools tell whose words it wants to keep. */
export interface Heard {
  session: string;
  /** The user's own words. */
  questions: string[];
  /** The ids of the memories that it was shown. */
  recalled: string[];
}

export interface Memories {
  readonly isOn: boolean;
  isOperator(caller: Pick<Call, 'principal' | 'mayRead'>): boolean;
  readonly admins: readonly string[];
  readonly settings: MemorySettings;
  /** By thread, while a turn of it runs. */
  readonly heard: Map<string, Heard>;
  /** Runs `work` on the caller's own memory. The library loads at the first call. */
  use<Result>(
    caller: Owner & Pick<Call, 'mayRead'>,
    work: (mine: ScopedMemory, whole: Memory) => Promise<Result>,
  ): Promise<Result>;
  /** The caller's sessions, which are kept with memory off or broken too. */
  journalOf(caller: Owner): Promise<Journal<JournalEntry>>;
  targetsOf(caller: Pick<Caller, 'target'>): string[];
  /** How a search worked, with a notice in the words of Exa's settings and commands. */
  modeOf(search: SearchMode): SearchMode;
}

/** The first segment of the paths of a folder's documents. */
export const folderName = (path: string): string =>
  basename(resolve(path))
    .replace(/[^\w.-]+/g, '-')
    .replace(/^\W+/, '')
    .slice(0, 64) || 'docs';

/** A turn holds this lease, and so does an erasure of its thread. */
export async function threadOf(
  { tenant, principal: owner }: Owner,
  session: string,
): Promise<{ id: string; lease: string }> {
  const id = (await import('@exaops/memory')).threadIdOf({ tenant, owner }, session);
  return { id, lease: `thread ${id}` };
}

export const describeSkipped = ({ path, reason }: Skipped): string => `Skipped ${path}: ${reason}.`;

export const isMemoryError = (error: unknown): error is MemoryError =>
  error instanceof Error && error.name === 'MemoryError';

/** For work that goes on when memory fails: what to tell the user. */
export function troubleWith(consequence: string, error: unknown): string {
  const { message, remedy } = toExaError(error);
  return `${consequence} ${message} ${remedy}`;
}

export function createMemories(options: MemoriesOptions): Memories {
  const { settings, admins, operators } = options;
  const isOperator: Memories['isOperator'] = ({ principal, mayRead }) => operators.includes(principal) && !mayRead;
  const open = once(async () => (await import('./open.ts')).open(options));
  return {
    isOn: settings.EXA_MEMORY,
    admins,
    isOperator,
    settings,
    heard: new Map(),
    journalOf: async ({ tenant, principal: owner }) =>
      (await import('@exaops/memory')).journalOf(await options.openDatabase(), { tenant, owner }),
    targetsOf: ({ target }) => [target.id, ...(options.targets ?? [])],
    async use({ tenant, principal: owner, mayRead }, work) {
      try {
        const whole = await open();
        const curates = admins.includes(owner) && !mayRead ? (['project', 'shared'] as const) : [];
        // The team's incidents, lessons and facts are prose about any namespace, which no review can sort.
        const scope = { tenant, owner, project: settings.EXA_PROJECT, sharesOnlyDocuments: Boolean(mayRead) };
        return await work(whole.for({ ...scope, curates: [...curates] }), whole);
      } catch (cause) {
        if (!isMemoryError(cause)) throw cause;
        const { code, message } = cause;
        const isSetting = settings.EXA_DOCS_FOLDERS.some((folder) => message.includes(`${folder}:`));
        if (isSetting && !isOperator({ principal: owner, mayRead }))
          throw new ExaError({
            code,
            message: 'A folder of documents cannot be read.',
            remedy: 'Tell an admin.',
            cause,
          });
        throw new ExaError({ code, message, remedy: isSetting ? 'Correct EXA_DOCS_FOLDERS.' : cause.remedy, cause });
      }
    },
    modeOf({ mode, notice }) {
      if (settings.EXA_EMBEDDER === 'none')
        return {
          mode: 'lexical',
          notice: 'Recall is lexical: it matches words only. Set EXA_EMBEDDER to match meaning too.',
        };
      return {
        mode,
        notice:
          mode === 'partial' ? `Recall by meaning is partial. ${notice} Run: exa agent memory consolidate` : notice,
      };
    },
  };
}

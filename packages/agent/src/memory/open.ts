import { join } from 'node:path';
import { ExaError } from '@exaops/core';
import { type Embedder, localEmbedder, type Memory, ollamaEmbedder, openAiEmbedder, openMemory } from '@exaops/memory';
import { ollamaUrl } from '../backends/ollama-url.ts';
import { MANUAL } from '../built-in.ts';
import { folderName, type MemoriesOptions } from './create-memories.ts';

/** Few enough that no question waits long for the manual to be embedded. */
const CATCH_UP = 32;
const SILENCE_SECONDS = 30;

/** It takes the same proxy as a model's requests. */
const fetch: typeof globalThis.fetch = async (url, init) =>
  (await import('../backends/fetch-until-silent.ts')).fetchUntilSilent(String(url), SILENCE_SECONDS, init as object);

function embedderOf({ settings, home }: MemoriesOptions): Embedder | undefined {
  const {
    EXA_EMBEDDER: kind,
    EXA_EMBEDDING_MODEL: model,
    EXA_EMBEDDING_URL: url,
    EXA_EMBEDDING_API_KEY: apiKey,
  } = settings;
  if (kind === 'none') return undefined;
  if (kind === 'local') return localEmbedder({ model, cacheFolder: join(home, 'models') });
  if (kind === 'ollama') return ollamaEmbedder({ url: url ?? ollamaUrl(settings.OLLAMA_HOST), model, apiKey, fetch });
  // The chat model's key goes only to the chat model's server.
  const server = url ? { url, apiKey } : { url: settings.OPENAI_BASE_URL, apiKey: apiKey ?? settings.OPENAI_API_KEY };
  return openAiEmbedder({ ...server, model, fetch });
}

function foldersOf(paths: readonly string[]): Record<string, string> {
  const folders = new Map([['manual', MANUAL]]);
  for (const path of paths) {
    const name = folderName(path);
    if (folders.has(name)) {
      const message = `EXA_DOCS_FOLDERS has ${path}, and another folder is named ${name}.`;
      throw new ExaError({ code: 'invalid_setting', message, remedy: 'Rename it, or give a link with another name.' });
    }
    folders.set(name, path);
  }
  return Object.fromEntries(folders);
}

export async function open(options: MemoriesOptions): Promise<Memory> {
  const { settings, redact } = options;
  return openMemory({
    db: await options.openDatabase(),
    embedder: embedderOf(options),
    folders: foldersOf(settings.EXA_DOCS_FOLDERS),
    holdMinutes: settings.EXA_HOLD_MINUTES,
    keepDays: settings.EXA_RETENTION_DAYS,
    catchUp: CATCH_UP,
    alsoScrub: ['exa_routing', 'exa_routing_turns', 'exa_skills', ...(options.alsoScrub ?? [])],
    redact,
  });
}

import { listSetting, textSetting } from '@exaops/core';
import { z } from 'zod';
import { keySetting, numberSetting, urlSetting } from '../backends/model-settings.ts';

export const memorySettings = z.object({
  EXA_MEMORY: textSetting
    .pipe(z.stringbool('Expected true or false'))
    .default(true)
    .describe('Whether anything is remembered or recalled'),
  EXA_EMBEDDER: textSetting
    .pipe(z.enum(['none', 'ollama', 'openai', 'local'], 'Expected none, ollama, openai or local'))
    .default('none')
    .describe('What gives recall by meaning; with none, it matches words only'),
  EXA_EMBEDDING_MODEL: textSetting.optional().describe("The model to use, in place of the embedder's own"),
  EXA_EMBEDDING_URL: urlSetting.optional().describe("The embedder's URL, in place of OLLAMA_HOST or OPENAI_BASE_URL"),
  EXA_EMBEDDING_API_KEY: keySetting.optional().describe("The embedder's key"),
  EXA_HOLD_MINUTES: numberSetting
    .pipe(z.number().min(0).max(525_600))
    .default(30)
    .describe('How long a verified fix must go without a recurrence before it is offered again'),
  EXA_RETENTION_DAYS: numberSetting
    .pipe(z.number().positive().max(36_500))
    .default(90)
    .describe('How long idle sessions, resolved incidents, ended runs and usage are kept'),
  EXA_CONSOLIDATE_MINUTES: numberSetting
    .pipe(z.number().positive().max(10_080))
    .default(60)
    .describe('How often the server consolidates memory'),
  EXA_PROJECT: textSetting.pipe(z.string().max(300)).optional().describe('The project whose memory is read too'),
  EXA_DOCS_FOLDERS: z
    // A path may hold spaces.
    .preprocess(
      (value) => (typeof value === 'string' ? value.split(',').filter((path) => path.trim()) : value),
      listSetting,
    )
    .default([])
    .describe('Folders of documents that everyone may search, with commas between'),
});

export type MemorySettings = z.output<typeof memorySettings>;

import { expect, it, vi } from 'vitest';

it('loads its main entry without LangChain', async () => {
  const packages = ['@langchain/core/messages', '@langchain/langgraph-checkpoint'];
  for (const name of packages) vi.doMock(name, () => Promise.reject(new Error(`${name} was loaded`)));
  expect(Object.keys(await import('../src/index.ts')).sort()).toEqual([
    'KINDS',
    'MemoryError',
    'describeMemory',
    'fitThread',
    'journalOf',
    'localEmbedder',
    'memoryMigrations',
    'ollamaEmbedder',
    'openAiEmbedder',
    'openMemory',
    'threadIdOf',
  ]);
  await expect(import('../src/langgraph/index.ts')).rejects.toThrow();
});

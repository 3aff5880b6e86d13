import { defineConfig } from 'vitest/config';
import { LongestFirst } from './test/longest-first.ts';

export default defineConfig({
  ssr: { resolve: { conditions: ['@exaops/source', 'node'] } },
  test: {
    include: ['{packages,apps}/*/{src,test}/**/*.test.ts', 'test/**/*.test.ts'],
    setupFiles: ['./test/seed.ts'],
    // LangGraph's conformance suite for checkpointers calls `describe` and `it` as globals.
    globals: true,
    // Most of the time goes to waiting for real services, so three files run at once even on two cores.
    maxWorkers: 3,
    sequence: { sequencer: LongestFirst },
    testTimeout: 120_000,
    hookTimeout: 180_000,
  },
});

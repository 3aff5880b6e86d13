import { labHas } from '@exaops/lab';
import { afterAll, beforeAll, describe } from 'vitest';
import { closeShared, openShared } from './support/shared.ts';
import { STAGE_NEEDS } from './support/start-stage.ts';

// The services take minutes to start, so every area's suite runs in this one file, on one stage.
describe.skipIf(![...STAGE_NEEDS, 'chromium'].every(labHas))('console', () => {
  beforeAll(openShared, 600_000);
  afterAll(closeShared);
  for (const [path, load] of Object.entries(import.meta.glob('./suites/*.ts')))
    describe(path.slice('./suites/'.length, -'.ts'.length), async () => void (await load()));
});

import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { expect, it, onTestFinished } from 'vitest';
import { createExa } from '../src/index.ts';

const EXA_FROM = fileURLToPath(new URL('../../../examples/outage', import.meta.url));

it.each(['diagnose', 'report'])('says that %s needs the live ML platform, and what reads a dump', async (operation) => {
  const EXA_HOME = mkdtempSync(join(tmpdir(), 'exa-home-'));
  const exa = await createExa({ env: { EXA_HOME, EXA_FROM } });
  onTestFinished(() => exa.close().then(() => rmSync(EXA_HOME, { recursive: true })));
  await expect(exa.run(operation)).rejects.toMatchObject({
    code: 'conflict',
    remedy: expect.stringMatching(/exa scan$/),
  });
});

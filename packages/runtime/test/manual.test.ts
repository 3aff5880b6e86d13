import { mkdtempSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { redact } from '@exaops/safety';
import { expect, it, onTestFinished } from 'vitest';
import { createExa } from '../src/index.ts';

const DOCS = new URL('../../../docs/', import.meta.url);
const pages = readdirSync(DOCS).filter((name) => name.endsWith('.md'));

it('can read every page of its own manual', async () => {
  const EXA_HOME = mkdtempSync(join(tmpdir(), 'exa-home-'));
  const exa = await createExa({ env: { EXA_HOME, OLLAMA_HOST: '127.0.0.1:2' } });
  onTestFinished(() => exa.close().then(() => rmSync(EXA_HOME, { recursive: true })));
  const listed = JSON.stringify(await exa.run('list_docs'));
  expect(pages.filter((name) => !listed.includes(`manual/${name}`))).toEqual([]);
});

it('leaves whole the examples that say where a key is kept', () => {
  const lines = pages.flatMap((name) => readFileSync(new URL(name, DOCS), 'utf8').split('\n'));
  const examples = lines.filter((line) => /\$\(cat |process\.env/.test(line));
  expect(examples.length).toBeGreaterThan(3);
  expect(examples.map((line) => redact(line))).toEqual(examples);
  expect(redact('KEY_PASSWORD=$(cat f)hunter2-77')).not.toContain('hunter2');
});

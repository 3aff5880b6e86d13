import { copyFileSync, readdirSync, readFileSync, renameSync } from 'node:fs';
import { join } from 'node:path';
import { createExa } from '@exaops/runtime';
import { expect, it } from 'vitest';
import { installation } from './exa.ts';

it('keeps a pause across runs, shows it in doctor, and audits it', async () => {
  const exa = installation();
  expect((await exa.run('actions pause --reason "change freeze"')).stdout).toMatch(
    /paused.*change freeze.*actions resume/s,
  );
  expect((await exa.run('doctor')).stdout).toMatch(/! Changes +All changes are paused/);
  expect((await exa.run('actions resume')).stdout).toContain('allowed again');
  expect((await exa.run('audit --since 1h --event resumed --json')).json().entries).toMatchObject([{ sequence: 2 }]);
  expect((await exa.run('audit --until 2020-01-31T09:00')).stdout).toBe('No entries.\n');
  expect(await exa.run('audit --since 2027-02-30')).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('such as 2h'),
  });
});

it('exports a log of several pages whole, with no cell that a spreadsheet would run', async () => {
  const exa = installation();
  const library = await createExa({ env: { EXA_HOME: exa.state } });
  for (let count = 0; count < 2000; count++) await library.run('actions_pause');
  await library.run('actions_pause', { reason: '=SUM(1,"2")\nand more' });
  await library.close();

  const lines = (await exa.run('audit export --since 1h')).stdout.trimEnd().split('\n');
  expect(lines.map((line) => JSON.parse(line).sequence)).toEqual(Array.from({ length: 2001 }, (_, at) => at + 1));
  const csv = (await exa.run('audit export --format csv')).stdout;
  expect([csv.match(/^"sequence",/gm).length, csv.match(/^\d+,/gm).length]).toEqual([1, 2001]);
  expect(csv.endsWith(`,"'=SUM(1,""2"")\nand more","library"\n`)).toBe(true);
  expect((await exa.run('audit export --actor nobody')).stdout).toBe('');
  expect((await exa.run('audit export --json')).stderr).toContain('one page');
});

it('rotates a generated key, finishes a rotation that was cut short, and refuses the old key', async () => {
  const exa = installation();
  const file = join(exa.state, 'exa.db.key');
  await exa.run('actions pause');
  copyFileSync(file, `${file}.old`);
  expect((await exa.run('audit rotate-key')).status).toBe(0);
  const stale = await exa.run('actions resume', { EXA_SECRET_KEY: readFileSync(`${file}.old`, 'utf8') });
  expect(stale).toMatchObject({ status: 2, stderr: expect.stringContaining('the key was rotated') });

  // As a crash leaves it between the database's commit and the file's replacement.
  renameSync(file, `${file}.next`);
  renameSync(`${file}.old`, file);
  expect((await exa.run('actions resume')).status).toBe(0);
  await exa.run('audit rotate-key');
  expect(readdirSync(exa.state).sort()).toEqual(['exa.db', 'exa.db.key']);
  expect((await exa.run('audit verify --json')).json()).toEqual({ intact: true, entries: 3 });
});

it('rotates a key that is a setting only to one that it is given', async () => {
  const exa = installation({ EXA_SECRET_KEY: 'a'.repeat(32) });
  const next = 'b'.repeat(32);
  expect((await exa.run('audit rotate-key')).stderr).toContain('EXA_NEXT_SECRET_KEY');
  expect((await exa.run('audit rotate-key', { EXA_NEXT_SECRET_KEY: next })).status).toBe(0);
  expect((await exa.run('audit verify', { EXA_SECRET_KEY: next })).stdout).toContain('intact');
});

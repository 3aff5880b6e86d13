import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterEach, beforeEach, expect, it, vi } from 'vitest';
import { canInstall, install, isInstalled, labHas, startPostgres } from './index.ts';
import { type Folder, temporaryFolder } from './system/temporary-folder.ts';

let folder: Folder;
beforeEach(async () => {
  folder = await temporaryFolder('test');
  vi.stubEnv('XDG_CACHE_HOME', folder.path);
  vi.stubEnv('PATH', folder.path);
  vi.stubEnv('CI', '');
});
afterEach(async () => {
  vi.unstubAllEnvs();
  await folder.release();
});

function fakeMicromamba(ending) {
  const script = `#!/bin/sh\necho "$@" >> "$XDG_CACHE_HOME/calls"\n/bin/mkdir -p "$5/bin"\n${ending}\n`;
  writeFileSync(join(folder.path, 'micromamba'), script, { mode: 0o755 });
}

it('skips what is missing, except in CI, where it fails', async () => {
  expect(canInstall()).toBe(false);
  expect(labHas('postgres')).toBe(false);
  await expect(install('postgres')).rejects.toThrow('micromamba, which is not on PATH');
  vi.stubEnv('CI', 'true');
  expect(labHas('postgres')).toBe(true);
  await expect(startPostgres()).rejects.toThrow('postgres programs are not installed');
});

it('does not take a broken install for a finished one', async () => {
  fakeMicromamba('echo disk full >&2; exit 1');
  await expect(install('postgres')).rejects.toThrow('disk full');
  expect(isInstalled('postgres')).toBe(false);

  const remnant = join(folder.path, 'exa-lab/postgres/remnant');
  mkdirSync(remnant);
  fakeMicromamba('');
  await install('postgres');
  expect(isInstalled('postgres')).toBe(true);
  expect(existsSync(remnant)).toBe(false);
});

it('installs once, from conda-forge alone, however many ask', async () => {
  fakeMicromamba('');
  await Promise.all([install('kubernetes'), install('kubernetes')]);
  await install('kubernetes');
  const calls = readFileSync(join(folder.path, 'calls'), 'utf8').trim().split('\n');
  expect(calls).toEqual([expect.stringContaining('--override-channels --channel conda-forge kubernetes-server=1.34')]);
});

it('takes the Chromium on PATH, and installs one only for root', async () => {
  const script = `#!/bin/sh\necho "$@" >> "$XDG_CACHE_HOME/calls"\n[ "$2" = update ] || : > "$PATH/chromium"\n`;
  writeFileSync(join(folder.path, 'apt-get'), script, { mode: 0o755 });
  const user = vi.spyOn(process, 'getuid').mockReturnValue(1000);
  await expect(install('chromium')).rejects.toThrow('apt-get install chromium');
  user.mockReturnValue(0);
  await install('chromium');
  await install('chromium');
  user.mockRestore();
  expect(labHas('chromium')).toBe(true);
  expect(readFileSync(join(folder.path, 'calls'), 'utf8')).toMatch(/^-qq update\n-qq install .* chromium .*\n$/);
});

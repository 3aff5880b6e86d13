import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { copyOfCheckout, expectWorking, folderNamed, ROOT, shellOf } from './shipping.ts';

it("installs a working exa from a git URL, by the README's command", { timeout: 900_000 }, async () => {
  const [command] = /^npm install .*git\+\S+/m.exec(readFileSync(join(ROOT, 'README.md'), 'utf8'));
  const words = command.replace(/git\+\S+/, `git+file://${await copyOfCheckout('repository')}`).split(' ');
  const [shell, prefix, cwd] = [shellOf(), folderNamed('prefix'), folderNamed('elsewhere')];
  await shell.run(cwd, words, { npm_config_prefix: prefix });
  await expectWorking(shell, cwd, join(prefix, 'bin/exa'));
  expect(await shell.run(cwd, [join(prefix, 'bin/exa'), '--version'])).toMatch(/^\d+\.\d+\.\d+/);
});

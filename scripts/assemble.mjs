// node scripts/assemble.mjs PACKAGE FOLDER: builds a package into a folder that needs nothing but Node.
// With no arguments it is the `prepare` hook, and does so only in the clone that npm makes for a git URL.
import { existsSync, mkdirSync } from 'node:fs';
import { basename, join } from 'node:path';
import { ROOT, setUp, step } from './workspace.mjs';

const FOR_NPM = join(ROOT, 'assembled');
const [name = '@exaops/cli', folder = FOR_NPM] = process.argv.slice(2);

// npm runs the hook twice there, and the install below runs it again. The folder tells them that it has begun.
if (folder !== FOR_NPM || (basename(ROOT).startsWith('git-clone') && !existsSync(FOR_NPM))) {
  mkdirSync(folder, { recursive: true });
  await setUp();
  // npm leaves a symbolic link out of a package, and stalls on hard links.
  const layout = ['node-linker=hoisted', 'package-import-method=copy', 'inject-workspace-packages=true'].map(
    (each) => `--config.${each}`,
  );
  await step('pnpm', ['--filter', name, 'deploy', '--prod', ...layout, folder], {
    remedy: `${name} could not be assembled.`,
  });
}

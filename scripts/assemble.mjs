// node scripts/assemble.mjs PACKAGE FOLDER: copies a built package into a folder that needs nothing but Node.
// With no arguments it is the `prepare` hook, and builds and copies exa, but only in the clone that npm makes for a git URL.
import { existsSync, mkdirSync, readdirSync, rmSync } from 'node:fs';
import { basename, join } from 'node:path';
import { ROOT, setUp, step } from './workspace.mjs';

const FOR_NPM = join(ROOT, 'assembled');
const [name = '@exaops/cli', folder = FOR_NPM] = process.argv.slice(2);

// npm runs the hook twice there, and the install below runs it again. The folder tells them that it has begun.
if (folder !== FOR_NPM || (basename(ROOT).startsWith('git-clone') && !existsSync(FOR_NPM))) {
  mkdirSync(folder, { recursive: true });
  if (folder === FOR_NPM) await setUp();
  // npm leaves a symbolic link out of a package, and stalls on hard links.
  const layout = ['node-linker=hoisted', 'package-import-method=copy', 'inject-workspace-packages=true'].map(
    (each) => `--config.${each}`,
  );
  await step('pnpm', ['--filter', name, 'deploy', '--prod', ...layout, folder], {
    remedy: `${name} could not be assembled.`,
  });
  // Two files in three are types and source maps, which Node never loads, and npm's time goes by the file.
  for (const entry of readdirSync(folder, { recursive: true, withFileTypes: true }))
    if (entry.isFile() && /\.(map|[cm]?ts)$/.test(entry.name)) rmSync(join(entry.parentPath, entry.name));
}

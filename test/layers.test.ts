import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { expect, it } from 'vitest';

const ROOT = fileURLToPath(new URL('..', import.meta.url));

/** A package imports only from rows before its own. The lab imports none, and is for tests alone. */
const ROWS = [
  ['router', 'safety', 'store'],
  ['memory', 'core'],
  ['tools-metrics', 'views'],
  ['tools-k8s'],
  ['tools-mlops', 'monitor', 'plans', 'agent', 'evals'],
  ['runtime'],
  ['console'],
  ['server'],
  ['cli'],
];
const rowOf = (name) => ROWS.findIndex((row) => row.includes(name));

const packages = ['packages', 'apps'].flatMap((group) =>
  readdirSync(join(ROOT, group)).map((name) => {
    const folder = join(ROOT, group, name);
    const sources = readdirSync(join(folder, 'src'), { recursive: true }).filter((file) =>
      /(?<!\.test|test-support)\.tsx?$/.test(file),
    );
    const imports = sources.flatMap((file) =>
      [
        ...readFileSync(join(folder, 'src', file), 'utf8').matchAll(
          /(?:from |import\()'((?:@[\w-]+\/)?[\w-]+)(?:\/[^']*)?'/g,
        ),
      ].map(([, module]) => module),
    );
    return {
      name,
      imports: [...new Set(imports)],
      manifest: JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8')),
    };
  }),
);

it.each(packages)('$name imports only from the rows before it', ({ name, imports }) => {
  const siblings = imports.flatMap((module) => /^@exaops\/(.+)/.exec(module)?.[1] ?? []);
  expect(siblings.filter((sibling) => rowOf(sibling) < 0 || rowOf(sibling) >= rowOf(name))).toEqual([]);
  expect(rowOf(name) >= 0).toBe(name !== 'lab');
});

it.each(packages.filter(({ manifest }) => !manifest.private))(
  '$name declares all that it imports',
  ({ imports, manifest }) => {
    // The console is published as a bundle.
    const bundled = manifest.name === '@exaops/console' && manifest.devDependencies;
    const declared = { ...manifest.dependencies, ...manifest.peerDependencies, ...bundled };
    expect(imports.filter((module) => !declared[module] && !manifest.devDependencies?.[`@types/${module}`])).toEqual(
      [],
    );
  },
);

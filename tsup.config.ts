import { readFileSync } from 'node:fs';
import { defineConfig } from 'tsup';

interface Manifest {
  exports?: Record<string, Record<string, string>>;
  bin?: Record<string, string>;
}

// Every package builds with this file. Its entries are whatever its package.json makes public.
const { exports = {}, bin = {} }: Manifest = JSON.parse(readFileSync('package.json', 'utf8'));
const libraries = Object.values(exports).flatMap((entry) => entry['@exaops/source'] ?? []);
const programs = Object.keys(bin).length > 0 ? ['./src/main.ts'] : [];

// Finding and loading the parser's eight files is a large part of `exa --help`. It is CommonJS, so it needs a `require`.
const withParser = {
  noExternal: ['commander'],
  banner: {
    js: "import { createRequire as requireFor } from 'node:module'; const require = requireFor(import.meta.url);",
  },
};

export default defineConfig({
  entry: [...libraries, ...programs],
  format: 'esm',
  target: 'node20',
  removeNodeProtocol: false,
  sourcemap: true,
  clean: true,
  silent: true,
  ...(programs.length > 0 && withParser),
});

// `npm run pack -- FOLDER` writes each public package there as a tarball, with its types.
import { resolve } from 'node:path';
import { install, say, step } from './workspace.mjs';

const [folder] = process.argv.slice(2);
if (!folder) {
  say('Name a folder for the tarballs: npm run pack -- FOLDER');
  process.exit(2);
}
const destination = resolve(process.env.INIT_CWD ?? '.', folder);
await install();
say('Building, with type declarations.');
await step('turbo', ['run', 'build', 'build:types', '--output-logs=errors-only'], { remedy: 'The build failed.' });
const publicOnes = ['./packages/*', './apps/*', '!@exaops/lab'].map((filter) => `--filter=${filter}`);
await step('pnpm', [...publicOnes, 'pack', '--pack-destination', destination], { remedy: 'Packing failed.' });
say(`The tarballs are in ${destination}.`);

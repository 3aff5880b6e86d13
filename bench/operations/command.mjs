// An operation as a cold command.
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { commandLine } from '../../packages/core/dist/surface/index.js';
import { EXA, measure } from '../measure.mjs';
import { requireSuccess } from './require-success.mjs';

/** The command as a person gives it, with a file for a long text and `--yes` for an erasure. */
function typed(spec, { ...input }, folder) {
  const { consent, file } = spec.cli;
  const flags = ['--json'];
  if (consent) flags.push('--yes');
  if (input[file]) {
    writeFileSync(join(folder, 'input'), typeof input[file] === 'string' ? input[file] : JSON.stringify(input[file]));
    flags.push('-f', join(folder, 'input'));
  }
  for (const field of [consent?.field, file]) delete input[field];
  return commandLine(spec, input, flags);
}

/** Gives the milliseconds, and rejects if the command ends in an error. */
export async function timeCommand(spec, input, { env, folder }) {
  const line = `exec "$0" "$1" ${typed(spec, input, folder)}`;
  const output = join(folder, 'output');
  // A status of 1 or 3 can be a result too: a failed check, or a proposal. An error has 1 as well, so the output decides.
  const { seconds } = await measure('sh', ['-c', line, process.execPath, EXA], { env, output, statuses: [0, 1, 3] });
  requireSuccess(readFileSync(output, 'utf8'));
  return Math.round(seconds * 1000);
}

import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { EXA, measure } from '../measure.mjs';

/** A new home with the installation's key and a backup of its database, so that a restore replaces nothing. */
export async function withEmptyDatabase(exa, work) {
  const backup = join(exa.folder, 'to-restore.db');
  await measure(process.execPath, [EXA, 'db', 'backup', backup], { env: exa.env });
  const key = readFileSync(join(exa.env.EXA_HOME, 'exa.db.key'), 'utf8').trim();
  return work({ ...exa, backup, env: { ...exa.env, EXA_HOME: join(exa.folder, 'restored'), EXA_SECRET_KEY: key } });
}

import { rename } from 'node:fs/promises';
import { defineControl, ExaError, type Operation } from '@exaops/core';
import { z } from 'zod';
import { keyFrom } from '../key-file.ts';
import type { Settings } from '../settings-schema.ts';
import { type Database, nextKeyFile } from './database.ts';

/** `exa audit rotate-key`. It has no route: it ends with a change to this machine's files or settings. */
export function rotateKeyOperation(database: Database, { EXA_NEXT_SECRET_KEY }: Settings): Operation {
  return defineControl({
    name: 'audit_rotate_key',
    description: 'Move the database to a new secret key. The audit log and all actions are kept.',
    input: z.object({}),
    output: z.object({ file: z.string().optional() }),
    access: { standing: 'operators' },
    cli: { words: ['audit', 'rotate-key'] },
    async run(_input, call, executor) {
      const [gate, { leases }] = await Promise.all([executor.gate(), database.open()]);
      const { keyFile } = database;
      if (!keyFile) {
        if (!EXA_NEXT_SECRET_KEY) {
          throw new ExaError({
            code: 'invalid_setting',
            message: 'The key is set in EXA_SECRET_KEY, so Exa cannot keep a new one for you.',
            remedy: 'Generate one with `openssl rand -hex 32`, and set it as EXA_NEXT_SECRET_KEY for every process.',
          });
        }
        await gate.rotateKey(EXA_NEXT_SECRET_KEY, call);
        return {};
      }
      const lease = await leases.acquire('key rotation');
      if (!lease)
        throw new ExaError({ code: 'conflict', message: 'A rotation is under way.', remedy: 'Let it finish.' });
      try {
        // The new key is on disk before the database needs it, so a crash at any point loses nothing.
        await gate.rotateKey(await keyFrom(nextKeyFile(keyFile)), call);
        await rename(nextKeyFile(keyFile), keyFile);
        return { file: keyFile };
      } finally {
        await lease.release();
      }
    },
    present: ({ file }) =>
      file
        ? `The new key is in ${file}. Back it up, and restart any other Exa process.`
        : 'The database is on the new key. Make it EXA_SECRET_KEY for every process, and unset EXA_NEXT_SECRET_KEY.',
  });
}

import type { Examination } from '@exaops/core';
import type { Plans } from '@exaops/plans';
import { doubtfulAdmins } from './access/principals.ts';
import type { Database } from './database/database.ts';
import { misspeltVariables } from './read-settings.ts';
import type { Settings } from './settings-schema.ts';

type Slip = Record<'detail' | 'remedy', string>;

/** Says nothing where runs are embedded. */
export const temporalExamination = (plans: Plans, host: string | undefined): Examination => ({
  name: 'temporal',
  async run({ target, command }) {
    if (!host) return [];
    if (await (await (await plans.workings()).temporal?.())?.hasWorker(target.id))
      return [{ name: 'temporal', status: 'ok', detail: `${host}, with a worker` }];
    const remedy = `Start a server, or: ${command({ operation: 'worker', input: {} })}`;
    return [{ name: 'temporal', status: 'warning', detail: `${host} has no worker for this cluster.`, remedy }];
  },
});

/** What is valid, and probably not meant. */
export const slipsIn = (env: Record<string, string | undefined>, settings: Settings): Slip[] => [
  ...misspeltVariables(env).map(([typed, meant]) => ({
    detail: `${typed} is not a setting.`,
    remedy: `Did you mean ${meant}?`,
  })),
  ...doubtfulAdmins(settings),
];

export const settingsExamination = (env: Record<string, string | undefined>, settings: Settings): Examination => ({
  name: 'Settings',
  run: async () => slipsIn(env, settings).map((slip) => ({ name: 'Settings', status: 'warning', ...slip })),
});

export function databaseExamination(database: Database): Examination {
  return {
    name: 'Database',
    async run() {
      await database.requireKey();
      return [{ name: 'Database', status: 'ok', detail: (await database.open()).store.label }];
    },
  };
}

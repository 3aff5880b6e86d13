import type { Examination } from '@exaops/core';
import type { Plans } from '@exaops/plans';
import type { Database } from './database/database.ts';
import { misspeltVariables } from './read-settings.ts';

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

export function settingsExamination(env: Record<string, string | undefined>): Examination {
  return {
    name: 'Settings',
    run: async () =>
      misspeltVariables(env).map(([typed, meant]) => ({
        name: 'Settings',
        status: 'warning',
        detail: `${typed} is not a setting.`,
        remedy: `Did you mean ${meant}?`,
      })),
  };
}

export function databaseExamination(database: Database): Examination {
  return {
    name: 'Database',
    async run() {
      await database.requireKey();
      return [{ name: 'Database', status: 'ok', detail: (await database.open()).store.label }];
    },
  };
}

import type { Examination } from '@exaops/core';
import type { Database } from './database/database.ts';
import { misspeltVariables } from './read-settings.ts';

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

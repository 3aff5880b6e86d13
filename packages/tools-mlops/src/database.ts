import type { ColumnDefinitionBuilder, Kysely } from 'kysely';
import type { Mlops } from './mlops.ts';

export const required = (column: ColumnDefinitionBuilder): ColumnDefinitionBuilder => column.notNull();

/** The database, unless there is none yet: a read does not create one. */
export const existingDb = async <Tables>(mlops: Mlops): Promise<Kysely<Tables> | undefined> =>
  mlops.hasDatabase() ? mlops.db<Tables>() : undefined;

/** Whether Exa or a site can hold anything for a scanner to judge. */
export const mayHaveRecords = (mlops: Mlops): boolean => mlops.hasDatabase() || Boolean(mlops.settings.PLATFORM_DB);

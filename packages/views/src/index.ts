export { viewsOperations } from './operations/index.ts';
export type { ViewsOptions } from './options.ts';
export { viewsMigrations } from './store/tables.ts';

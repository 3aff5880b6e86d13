export { viewsOperations } from './operations/index.ts';
export type { ViewsOptions } from './options.ts';
export { viewsErasure } from './store/erasure.ts';
export { viewsMigrations } from './store/tables.ts';

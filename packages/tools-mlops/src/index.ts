export { createMlops, type Mlops, type MlopsOptions } from './mlops.ts';
export { mlopsMigrations, partOperations as mlopsOperations } from './parts.ts';
export { type MlopsSettings, mlopsSettings } from './settings.ts';

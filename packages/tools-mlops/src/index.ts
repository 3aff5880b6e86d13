export { createMlops, type Mlops, type MlopsOptions } from './mlops.ts';
export { mlopsExamination } from './overview/health.ts';
export { mlopsMigrations, partOperations as mlopsOperations } from './parts.ts';
export { mlopsCompanion } from './scan/companion.ts';
export { type MlopsSettings, mlopsSettings } from './settings.ts';

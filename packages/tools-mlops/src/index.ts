export { createModelFocus } from './focus.ts';
export { createMlops, type Mlops, type MlopsOptions } from './mlops.ts';
export { mlopsOperations } from './operations.ts';
export { mlopsExamination } from './overview/health.ts';
export { mlopsMigrations } from './parts.ts';
export { mlopsCompanion } from './scan/companion.ts';
export { type MlopsSettings, mlopsSettings } from './settings.ts';

export { backUp, withBackup } from './backup.ts';
export { copyStore, rowCountsOf } from './copy-store.ts';
export { createEvents, type Events, type EventsOptions, eventMigrations, type StoredEvent } from './events.ts';
export { createLeases, type Lease, type LeaseOptions, type Leases, leaseMigrations } from './leases.ts';
export type { Migration, MigrationSet } from './migrate.ts';
export { openStore, type Store, type StoreOptions } from './open-store.ts';
export { StoreError, type StoreErrorCode } from './store-error.ts';

import type { Operation } from '@exaops/core';
import type { Kysely } from 'kysely';
import type { Mlops } from './mlops.ts';
import type { MlScanner } from './scan/scanner.ts';

/** What one folder adds to the package. */
export interface Part {
  operations: ReadonlyArray<(mlops: Mlops) => Operation>;
  scanners?: readonly MlScanner[];
  /** Creates its tables. */
  createTables?(db: Kysely<unknown>): Promise<void>;
}

import type { Part } from '../part.ts';
import { sloDelete, sloSet, sloStatus } from './operations.ts';
import { sloScanner } from './scanner.ts';
import { createSloTables } from './tables.ts';

export const slo: Part = {
  operations: [sloStatus, sloSet, sloDelete],
  scanners: [sloScanner],
  createTables: createSloTables,
};

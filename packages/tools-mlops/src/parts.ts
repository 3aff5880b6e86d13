import type { Kysely } from 'kysely';
import { cost } from './cost/index.ts';
import { drift } from './drift/index.ts';
import { serviceDown } from './overview/health.ts';
import type { Part } from './part.ts';
import { registry } from './registry/index.ts';
import type { MlScanner } from './scan/scanner.ts';
import { serving } from './serving/index.ts';
import { site } from './site/index.ts';
import { slo } from './slo/index.ts';
import { training } from './training/index.ts';

export const PARTS: readonly Part[] = [registry, serving, training, drift, cost, slo, site];

export const ML_SCANNERS: readonly MlScanner[] = [serviceDown, ...PARTS.flatMap(({ scanners = [] }) => scanners)];

async function createTables(db: Kysely<unknown>): Promise<void> {
  for (const part of PARTS) await part.createTables?.(db);
}

/** The tables of this package, for `openStore`. */
export const mlopsMigrations = { owner: 'mlops', migrations: [{ name: '001-tables', up: createTables }] };

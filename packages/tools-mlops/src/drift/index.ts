import type { Part } from '../part.ts';
import { autoRetrainDisable, autoRetrainEnable, autoRetrainStatus } from './operations/auto-retrain.ts';
import { driftBaseline } from './operations/baseline.ts';
import { fairness } from './operations/fairness.ts';
import { driftIngest } from './operations/ingest.ts';
import { driftReset } from './operations/reset.ts';
import { driftInput, driftStatus } from './operations/status.ts';
import { driftTrigger } from './operations/trigger.ts';
import { driftScanner } from './scanner.ts';
import { createDriftTables } from './tables.ts';

export { type DriftStatus, driftStatuses } from './assess.ts';

export const drift: Part = {
  operations: [
    driftStatus,
    driftInput,
    driftIngest,
    driftBaseline,
    driftReset,
    autoRetrainStatus,
    autoRetrainEnable,
    autoRetrainDisable,
    driftTrigger,
    fairness,
  ],
  scanners: [driftScanner],
  createTables: createDriftTables,
};

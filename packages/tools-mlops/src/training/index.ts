import type { Part } from '../part.ts';
import { cancel } from './cancel.ts';
import { deployments, runs, trainable } from './lists.ts';
import { logs } from './logs.ts';
import { retrain } from './retrain.ts';
import { TRAINING_SCANNERS } from './scanners.ts';
import { status } from './status.ts';

export { recentRuns } from './recent-runs.ts';

export const training: Part = {
  operations: [retrain, status, trainable, deployments, runs, logs, cancel],
  scanners: TRAINING_SCANNERS,
};

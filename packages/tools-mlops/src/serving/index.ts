import { deploy } from '../kserve/deploy.ts';
import { raiseMemory } from '../kserve/raise-memory.ts';
import type { Part } from '../part.ts';
import { canary } from '../scanners/canary.ts';
import { modelServer } from '../scanners/model-server.ts';
import { staleServing } from '../scanners/stale-serving.ts';
import { check } from './check.ts';
import { list } from './list.ts';
import { predict, predictPipeline, validate } from './predict.ts';
import { reload } from './reload.ts';
import { requestRates } from './request-rates.ts';
import { stats } from './stats.ts';
import { traffic } from './traffic.ts';

export const serving: Part = {
  operations: [
    list,
    check,
    stats,
    requestRates,
    predict,
    predictPipeline,
    validate,
    reload,
    traffic,
    deploy,
    raiseMemory,
  ],
  scanners: [staleServing, modelServer, canary],
};

import type { Operation } from '@exaops/core';
import type { Bench } from './bench.ts';
import { gateOperation } from './gate.ts';
import { historyOperation } from './history.ts';
import { calibrateOperation, captureOperation } from './replay.ts';
import { runOperations } from './run.ts';

/** The `exa eval` commands. They read and write files and call any address, so no server may have them. */
export const evalOperations = (bench: Bench): Operation[] => [
  ...runOperations(bench),
  ...[historyOperation, gateOperation, captureOperation, calibrateOperation].map((declare) => declare(bench)),
];

import { type Operation, withAccess } from '@exaops/core';
import type { Mlops } from './mlops.ts';
import { diagnose } from './overview/diagnose.ts';
import { report } from './overview/report.ts';
import { status } from './overview/status.ts';
import { PARTS } from './parts.ts';
import { sloCommands } from './slo/index.ts';

/** Every ML operation, for an executor. Nothing connects until one runs. */
export function mlopsOperations(mlops: Mlops): Operation[] {
  return withAccess({ reach: 'credentials' }, [
    status(mlops),
    diagnose(mlops),
    report(mlops),
    ...PARTS.flatMap(({ operations }) => operations.map((declare) => declare(mlops))),
    ...sloCommands(mlops),
  ]);
}

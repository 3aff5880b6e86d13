import type { Operation } from '@exaops/core';
import { z } from 'zod';
import { ROOT_TENANT } from './principals.ts';

const unwatchedField = z.string().optional().describe('Present if the monitor does not watch what was stored.');

/** The one monitor reads the root tenant's records. An operation that `expectsMonitor` tells any other tenant so. */
export function honestOfMonitor(operation: Operation): Operation {
  if (operation.effect !== 'control' || !operation.expectsMonitor) return operation;
  const { output, run, present } = operation;
  return {
    ...operation,
    output: (output as z.ZodObject).safeExtend({ unwatched: unwatchedField }),
    async run(input, call, executor) {
      const stored = (await run(input, call, executor)) as object;
      if (call.tenant === ROOT_TENANT) return stored;
      const unwatched = `The monitor does not watch this, since it reads only the records of the tenant ${ROOT_TENANT}. In ${call.tenant} it counts only when you ask, and opens no incident.`;
      return { ...stored, unwatched };
    },
    present(result, style) {
      const { unwatched } = result as { unwatched?: string };
      return [present(result, style), ...(unwatched ? [style.warn(unwatched)] : [])].join('\n');
    },
  };
}

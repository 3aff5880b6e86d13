import type { Call } from '@exaops/core';
import type { RunFilter } from './runs.ts';
import type { Workings } from './workings.ts';

/** A run holds its starter's proposals, so it is theirs and the admins'. */
export const runsOf = ({ options }: Workings, { principal, tenant, target }: Call): RunFilter => ({
  tenant,
  target: target.id,
  startedBy: options.admins?.includes(principal) ? undefined : principal,
});

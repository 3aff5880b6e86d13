import { groupBy } from '@exaops/core';
import type { Gaps } from '../partial.ts';
import type { Survey } from '../scan/scanner.ts';
import { type Deployment, namesOf } from './deployments.ts';
import { listRuns, type Run, type RunListing, runOf } from './runs.ts';
import { PAGE } from './wire.ts';

const MOST_PAGES = 5;

export type Placed = Run & { of: Deployment };

interface Search extends Pick<RunListing, 'sort'> {
  where: object;
  /** Whether these runs of a deployment are all that is needed of it. */
  isEnough(deployment: Deployment, runs: readonly Placed[]): boolean;
}

/**
 * Reads a few pages of runs, however many deployments there are. Each page leaves out the deployments of which enough
 * is known, so that a busy one cannot crowd out the rest. `unread` are those of which more was needed.
 */
export async function searchRuns(
  { mlops, call: { signal } }: Survey,
  deployments: readonly Deployment[],
  { where, isEnough, ...order }: Search,
): Promise<{ runs: Placed[]; unread: readonly Deployment[] }> {
  const byId = new Map(deployments.map((deployment) => [deployment.id, deployment]));
  const runs: Placed[] = [];
  let unread = deployments;
  for (let pages = 0; pages < MOST_PAGES && unread.length > 0; pages++) {
    const rest = { deployment_id: { any_: unread.map(({ id }) => id) }, id: { not_any_: runs.map(({ id }) => id) } };
    const page = await listRuns(mlops, { ...where, ...rest }, { ...order, limit: PAGE, signal });
    for (const run of page) {
      const of = byId.get(run.deployment_id ?? '');
      if (of) runs.push({ ...runOf(run, of), of });
    }
    const seen = groupBy(runs, ({ of }) => of.id);
    unread = page.length < PAGE ? [] : unread.filter((each) => !isEnough(each, seen.get(each.id) ?? []));
  }
  return { runs, unread };
}

export function noteUnread(gaps: Gaps, unread: readonly Deployment[], what: string): void {
  if (unread.length === 0) return;
  const reason = `There are too many ${what} runs to judge all of ${namesOf(unread, 'and')}.`;
  gaps.push({ reason, remedy: 'Delete old runs in Prefect, or look with: exa pipeline runs --deployment FLOW/NAME' });
}

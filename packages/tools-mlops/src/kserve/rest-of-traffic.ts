import { isDeepStrictEqual } from 'node:util';
import { ExaError } from '@exaops/core';
import { type EditChange, placeOf, refOf } from '@exaops/tools-k8s/internal';
import { versionText } from '../serving/served.ts';
import type { KServeModel } from './read-kserve.ts';

export const PERCENT = '/spec/predictor/canaryTrafficPercent';

type Revision = KServeModel['revisions'][number];
type Edits = EditChange['edits'];

/** Who gets what a canary does not. The spec does not say: KServe takes it from the rollouts that went before. */
export type Rest = Pick<Revision, 'name' | 'version'>;

/** The revision that gets what a canary does not. After a full rollout, that is the one before it. */
export function stableRevision({ object, revisions }: KServeModel): Revision | undefined {
  const { latestCreatedRevision, latestRolledoutRevision, previousRolledoutRevision } =
    object.status?.components?.predictor ?? {};
  const name = latestRolledoutRevision === latestCreatedRevision ? previousRolledoutRevision : latestRolledoutRevision;
  return revisions.find((each) => name && each.name === name);
}

/** The same, beside a revision that is yet to be made. */
export const rolledOutRevision = ({ object, revisions }: KServeModel): Revision | undefined =>
  revisions.find(({ name }) => name && name === object.status?.components?.predictor?.latestRolledoutRevision);

const percentNow = ({ object }: KServeModel): number => object.spec?.predictor?.canaryTrafficPercent ?? 100;

/** Nothing, if there is no split. */
export function restNow(service: KServeModel): Rest | undefined {
  const stable = percentNow(service) < 100 ? stableRevision(service) : undefined;
  return stable && { name: stable.name, version: stable.version };
}

function outcomeOf(service: KServeModel, edits: Edits): { isNewRevision: boolean; percent: number; rest?: Rest } {
  const moved = edits.flatMap(({ fields }) => fields).filter(({ before, after }) => !isDeepStrictEqual(before, after));
  const isNewRevision = moved.some(({ pointer }) => pointer !== PERCENT);
  const asked = moved.find(({ pointer }) => pointer === PERCENT);
  const percent = asked ? Number(asked.after ?? 100) : percentNow(service);
  const rest = isNewRevision ? rolledOutRevision(service) : stableRevision(service);
  return { isNewRevision, percent, ...(percent < 100 && rest && { rest }) };
}

const isSame = (one: Rest, other: Rest | undefined): boolean =>
  one.name === other?.name || (one.version !== undefined && one.version === other?.version);

/** What a change does to a split, beyond what its diff shows. */
export function splitWarnings(service: KServeModel, edits: Edits): string[] {
  const before = restNow(service);
  if (!before) return [];
  const { isNewRevision, percent, rest } = outcomeOf(service, edits);
  if (percent === 100)
    return isNewRevision ? ['Once this has all the traffic, an undo can no longer bring the split back.'] : [];
  return isSame(before, rest)
    ? []
    : [`The other ${100 - percent}% moves from ${versionText(before.version)} to ${versionText(rest?.version)}.`];
}

/** The old spec alone would give the old canary its share, and the rest to whatever was last rolled out. */
export function requireSameRest(service: KServeModel, undoing: Edits, before: Rest | undefined): string[] {
  if (!before) return [];
  const { percent, rest } = outcomeOf(service, undoing);
  const [old, other] = [versionText(before.version), versionText(rest?.version)];
  if (isSame(before, rest)) return [`${old} gets ${100 - percent}% of the traffic.`];
  throw new ExaError({
    code: 'conflict',
    message: `KServe would give ${100 - percent}% of ${placeOf(refOf(service.object))} to ${other}, which it has rolled out since, and not to ${old}.`,
    remedy: `Deploy ${old} in full, and then the canary again.`,
  });
}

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
  return { isNewRevision, percent, ...(percent < 100 && rest && { rest: { name: rest.name, version: rest.version } }) };
}

export const isSameRest = (one: Rest, other: Rest | undefined): boolean =>
  one.name === other?.name || (one.version !== undefined && one.version === other?.version);

/** Who would get it after some edits, if they leave a split. */
export const restAfter = (service: KServeModel, edits: Edits): Rest | undefined => outcomeOf(service, edits).rest;

/**
 * Knative gives the canary's share to the newest revision that is ready. So a change that makes a revision and raises
 * the share hands it to the old canary, until the new pods are ready, and for good if they never are.
 */
function feedsOldCanary(service: KServeModel, edits: Edits): boolean {
  const { isNewRevision, percent } = outcomeOf(service, edits);
  return isNewRevision && restNow(service) !== undefined && percent > percentNow(service);
}

/** Gives the warnings of a change that is safe for a split. `version` is the one that it rolls out. */
export function vetChange(service: KServeModel, edits: Edits, version: string | undefined): string[] {
  const rest = restNow(service);
  if (!rest || !feedsOldCanary(service, edits)) return [];
  const { percent } = outcomeOf(service, edits);
  const canary = service.wanted.version;
  if (canary && [version, rest.version].includes(canary))
    return percent === 100 ? ['An undo cannot bring the present split back.'] : [];
  throw new ExaError({
    code: 'conflict',
    message: `Until the new pods are ready, KServe would give ${percent}% of ${placeOf(refOf(service.object))} to its canary, ${versionText(canary)}.`,
    remedy: `Deploy with --canary ${percentNow(service)}, and then raise the share with serve traffic.`,
  });
}

const HELD_AT_ZERO =
  'canaryTrafficPercent becomes 0, or the undone version would get more traffic until the restored pods are ready. Once they are, serve traffic can raise it.';

/** The old fields alone may not bring the old shares back. `before` is who had the rest then. */
export function vetUndo(
  service: KServeModel,
  restoring: Edits,
  before: Rest | undefined,
): { edits: Edits; impact: string[]; warnings: string[] } {
  const isHeld = feedsOldCanary(service, restoring);
  const edits = restoring.map((edit) => ({
    ...edit,
    fields: edit.fields.map((field) => (isHeld && field.pointer === PERCENT ? { ...field, after: 0 } : field)),
  }));
  const { percent, rest } = outcomeOf(service, edits);
  const now = versionText(rest?.version);
  if (!before || isSameRest(before, rest))
    return {
      edits,
      impact: rest ? [`${now} gets ${100 - percent}% of the traffic.`] : [],
      warnings: isHeld ? [HELD_AT_ZERO] : [],
    };
  const old = versionText(before.version);
  throw new ExaError({
    code: 'conflict',
    message: `KServe would give ${100 - percent}% of ${placeOf(refOf(service.object))} to ${now}, which it has rolled out since, and not to ${old}.`,
    remedy: `Deploy ${old} in full, and then the canary again.`,
  });
}

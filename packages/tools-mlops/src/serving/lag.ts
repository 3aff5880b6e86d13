import { groupBy } from '@exaops/core';
import type { Mlops } from '../mlops.ts';
import { aliasesAt, type RegisteredModel } from '../registry/models.ts';
import { expectedOf } from './expected.ts';
import { defaultOf, isKServe, placeOfServed, type Served } from './served.ts';

/** The versions under one name and alias, at one place. */
export type Slot = [Served, ...Served[]];

interface Lag {
  expected: NonNullable<ReturnType<typeof expectedOf>>;
  /** What answers in its place. */
  versions: string[];
  /** Whether the expected version is loaded too, and answers only those who name it. */
  isShadowed: boolean;
}

export const slotsOf = (all: readonly Served[]): Slot[] => [
  ...groupBy(all, (served) => JSON.stringify([placeOfServed(served), served.name, served.alias])).values(),
];

/** A site's alias with no share still answers those who name it. */
const isAnswering = (served: Served): boolean =>
  served.state === 'ready' && (served.percent !== 0 || !isKServe(served));

/** Nothing unless a slot serves another version than the registry names. `everywhere` is all that serves the model. */
export function lagOf(
  mlops: Mlops,
  slot: Slot,
  model: RegisteredModel,
  everywhere: readonly Served[],
): Lag | undefined {
  const [first] = slot;
  const expected = expectedOf(mlops, first, model);
  const loaded = slot.filter(isAnswering).flatMap(({ version }) => version ?? []);
  const versions = isKServe(first) ? loaded : [defaultOf(slot)?.version ?? []].flat();
  const isShadowed = loaded.includes(expected?.version ?? '');
  // One that is on its way needs no fix, and one that has failed is another scanner's.
  const isComing = slot.some(
    ({ state, version }) => state !== 'ready' && state !== 'stopped' && (!version || version === expected?.version),
  );
  if (!expected || versions.length === 0 || versions.includes(expected.version) || isComing) return undefined;
  const isElsewhere =
    !first.alias && !isShadowed && everywhere.some((each) => isAnswering(each) && each.version === expected.version);
  // Beside a place that serves what is live, this one is for staging, or is pinned on purpose.
  if (isElsewhere && versions.some((version) => aliasesAt(model, version).length > 0)) return undefined;
  return { expected, versions, isShadowed };
}

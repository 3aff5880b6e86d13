import type { Entry, Fix, Incident, Place, Tracked } from '../records.ts';

// What a caller must be allowed to read to find a record at all. Its own subject comes first.

/** No review allows it to a caller who has one. */
export const EVERYTHING: Place = { kind: '*' };

/** A fix may change another object than the one at fault. */
export function placeChanged(input: unknown, otherwise: Place): Place {
  const { resource, namespace = otherwise.namespace } = Object(input);
  return { kind: /^([^/]+)\//.exec(resource ?? '')?.[1] ?? otherwise.kind, namespace };
}

export const PLACES = {
  findings: ({ finding }: Tracked): Place[] => [finding.resource],
  incidents: ({ lead }: Incident): Place[] => [lead.resource],
  timeline: ({ about }: Entry): Place[] => about ?? [EVERYTHING],
  fixes: ({ finding: { resource }, action }: Fix): Place[] => [resource, placeChanged(action?.input, resource)],
};

/** The places as JSON, which is the same for all records that need the same review. */
export function audienceOf(places: readonly Place[]): string {
  const distinct = new Set(places.map(({ kind, namespace }) => JSON.stringify({ kind, namespace })));
  return `[${[...distinct].sort().join()}]`;
}

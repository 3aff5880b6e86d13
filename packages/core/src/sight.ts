import { createHash } from 'node:crypto';
import type { Degraded, Finding, ResourceRef } from './finding.ts';
import { placeOf } from './resource-names.ts';
import { isFault } from './sift-findings.ts';

/** All that the scanners see at one time. */
export interface Sight {
  findings: readonly Finding[];
  degraded: readonly Degraded[];
  checked: { scanners: readonly string[] };
  /** What is neither healthy nor, so far, at fault. */
  settling?: readonly ResourceRef[];
}

/** Why a finding that is not reported may still be there. */
export interface Doubt {
  reason: string;
  isBlind?: boolean;
}

function gapsFor({ scanner, resource }: Finding, { degraded }: Sight): Degraded[] {
  return degraded.filter(
    (gap) =>
      (gap.scanner === scanner || gap.scanner === 'all') &&
      (!gap.model || resource.kind !== 'Model' || gap.model === resource.name),
  );
}

/** A reason may name objects that the reader of a finding may not know of. */
const markOf = (reason: string): string => createHash('sha256').update(reason).digest('hex').slice(0, 12);

/** Marks of the gaps that cannot hide a finding, since it is seen in spite of them. */
export function harmlessGaps(finding: Finding, sight: Sight): string[] {
  return gapsFor(finding, sight).flatMap(({ reason, isOutage }) => (isOutage ? [] : markOf(reason)));
}

/** For the findings that a sight lacks: gives nothing only if the scanner that raised one has seen that it is gone. */
export function doubtsIn(sight: Sight): (seen: { finding: Finding; gaps: readonly string[] }) => Doubt | undefined {
  const settling = new Set(sight.settling?.map(placeOf));
  const causes = new Map(
    sight.findings.filter(isFault).flatMap((cause) => cause.affects.map((ref) => [placeOf(ref), cause] as const)),
  );
  return ({ finding, gaps }) => {
    if (gapsFor(finding, sight).some(({ reason }) => !gaps.includes(markOf(reason))))
      return { reason: `Its scanner, ${finding.scanner}, cannot see all that it did.`, isBlind: true };
    if (!sight.checked.scanners.includes(finding.scanner))
      return { reason: `Its scanner, ${finding.scanner}, no longer runs.`, isBlind: true };
    const place = placeOf(finding.resource);
    const cause = causes.get(place);
    if (cause) return { reason: `It is now counted as a symptom of ${cause.id}.` };
    return settling.has(place) ? { reason: 'It is changing, and is not healthy yet.' } : undefined;
  };
}

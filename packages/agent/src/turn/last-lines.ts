import { type Finding, type Invocation, isFault, nameOf } from '@exaops/core';

const MOST_CAUSES = 3;

/** The gist of a diagnosis. A small model answers from the last lines that it has read, and a report ends with side matters. */
export function lastLinesOf({ operation, input }: Invocation, output: unknown, findings: readonly Finding[]): string[] {
  // `why` also tells what is too young to be a fault.
  const causes = operation === 'why' ? findings : findings.filter(isFault);
  if (causes.length > 0)
    return causes
      .slice(0, MOST_CAUSES)
      .map(({ resource, title, cause }) => `The cause for ${nameOf(resource)}: ${title}. ${cause}`);
  const { upstream, pods } = Object(output);
  if (operation === 'why' && upstream?.length === 0 && pods?.length === 0)
    return ['In short: no fault was found, in what could be seen.'];
  if (operation === 'scan' && input.category)
    return ['That leaves out the faults of every other category. To see those, call scan with no category.'];
  return [];
}

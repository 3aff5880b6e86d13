import { formatNumber } from '../kit/format.ts';
import { isUnwell } from '../widgets/health.tsx';
import type { Box } from './picture.ts';

const pluralOf = (kind: string): string =>
  kind
    .replace(/(?<![aeiou])y$/, 'ie')
    .replace(/s$/, 'se')
    .concat('s');

/** What a box says of itself. The namespace is named only where it is not the centre's. */
export function textOf({ members }: Box, centre: Box): { kind: string; name: string; status: string | undefined } {
  const [{ resource, status }] = members;
  if (members.length === 1) {
    const isElsewhere = resource.namespace && resource.namespace !== centre.members[0].resource.namespace;
    return {
      kind: isElsewhere ? `${resource.kind} in ${resource.namespace}` : resource.kind,
      name: resource.name,
      status,
    };
  }
  const unwell = members.filter(({ health }) => isUnwell(health)).length;
  return {
    kind: 'Group',
    name: `${formatNumber(members.length)} ${pluralOf(resource.kind)}`,
    status: unwell > 0 ? `${formatNumber(unwell)} with a fault` : 'No fault is known',
  };
}

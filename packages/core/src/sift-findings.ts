import type { Finding, Severity } from './finding.ts';
import { nameOf } from './resource-names.ts';

// The console bundles this, so it imports neither zod nor anything of Node.

/** Posture and advice are no faults. */
export function isFault({ category, severity }: Pick<Finding, 'category' | 'severity'>): boolean {
  return category !== 'security' && severity !== 'info';
}

export interface Sieve {
  /** Words that must all be in its id, its resource or its fault. */
  search?: string | undefined;
  severity?: Severity | undefined;
  category?: string | undefined;
  namespace?: string | undefined;
}

/** Whether a finding passes. The search also takes in `alias`, such as the id of its incident. */
export function passes(finding: Finding, { search, severity, category, namespace }: Sieve, alias = ''): boolean {
  const { id, resource, title, cause } = finding;
  if (severity && severity !== finding.severity) return false;
  if (category && category !== finding.category) return false;
  if (namespace && namespace !== resource.namespace) return false;
  if (!search) return true;
  const text = [alias, id, nameOf(resource), resource.namespace, title, cause].join(' ').toLowerCase();
  const words = search.toLowerCase().split(/\s+/);
  return words.every((word) => text.includes(word));
}

import { nameOf, SEVERITIES } from '@exaops/core';
import { z } from 'zod';
import type { Incident } from '../records.ts';

export const offsetField = z.int().min(0).max(1_000_000).default(0).describe('How many to skip.');

export const siftFields = {
  search: z.string().max(200).optional().describe('Only those with all these words in their id, resource or fault.'),
  severity: z.enum(SEVERITIES).optional().describe('Only those of this severity.'),
  category: z.string().max(100).optional().describe('Only those of this category, such as workloads.'),
};

export type Sieve = z.output<z.ZodObject<typeof siftFields>>;

export function sift(incidents: readonly Incident[], { search = '', severity, category }: Sieve): Incident[] {
  const words = search.toLowerCase().split(/\s+/);
  return incidents.filter(({ id, lead }) => {
    const text = [id, lead.id, nameOf(lead.resource), lead.resource.namespace, lead.title, lead.cause]
      .join(' ')
      .toLowerCase();
    return (
      (!severity || severity === lead.severity) &&
      (!category || category === lead.category) &&
      words.every((word) => text.includes(word))
    );
  });
}

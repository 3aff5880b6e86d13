import { SEVERITIES } from '@exaops/core';
import { z } from 'zod';

export const offsetField = z.int().min(0).max(1_000_000).default(0).describe('How many to skip.');

export const siftFields = {
  search: z.string().max(200).optional().describe('Only those with all these words in their id, resource or fault.'),
  severity: z.enum(SEVERITIES).optional().describe('Only those of this severity.'),
  category: z.string().max(100).optional().describe('Only those of this category, such as workloads.'),
};

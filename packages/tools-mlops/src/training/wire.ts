import { ExaError } from '@exaops/core';
import { z } from 'zod';
import type { Service } from '../services/service.ts';
import type { Signal } from '../services/wire.ts';

/** Prefect cuts every list at this length without saying so, and refuses a higher limit. */
export const PAGE = 200;

const MOST_ROWS = 20_000;

export interface Listing {
  /** Such as `flow_runs`. */
  kind: string;
  /** Filters and `sort`. */
  body?: Record<string, unknown>;
  /** Default: all of them. */
  limit?: number;
  signal: Signal;
}

/** A list of Prefect's, followed over its pages. */
export async function listRows<Row extends { id: string }>(
  prefect: Service,
  { kind, body, limit = Number.POSITIVE_INFINITY, signal }: Listing,
  schema: z.ZodType<Row>,
): Promise<Row[]> {
  // A row that is added meanwhile pushes another onto the next page too.
  const rows = new Map<string, Row>();
  for (let offset = 0; offset <= MOST_ROWS; offset += PAGE) {
    const paging = { offset, limit: Math.min(PAGE, limit - offset) };
    const request = { method: 'POST', path: `/${kind}/filter`, body: { ...body, ...paging }, signal } as const;
    const page = await prefect.json(request, z.array(schema));
    for (const row of page) rows.set(row.id, row);
    if (page.length < PAGE || offset + PAGE >= limit) return [...rows.values()];
  }
  throw new ExaError({
    code: 'unavailable',
    message: `${prefect.target.label} has over ${MOST_ROWS.toLocaleString('en')} such ${kind.replace('_', ' ')}, which is more than Exa reads.`,
    remedy: 'Delete those that are no longer needed.',
  });
}

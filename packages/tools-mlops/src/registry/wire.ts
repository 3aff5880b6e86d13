import { ExaError } from '@exaops/core';
import { z } from 'zod';
import type { Service, ServiceRequest } from '../services/service.ts';

export const API = '/api/2.0/mlflow';

/** Milliseconds, which some servers quote, as an ISO time. */
export const timeSchema = z
  .union([z.number(), z.string().regex(/^\d+$/)])
  .optional()
  .transform((time) => (Number(time) > 0 ? new Date(Number(time)).toISOString() : undefined));

/** MLflow sends a map as a list of pairs, and leaves out an empty one. */
export function keyValues<Value>(value: z.ZodType<Value>): z.ZodType<Map<string, Value>, unknown[] | undefined> {
  return z
    .array(z.object({ key: z.string(), value }))
    .default([])
    .transform((pairs) => new Map(pairs.map((pair) => [pair.key, (pair as { value: Value }).value])));
}

/** NaN comes as text, and an infinity as the largest number, which would pass for a real one. */
export const metricValue = z
  .union([z.number(), z.string()])
  .default(0)
  .transform((value) => (Math.abs(Number(value)) >= Number.MAX_VALUE ? Number(value) * Infinity : Number(value)));

const MAX_PAGES = 500;

/** Follows a list to its last page. A page may be short, or empty, and still have a next. */
export async function allPages<Item>(
  mlflow: Service,
  request: ServiceRequest,
  field: string,
  item: z.ZodType<Item>,
): Promise<Item[]> {
  const schema = z.object({ next_page_token: z.string().optional(), [field]: z.array(item).default([]) });
  const pages: Item[][] = [];
  for (let token: string | undefined; pages.length < MAX_PAGES; ) {
    const page = await mlflow.json({ ...request, query: { ...request.query, page_token: token } }, schema);
    pages.push(page[field] as Item[]);
    if (!page.next_page_token) return pages.flat();
    token = page.next_page_token as string;
  }
  throw new ExaError({
    code: 'unavailable',
    message: `${mlflow.target.label} has more than ${MAX_PAGES} pages of ${field.replace('_', ' ')}.`,
    remedy: 'Name one model.',
  });
}

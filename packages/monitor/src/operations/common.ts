import { didYouMean, durationOf, ExaError, type Severity, type Style } from '@exaops/core';
import { z } from 'zod';
import type { Incident } from '../records.ts';
import type { Desk } from '../storage/desk.ts';

export const idField = (description: string): z.ZodString =>
  z
    .string()
    .trim()
    .regex(/^[\w-]{1,64}$/, 'expected an id')
    .describe(description);

export const incidentField = idField("The incident's id, or that of one of its findings.");

export const namespaceField = z
  .string()
  .regex(/^[a-z\d][a-z\d-]{0,62}$/, 'expected the name of a namespace')
  .optional()
  .describe('Only this namespace. Default: all.');

export const NAMESPACE_FLAG = { namespace: 'n' } as const;

export const namespacesFor = (asked: string | undefined): string[] | undefined => (asked ? [asked] : undefined);

export const isAdmin = ({ options, call }: Desk): boolean =>
  !call.mayRead && Boolean(options.admins?.includes(call.principal));

/** One that the caller may not read is not found. */
export async function incidentNamed(desk: Desk, id: string): Promise<Incident> {
  const { call } = desk;
  const incident = await desk.incidents.get((await desk.findings.get(id))?.incident ?? id);
  if (incident) return incident;
  const known = await desk.incidents.list({}, { newestFirst: true, limit: 200 });
  const list = call.command({ operation: 'incidents_list', input: {} });
  throw new ExaError({
    code: 'not_found',
    message: `There is no incident ${id} on ${call.target.label}${call.mayRead ? ' that you may read. It may be outside your namespaces' : ''}.`,
    remedy: didYouMean(
      id,
      known.map((each) => each.id),
      `See them with: ${list}`,
    ),
  });
}

export const ageOf = (time: string): string => durationOf(Date.now() - Date.parse(time));

export function presentSeverity(severity: Severity, style: Style): string {
  return { critical: style.bad, warning: style.warn, info: style.dim }[severity](severity);
}

export const commandOf = (style: Style, operation: string, input: Record<string, unknown> = {}): string =>
  style.code(style.command({ operation, input }));

export const withMore = (text: string, shown: number, total: number, style: Style): string =>
  total > shown ? `${text}\n${style.dim(`${shown} of ${total}. Raise --limit for more.`)}` : text;

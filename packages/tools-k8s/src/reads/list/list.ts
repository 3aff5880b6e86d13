import { defineRead, durationOf, type Operation, table } from '@exaops/core';
import { z } from 'zod';
import { NAMESPACE_FLAG, scopeField } from '../../fields.ts';
import { type RowHealth, rowHealthOf, rowHealthSchema } from '../../graph/health.ts';
import { KINDS, type KindInfo } from '../../kinds.ts';
import type { Kubernetes } from '../../kubernetes.ts';
import { requireNamespace } from '../../locate.ts';
import type { KubeObject } from '../../objects.ts';
import type { ListOptions, Source } from '../../source.ts';
import { stateListOf } from '../../state/state-lists.ts';
import { allowingCache } from '../../watch/cache.ts';
import { summaryOf } from '../summary.ts';
import { matcherOf, selectorField } from '../typed-selector.ts';
import { serverTable } from './server-table.ts';

interface Row extends Pick<KubeObject, 'metadata'> {
  status: string;
  columns?: Record<string, string>;
  health?: RowHealth | undefined;
}

/** More than `limit` rows if there are more. */
async function summaries(source: Source, kind: KindInfo, options: ListOptions, limit: number): Promise<Row[]> {
  const matches = matcherOf(options.labelSelector);
  const { keeps = () => true, ...narrowing } = kind === KINDS.TlsSecret ? stateListOf('TlsSecret') : {};
  const rows: Row[] = [];
  for await (const page of source.list(kind, { ...options, ...narrowing })) {
    for (const object of page)
      if (keeps(object) && matches(object.metadata.labels))
        rows.push({ metadata: object.metadata, status: summaryOf(object, source.now()), health: rowHealthOf(object) });
    if (rows.length > limit) break;
  }
  return rows;
}

async function rowsOf(kubernetes: Kubernetes, kind: KindInfo, options: ListOptions, limit: number): Promise<Row[]> {
  // The server's table knows nothing of certificates, and would quote an event's message with no pod to mask it by.
  const hasTable = !kubernetes.isDump && kind !== KINDS.TlsSecret && kind.kind !== 'Event';
  const rows = hasTable ? await serverTable(await kubernetes.cluster(), kind, options, limit) : undefined;
  if (!rows) return summaries(await kubernetes.source(), kind, options, limit);
  return rows.map((row) => ({
    ...row,
    status: Object.entries(row.columns)
      .flatMap(([name, cell]) => (cell ? `${name}: ${cell}` : []))
      .join(', '),
  }));
}

export const list = (kubernetes: Kubernetes): Operation =>
  defineRead({
    name: 'k8s_list',
    description: 'List objects of any kind, with the status and age of each.',
    input: z.object({
      kind: z
        .string()
        .regex(/^[\w.-]{1,253}$/, 'expected a kind, such as pods')
        .describe('The kind, as kubectl takes it: pods, deploy, nodes. Or tls, for the expiry of certificates.'),
      namespace: scopeField,
      selector: selectorField,
      limit: z.int().min(1).max(100_000).default(200).describe('The most to list.'),
    }),
    output: z.object({
      kind: z.string(),
      items: z.array(
        z.object({
          namespace: z.string().optional(),
          name: z.string(),
          status: z.string(),
          /** The parts of `status`, where the API server printed it. */
          columns: z.record(z.string(), z.string()).optional(),
          /** Of pods, and of the controllers of replicas. */
          health: rowHealthSchema.optional(),
          ageSeconds: z.number().optional(),
        }),
      ),
      more: z.boolean(),
    }),
    cli: { words: ['k8s', 'list'], args: ['kind'], short: { ...NAMESPACE_FLAG, selector: 'l' } },
    http: { method: 'GET', path: '/k8s/list' },
    async run({ kind: typed, namespace, selector, limit }, { signal }) {
      // Refuses a bad selector in the same words for a cluster and a dump.
      matcherOf(selector);
      const source = await kubernetes.source();
      const isTls = typed.toLowerCase() === 'tls';
      const kind = isTls ? KINDS.TlsSecret : await source.kindOf(typed, signal);
      // The cache lacks the columns that the API server prints for other kinds.
      const options = { namespace, labelSelector: selector, signal: isTls ? allowingCache(signal) : signal };
      const rows = await rowsOf(kubernetes, kind, options, limit);
      if (rows.length === 0 && namespace) await requireNamespace(source, namespace, signal);
      const items = rows.slice(0, limit).map(({ metadata, ...row }) => {
        const age = Math.max(0, Math.round((source.now() - Date.parse(metadata.creationTimestamp ?? '')) / 1000));
        return { namespace: metadata.namespace, name: metadata.name, ...row, ageSeconds: age >= 0 ? age : undefined };
      });
      return { kind: isTls ? 'TLS Secret' : kind.kind, items, more: rows.length > limit };
    },
    present({ kind, items, more }, style) {
      if (items.length === 0) return `No ${kind} matches.`;
      const cells = items.map(
        ({ namespace = '', name, ageSeconds, status, columns }): Record<string, string> => ({
          namespace,
          name,
          age: ageSeconds === undefined ? '' : durationOf(ageSeconds * 1000),
          ...(columns ?? { status }),
        }),
      );
      const filled = Object.keys(cells[0] ?? {}).filter((heading) => cells.some((row) => row[heading]));
      const header = filled.map((heading) => heading.toUpperCase());
      const rows = cells.map((row) => filled.map((heading) => row[heading] || '-'));
      const omitted = more ? style.dim('\nThere are more: raise --limit, or narrow it with -n or -l.') : '';
      return table(style, header, rows) + omitted;
    },
  });

import { defineRead, ExaError, groupBy, type Operation, type Style, table } from '@exaops/core';
import { z } from 'zod';
import { discoverKinds } from '../../cluster/discovery.ts';
import { NAMESPACE_FLAG, scopeField } from '../../fields.ts';
import { groupOf, matchKind, requireKind } from '../../kinds.ts';
import type { Kubernetes } from '../../kubernetes.ts';
import { requireNamespace } from '../../locate.ts';
import { Gaps } from '../gaps.ts';
import { extent, leftOut, limitField, nothing, report } from '../rows.ts';
import { deprecationSchema, deprecationsInUse, type Inquiry, presentDeprecation } from './deprecated.ts';
import { fieldSchema, fieldsOf } from './kind-fields.ts';

const kindSchema = z.object({
  kind: z.string(),
  group: z.string(),
  /** The preferred one first. */
  versions: z.array(z.string()),
  plural: z.string(),
  shortNames: z.array(z.string()),
  namespaced: z.boolean(),
});

const views = [
  z.object({ of: z.literal('kinds'), serverVersion: z.string(), rows: z.array(kindSchema) }),
  z.object({
    of: z.literal('fields'),
    apiVersion: z.string(),
    path: z.string(),
    description: z.string(),
    rows: z.array(fieldSchema),
  }),
  z.object({ of: z.literal('deprecated'), removedBy: z.string().optional(), rows: z.array(deprecationSchema) }),
] as const;

type View = z.infer<(typeof views)[number]>;

async function served({ kubernetes, gaps, signal }: Inquiry, search = '', field = ''): Promise<View> {
  if (kubernetes.isDump) {
    const remedy = 'Ask the cluster itself. Only --deprecated works on a dump.';
    throw new ExaError({ code: 'not_found', message: 'A dump does not say what its cluster serves.', remedy });
  }
  const cluster = await kubernetes.cluster();
  const kinds = await discoverKinds(cluster.api, signal, (apiVersion, { reason }) =>
    gaps.add('discovery', { message: `${apiVersion} does not answer: ${reason}.`, remedy: 'Check its APIService.' }),
  );
  const named = field ? requireKind(search, kinds, cluster.target.label) : matchKind(search, kinds);
  if (named) {
    const path = [named.kind, field].filter(Boolean).join('.');
    return { of: 'fields', apiVersion: named.apiVersion, path, ...(await fieldsOf(cluster, named, field, signal)) };
  }
  const nameOf = ({ plural, apiVersion }: (typeof kinds)[number]): string => `${plural}.${groupOf(apiVersion)}`;
  const matching = kinds.filter((kind) => `${kind.kind} ${nameOf(kind)}`.toLowerCase().includes(search.toLowerCase()));
  const rows = [...groupBy(matching, nameOf).values()].map((same) => ({
    ...same[0],
    group: groupOf(same[0].apiVersion),
    shortNames: [...same[0].shortNames],
    versions: same.map(({ apiVersion }) => apiVersion.split('/').at(-1) ?? ''),
  }));
  return { of: 'kinds', serverVersion: await cluster.version(signal), rows };
}

function presentView(view: View, style: Style): string {
  if (view.of === 'deprecated') return view.rows.map((row) => presentDeprecation(row, style)).join('\n');
  if (view.of === 'fields') {
    const cells = view.rows.map(({ name, type, isRequired, description }) => [
      name,
      isRequired ? `${type}, required` : type,
      description,
    ]);
    const heading = style.paragraph('', `${style.strong(view.path)} in ${view.apiVersion}. ${view.description}`);
    return cells.length > 0 ? `${heading}\n${table(style, ['FIELD', 'TYPE', 'MEANING'], cells)}` : heading;
  }
  const groups = [...groupBy(view.rows, ({ group, versions }) => `${group ? `${group}/` : ''}${versions.join(',')}`)];
  const lines = groups.map(([apiVersion, kinds]) => {
    const names = kinds.map(({ kind, shortNames, namespaced }) =>
      [kind, namespaced ? '' : '*', shortNames.length > 0 ? ` (${shortNames.join(' ')})` : ''].join(''),
    );
    return style.paragraph('', `${style.strong(apiVersion)}: ${names.join(', ')}`);
  });
  return [style.dim(`Kubernetes ${view.serverVersion}. A star marks a kind that has no namespace.`), ...lines].join(
    '\n',
  );
}

export const apis = (kubernetes: Kubernetes): Operation =>
  defineRead({
    name: 'k8s_apis',
    description: "List the kinds that the cluster serves, explain a kind's fields, or find deprecated APIs in use.",
    input: z.object({
      search: z.string().max(253).optional().describe('A kind to explain, or a word in the kinds or groups to list.'),
      field: z.string().max(500).optional().describe("The kind's field, such as spec.strategy."),
      deprecated: z.boolean().default(false).describe('Find deprecated APIs in use.'),
      removedBy: z
        .string()
        .regex(/^v?[14]\.\d{1,3}(\.\d+)?$/, 'expected a version, such as 1.32')
        .optional()
        .describe('The same, for an upgrade to this version, such as 1.32.'),
      namespace: scopeField,
      limit: limitField(200),
    }),
    output: z.discriminatedUnion('of', [views[0].extend(extent), views[1].extend(extent), views[2].extend(extent)]),
    cli: { words: ['k8s', 'apis'], args: ['search'], short: NAMESPACE_FLAG },
    http: { method: 'GET', path: '/k8s/apis' },
    async run({ search, field, deprecated, removedBy, namespace, limit }, { signal }) {
      const inquiry = { kubernetes, namespace, gaps: new Gaps(), signal };
      if (namespace) await requireNamespace(await kubernetes.source(), namespace, signal);
      const isAsked = ({ resource, apiVersion }: z.infer<typeof deprecationSchema>): boolean =>
        `${resource}.${apiVersion}`.includes(search?.toLowerCase() ?? '');
      const view: View =
        deprecated || removedBy
          ? { of: 'deprecated', removedBy, rows: (await deprecationsInUse(inquiry, removedBy)).filter(isAsked) }
          : await served(inquiry, search, field);
      const total = view.rows.length;
      view.rows.splice(limit);
      return { ...view, total, degraded: inquiry.gaps.degraded };
    },
    present(output, style) {
      const { rows, total, degraded } = output;
      const none =
        output.of === 'deprecated'
          ? `No ${output.removedBy ? `API that is removed by ${output.removedBy}` : 'deprecated API'} is in use`
          : 'No kind or group has that in its name';
      const isEmpty = total === 0 && output.of !== 'fields';
      const text = isEmpty ? nothing(none, degraded) : presentView(output, style) + leftOut(rows.length, total, style);
      return report([text], degraded, style);
    },
  });

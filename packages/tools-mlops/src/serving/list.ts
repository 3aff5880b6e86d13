import { clip, defineRead, type Operation, type Style, table } from '@exaops/core';
import { z } from 'zod';
import type { Mlops } from '../mlops.ts';
import { type Gaps, gapsSchema, withGaps } from '../partial.ts';
import { NAMESPACE_FLAG, namespaceField } from './fields.ts';
import { canServe, describeNone, findServed } from './find-served.ts';
import { placeOfServed, type Served, servedSchema, versionText } from './served.ts';

export const SERVED_HEADER = ['Model', 'Serving', 'Alias', 'Traffic', 'Server', 'State'];

export const servedRow = (served: Served): string[] => [
  served.model ?? 'unknown',
  versionText(served.version),
  served.alias ?? '-',
  served.percent === undefined ? '-' : `${served.percent}%`,
  placeOfServed(served),
  served.detail ? `${served.state}: ${clip(served.detail, 120)}` : served.state,
];

export function presentServed(all: readonly Served[], style: Style): string {
  return table(
    style,
    SERVED_HEADER.map((word) => word.toUpperCase()),
    all.map(servedRow),
  );
}

export const list = (mlops: Mlops): Operation =>
  defineRead({
    name: 'serve_models',
    description: 'List the versions that model servers really serve, with their shares of traffic.',
    isBacked: canServe(mlops),
    input: z.object({ namespace: namespaceField }),
    output: z.object({ served: z.array(servedSchema), namespace: z.string().optional(), gaps: gapsSchema }),
    cli: { words: ['serve', 'models'], short: NAMESPACE_FLAG },
    http: { method: 'GET', path: '/serve/models' },
    async run({ namespace }, { signal }) {
      const gaps: Gaps = [];
      return { served: await findServed(mlops, { namespace, signal }, gaps), namespace, gaps };
    },
    failed: ({ served, gaps }) => served.length === 0 && gaps.length > 0,
    present: ({ served, ...asked }, style) =>
      withGaps(served.length > 0 ? presentServed(served, style) : describeNone(asked), asked.gaps, style),
  });

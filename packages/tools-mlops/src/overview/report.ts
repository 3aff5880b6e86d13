import { defineRead, type Operation } from '@exaops/core';
import { z } from 'zod';
import { canMeasure, costSummary } from '../cost/index.ts';
import type { Mlops } from '../mlops.ts';
import { type Gaps, noting } from '../partial.ts';
import { presentAliases } from '../registry/list.ts';
import { createSurvey } from '../scan/scan-platform.ts';
import { SERVED_HEADER, servedRow } from '../serving/list.ts';
import { requestRows } from '../serving/requests.ts';
import { diagnosisOf } from './diagnose.ts';
import { overviewOf, summaryOf } from './status.ts';

const MAX_ROWS = 50;

export const report = (mlops: Mlops): Operation =>
  defineRead({
    name: 'report',
    description: "Write the ML platform's status as a Markdown report.",
    input: z.object({}),
    output: z.object({ markdown: z.string() }),
    cli: { words: ['report'] },
    http: { method: 'GET', path: '/report' },
    async run(_input, call) {
      const { signal } = call;
      const [{ formatReport, plainMarkdown }, { markdownTable }] = await Promise.all([
        import('@exaops/core/reports'),
        import('markdown-table'),
      ]);
      const gaps: Gaps = [];
      const survey = createSurvey(mlops, call);
      const [{ status, models, served, drift }, scan, requests = [], cost] = await Promise.all([
        overviewOf(survey),
        diagnosisOf(mlops, call, survey),
        requestRows(mlops, signal).catch(noting(gaps)),
        canMeasure(mlops) ? costSummary(mlops, call).catch(noting(gaps)) : undefined,
      ]);
      // Escaping could hide a credential from the redactor, so that comes first.
      const plain = (text: string): string => plainMarkdown(call.redact(text));
      const section = (title: string, header: string[], rows: string[][]): string[] => [
        ...(rows.length > 0
          ? [`## ${title}`, markdownTable([header, ...rows.slice(0, MAX_ROWS).map((row) => row.map(plain))])]
          : []),
        ...(rows.length > MAX_ROWS ? [`${rows.length - MAX_ROWS} more are left out.`] : []),
      ];
      models.sort((a, b) => (b.updatedAt ?? '').localeCompare(a.updatedAt ?? ''));
      const degraded = [
        ...scan.degraded,
        ...[...status.gaps, ...gaps, ...(cost?.gaps ?? [])].map((gap) => ({ ...gap, scanner: 'report' })),
      ];
      const sections = [
        '# ML platform report',
        `The cluster's workloads are not covered here. For those: \`${call.command({ operation: 'scan', input: {} })}\``,
        summaryOf(status)
          .map(([label, line]) => `- ${label}: ${plain(line)}`)
          .join('\n'),
        ...section(
          'Services',
          ['Service', 'Status', 'At'],
          status.services.map(({ name, status: state, url }) => [name, state, url]),
        ),
        formatReport({ ...scan, cluster: 'the platform', degraded }, 'md').replace(/^#/gm, '##'),
        ...section(
          'Models',
          ['Name', 'Aliases'],
          models.map(({ name, aliases }) => [name, presentAliases(aliases)]),
        ),
        ...section('Serving', SERVED_HEADER, served.map(servedRow)),
        ...section('Requests in the last hour', ['Model', 'Requests', 'Failed', 'Mean time'], requests),
        ...section(
          'Drift',
          ['Model', 'Version', 'Status', 'Reason'],
          drift.map((each) => [each.model, each.version, each.status, each.reason]),
        ),
        ...section(
          'Estimated cost of the last 30 days',
          ['Model', 'USD'],
          (cost?.rows ?? []).map(({ name = 'no model', usd }) => [name, usd.toFixed(2)]),
        ),
        cost?.rows.length ? plain(cost.estimate) : '',
      ];
      return { markdown: sections.filter(Boolean).join('\n\n') };
    },
    present: ({ markdown }) => markdown,
  });

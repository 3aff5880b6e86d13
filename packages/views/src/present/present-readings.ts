import { clip, count, momentOf, placeOf, type Style, table } from '@exaops/core';
import { healthOfValue } from '../sources/health.ts';
import type { Cell, DataOf, Health, Reading, WidgetData } from '../spec/data.ts';
import { formatValue } from '../spec/format-value.ts';
import type { View } from '../spec/view.ts';
import { isContainer, type Unit, type Widget } from '../spec/widget.ts';
import { headingOf, notesOn } from './present-spec.ts';

const BAR_WIDTH = 20;
const MAX_GAPS = 2;
const SPARKS = '▁▂▃▄▅▆▇█';

const tinted = (text: string, health: Health | undefined, style: Style): string =>
  health
    ? { ok: style.good, info: style.dim, warning: style.warn, critical: style.bad, unknown: style.warn }[health](text)
    : text;

/** Colour alone would say nothing in a pipe, or to a model. */
const judged = (text: string, health: Health | undefined, style: Style): string =>
  tinted(health && health !== 'ok' && health !== 'info' ? `${text} (${health})` : text, health, style);

const cellText = (cell: Cell, unit: Unit | 'time' | undefined): string =>
  unit === 'time' ? momentOf(formatValue(cell)) : clip(formatValue(cell, unit), 100);

function seriesRow(
  { name, points }: DataOf<'time_series'>['series'][number],
  show: (value: number | null) => string,
): string[] {
  const values = points.flatMap(([, value]) => value ?? []);
  const [low, high] = values.length > 0 ? [Math.min(...values), Math.max(...values)] : [null, null];
  const sparkOf = (value: number): string =>
    SPARKS.charAt(Math.round(((value - (low ?? 0)) / ((high ?? 0) - (low ?? 0) || 1)) * (SPARKS.length - 1)));
  const line = points.map(([, value]) => (value === null ? '·' : sparkOf(value))).join('');
  return [name, ...[low, points.at(-1)?.[1] ?? null, high].map(show), line];
}

const shareOf = ({ requested, allocatable }: DataOf<'node_map'>['nodes'][number]['cpu']): string =>
  formatValue(requested === undefined || allocatable === 0 ? null : requested / allocatable, 'ratio');

const shown = (value: unknown): string => (value === undefined ? '(none)' : clip(JSON.stringify(value), 100));

function drawn(data: WidgetData, style: Style, widget: Widget | undefined): string {
  switch (data.kind) {
    case 'stat':
      return [judged(formatValue(data.value, data.unit), data.health, style), style.dim(data.detail ?? '')]
        .join('  ')
        .trim();
    case 'table':
      return table(
        style,
        data.columns.map(({ title }) => title.toUpperCase()),
        data.rows.map(({ cells, health }) =>
          cells.map((cell, at) => tinted(cellText(cell, data.columns[at]?.unit), at === 0 ? health : undefined, style)),
        ),
      );
    case 'time_series':
      return table(
        style,
        ['SERIES', 'MIN', 'LAST', 'MAX', 'TREND'],
        data.series.map((series) =>
          seriesRow(series, (value) =>
            judged(
              formatValue(value, data.unit),
              widget && value !== null ? healthOfValue(value, widget) : undefined,
              style,
            ),
          ),
        ),
      );
    case 'bar_list':
      return table(
        style,
        ['NAME', 'VALUE', ''],
        data.bars.map(({ label, value, health }) => [
          label,
          judged(formatValue(value, data.unit), health, style),
          '█'.repeat(Math.round((Math.max(0, value ?? 0) / data.max) * BAR_WIDTH)),
        ]),
      );
    case 'status_list':
      return data.items
        .map(({ label, status, detail, health }) =>
          style.paragraph(
            `${tinted((health ?? '-').padEnd(8), health, style)}  `,
            [label, status, detail].filter(Boolean).join(': '),
          ),
        )
        .join('\n');
    case 'timeline':
      return table(
        style,
        ['TIME', 'TYPE', 'OBJECT', 'WHAT'],
        data.entries.map(({ at, type = '', resource, text, times = 1, health }) => [
          momentOf(at),
          tinted(type, health, style),
          resource ? placeOf(resource) : '',
          clip(text, 100) + (times > 1 ? ` (${times} times)` : ''),
        ]),
      );
    case 'topology':
      return table(
        style,
        ['SIDE', 'OBJECT', 'STATUS'],
        Object.entries({ needs: data.needs, affects: data.blastRadius }).flatMap(([side, { reached }]) =>
          reached.map(({ resource, status = '', isMissing }) => [
            side,
            placeOf(resource),
            isMissing ? style.bad('does not exist') : status,
          ]),
        ),
      );
    case 'node_map':
      return table(
        style,
        ['NODE', 'STATE', 'CPU REQUESTED', 'MEMORY REQUESTED', 'PODS'],
        data.nodes.map(({ name, state, health, cpu, memory, pods }) => [
          name,
          tinted(state, health, style),
          ...[cpu, memory, pods].map(shareOf),
        ]),
      );
    case 'logs':
      return [...(data.source ? [style.dim(data.source)] : []), ...data.lines].join('\n');
    case 'yaml':
      return data.text.trimEnd();
    case 'diff':
      return data.changes
        .flatMap(({ title, diff }) => [
          title,
          ...diff.map(({ path, before, after }) => `  ${path}: ${shown(before)} -> ${shown(after)}`),
        ])
        .join('\n');
    case 'action':
      return data.description;
  }
}

export function presentReading(reading: Reading, style: Style, widget?: Widget): string {
  if (reading.state === 'failed') return style.bad(`Not read: ${reading.error.message} ${reading.error.remedy}`);
  const { data, empty, gaps, truncated, command = '' } = reading;
  const ofAll = truncated?.total === undefined ? ', and there are more' : ` of ${truncated.total}`;
  return [
    empty ?? drawn(data, style, widget),
    ...(data.kind === 'action' ? [style.code(command)] : []),
    ...(truncated ? [style.dim(`Showing ${truncated.shown}${ofAll}.`)] : []),
    ...gaps.slice(0, MAX_GAPS).map(({ reason, remedy = '' }) => style.warn(`Partial: ${reason} ${remedy}`.trim())),
    ...(gaps.length > MAX_GAPS ? [style.warn(`And ${count(gaps.length - MAX_GAPS, 'more gap')}: ${command}`)] : []),
  ].join('\n');
}

/** Whether nothing at all could be read. A button reads nothing. */
export function isUnread({ view, readings }: { view: View; readings: Reading[] }): boolean {
  const buttons = view.widgets.flatMap(({ id, kind }) => (kind === 'action' ? id : []));
  const read = readings.filter(({ widget }) => !buttons.includes(widget));
  return read.length > 0 && read.every(({ state }) => state === 'failed');
}

export function presentReadings(
  { view, since, readings }: { view: View; since: string; readings: Reading[] },
  style: Style,
): string {
  if (isUnread({ view, readings })) {
    const failures = readings.flatMap((each) => (each.state === 'failed' ? presentReading(each, style) : []));
    return [headingOf(view, since, style), ...new Set(failures)].join('\n\n');
  }
  const parts = view.widgets.flatMap((widget) => {
    if (isContainer(widget)) return readings.length > 1 ? style.strong(`== ${widget.title} ==`) : [];
    const reading = readings.find(({ widget: id }) => id === widget.id);
    return reading
      ? `${style.strong(widget.title)} ${style.dim(`[${widget.id}]`)}\n${presentReading(reading, style, widget)}`
      : [];
  });
  const body = view.widgets.length > 0 ? parts : ['It has no widgets yet.'];
  return [headingOf(view, since, style), ...body, ...notesOn(view, style)].join('\n\n');
}

import type { Gap, WidgetData } from '../spec/data.ts';
import type { Widget } from '../spec/widget.ts';
import type { Row } from './paths.ts';

/** A read's output, to be drawn by a widget. */
export interface Material {
  widget: Widget;
  operation: string;
  output: Row;
  /** Whether the read admitted to gaps. */
  isPartial: boolean;
}

export interface Projection {
  data: WidgetData;
  /** Beyond those that every read reports alike. */
  gaps?: Gap[];
  truncated?: { shown: number; total: number | undefined } | undefined;
  empty?: string | undefined;
}

export const truncation = (shown: number, total: number | undefined): Projection['truncated'] =>
  total === undefined || total > shown ? { shown, total } : undefined;

export const countedShort = (counted: number): Gap => ({
  reason: `Only the first ${counted} rows were counted.`,
  remedy: "Raise the source's limit.",
});

/** What to say in place of nothing. Good news is given only by a read that saw everything. */
export function whenEmpty(
  { output, isPartial }: Material,
  shown: number,
  usual = 'There is nothing.',
): string | undefined {
  if (shown > 0) return undefined;
  if ('series' in output) return `No data, which is not the same as zero. ${output.whyEmpty ?? ''}`.trim();
  return isPartial ? 'Nothing was found in the part that could be read.' : usual;
}

import { invalid } from '../refuse.ts';
import type { DataOf, Gap, Health } from '../spec/data.ts';
import type { Widget } from '../spec/widget.ts';
import { cellOf, numberOf, unitOfPath } from './cells.ts';
import { healthOfStatus, healthOfValue, isLowBad, worstOfRows } from './health.ts';
import { type Listing, listingOf } from './listing.ts';
import { valueAt } from './paths.ts';
import { countedShort, type Material, type Projection, whenEmpty } from './projection.ts';
import { METRIC_READS, seriesOutputSchema } from './series.ts';

type Stat = Omit<DataOf<'stat'>, 'kind'> & { gap?: Gap | undefined };

function ofSeries(material: Material): Stat {
  const { widget } = material;
  const { series, unit, total } = seriesOutputSchema.parse(material.output);
  const values = series.flatMap(({ value }) => numberOf(value) ?? []);
  const [worst, word] = isLowBad(widget) ? [Math.min, 'lowest'] : [Math.max, 'highest'];
  const value = values.length > 0 ? worst(...values) : null;
  return {
    value,
    unit: widget.unit ?? unit,
    health: value === null ? 'unknown' : healthOfValue(value, widget),
    detail: whenEmpty(material, values.length) ?? (total > 1 ? `The ${word} of ${series.length} series` : undefined),
    gap:
      total > series.length
        ? {
            reason: `It gives ${total} series, of which only some were read.`,
            remedy: 'Aggregate them with sum() or max().',
          }
        : undefined,
  };
}

function ofField({ widget, operation, output }: Material, path: string): Stat {
  const found = valueAt(output, path);
  if (Array.isArray(found))
    return ofRows(widget, listingOf({ ...widget, rows: path, value: undefined }, operation, output));
  if (typeof found === 'object' && found !== null)
    throw invalid(`${path} is no single value.`, `Go on to one of its fields: ${Object.keys(found).join(', ')}.`);
  const value = cellOf(found);
  const health = value === null ? 'unknown' : (healthOfValue(value, widget) ?? healthOfStatus(value));
  return { value, unit: widget.unit ?? unitOfPath(path), health };
}

function ofRows(widget: Widget, { mapping, rows, total, about }: Listing): Stat {
  const healths = rows.map((row) => about(row).health);
  const amount = total ?? rows.length;
  const judged = healthOfValue(amount, widget);
  const health = judged ?? worstOfRows(mapping.isTrouble && amount === 0 ? ['ok'] : healths);
  const unwell = healths.filter((each) => each === 'critical' || each === 'warning').length;
  const isWhole = judged !== undefined || total === rows.length;
  return {
    value: total === undefined ? `${amount}+` : amount,
    unit: 'number',
    health: isWhole ? health : doubted(health),
    detail:
      !mapping.isTrouble && !mapping.at && unwell > 0
        ? `${total === rows.length ? '' : 'At least '}${unwell} unhealthy`
        : undefined,
    gap: total === undefined ? countedShort(rows.length) : undefined,
  };
}

/** What was not seen may be at fault. */
const doubted = (health: Health | undefined): Health | undefined => (health === 'ok' ? 'unknown' : health);

function statOf(material: Material): Stat {
  const { widget, operation, output } = material;
  if (METRIC_READS.includes(operation)) return ofSeries(material);
  if (widget.value) return ofField(material, widget.value);
  const listing = listingOf(widget, operation, output);
  return listing.mapping.stat ? ofField(material, listing.mapping.stat) : ofRows(widget, listing);
}

export function stat(material: Material): Projection {
  const { gap, ...drawn } = statOf(material);
  return {
    data: { kind: 'stat', ...drawn, health: material.isPartial || gap ? doubted(drawn.health) : drawn.health },
    gaps: gap ? [gap] : [],
  };
}

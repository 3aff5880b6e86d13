import { invalid } from '../refuse.ts';
import type { DataOf, Health } from '../spec/data.ts';
import { cellOf, numberOf, unitOfPath } from './cells.ts';
import { healthOfStatus, healthOfValue, isLowBad, worstOf } from './health.ts';
import { listingOf } from './listing.ts';
import { valueAt } from './paths.ts';
import { type Material, type Projection, whenEmpty } from './projection.ts';
import { METRIC_READS, seriesOutputSchema } from './series.ts';

type Stat = Omit<DataOf<'stat'>, 'kind'>;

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
  };
}

function ofField({ widget, output }: Material, path: string): Stat {
  const found = valueAt(output, path);
  if (typeof found === 'object' && found !== null && !Array.isArray(found))
    throw invalid(`${path} is no single value.`, `Go on to one of its fields: ${Object.keys(found).join(', ')}.`);
  const value = Array.isArray(found) ? found.length : cellOf(found);
  const health = value === null ? 'unknown' : (healthOfValue(value, widget) ?? healthOfStatus(value));
  return { value, unit: widget.unit ?? unitOfPath(path), health };
}

function ofRows(material: Material): Stat {
  const { widget, operation, output } = material;
  const { mapping, rows, total, about } = listingOf(widget, operation, output);
  if (mapping.stat) return ofField(material, mapping.stat);
  const healths = rows.map((row) => about(row).health);
  const amount = total ?? rows.length;
  const judged = healthOfValue(amount, widget);
  const health = judged ?? worstOf(mapping.isTrouble && amount === 0 ? ['ok'] : healths);
  const unwell = healths.filter((each) => each === 'critical' || each === 'warning').length;
  const isWhole = judged ? total !== undefined : total === rows.length;
  return {
    value: total === undefined ? `${amount}+` : amount,
    unit: 'number',
    health: isWhole ? health : doubted(health),
    detail:
      !mapping.isTrouble && !mapping.at && unwell > 0
        ? `${total === rows.length ? '' : 'At least '}${unwell} unhealthy`
        : undefined,
  };
}

/** What was not seen may be at fault. */
const doubted = (health: Health | undefined): Health | undefined => (health === 'ok' ? 'unknown' : health);

export function stat(material: Material): Projection {
  const { widget, operation, output, isPartial } = material;
  const isMetric = METRIC_READS.includes(operation);
  const drawn = isMetric ? ofSeries(material) : widget.value ? ofField(material, widget.value) : ofRows(material);
  const isCut = isMetric && Number(output.total) > (output.series as unknown[]).length;
  return {
    data: { kind: 'stat', ...drawn, health: isPartial || isCut ? doubted(drawn.health) : drawn.health },
    gaps: isCut
      ? [
          {
            reason: `It gives ${output.total} series, of which only some were read.`,
            remedy: 'Aggregate them with sum() or max().',
          },
        ]
      : [],
  };
}

import { formatValue, type Unit } from '@exaops/views/spec';
import UPlot from 'uplot';
import { colourOf, isDashed, type Thresholds } from './series.ts';

const FONT = '11px "Inter Variable", system-ui, sans-serif';
const DAY_MS = 86_400_000;

const clock = new Intl.DateTimeFormat(undefined, { hour: '2-digit', minute: '2-digit', hourCycle: 'h23' });
const exactClock = new Intl.DateTimeFormat(undefined, { timeStyle: 'medium', hourCycle: 'h23' });
const day = new Intl.DateTimeFormat(undefined, { month: 'short', day: 'numeric' });

function tickOf(at: number, step: number): string {
  if (step >= DAY_MS || new Date(at).setHours(0, 0, 0, 0) === at) return day.format(at);
  return (step < 60_000 ? exactClock : clock).format(at);
}

/** A canvas knows no CSS variables. */
const paint = (name: string): string => getComputedStyle(document.documentElement).getPropertyValue(name);

const DOUBLINGS = Array.from({ length: 70 }, (_, power) => 2 ** (power - 10));

/** A point with no neighbour makes no line, so it is drawn as a dot. */
function lonePoints(plot: UPlot, line: number): number[] {
  const known = Array.from(plot.data[line] ?? [], (value, at) => ({ value, at })).filter(
    ({ value }) => value !== undefined,
  );
  const isGap = (index: number): boolean => (known[index]?.value ?? null) === null;
  return known.filter((_, index) => !isGap(index) && isGap(index - 1) && isGap(index + 1)).map(({ at }) => at);
}

function drawThreshold(plot: UPlot, value: number, colour: string): void {
  const { ctx: context, bbox: box } = plot;
  const y = Math.round(plot.valToPos(value, 'y', true));
  if (y < box.top || y > box.top + box.height) return;
  context.save();
  context.strokeStyle = paint(colour);
  context.lineWidth = UPlot.pxRatio;
  context.setLineDash([4 * UPlot.pxRatio, 4 * UPlot.pxRatio]);
  context.beginPath();
  context.moveTo(box.left, y);
  context.lineTo(box.left + box.width, y);
  context.stroke();
  context.restore();
}

/** From zero, so that a small wobble looks small. A threshold is taken in unless it would flatten the lines. */
function rangeOf(least: number | null, most: number | null, thresholds: number[]): [number, number] {
  const top = Math.max(0, most ?? 0);
  const near = thresholds.filter((threshold) => top === 0 || threshold <= top * 4);
  const [low, high] = [Math.min(0, least ?? 0), Math.max(top, ...near)];
  return low === high ? [0, 1] : [low * 1.08, high * 1.08];
}

export function plotOptions(lines: number, unit: Unit, { warning, critical }: Thresholds): Partial<UPlot.Options> {
  const axis = { stroke: paint('--muted'), font: FONT, ticks: { show: false } };
  const thresholds = [warning, critical].filter((value) => value !== undefined);
  return {
    ms: 1,
    padding: [8, 18, 0, 0],
    legend: { show: false },
    cursor: { y: false, drag: { x: false, y: false }, points: { size: 6 }, bind: { dblclick: () => null } },
    scales: { x: { auto: false }, y: { range: (_plot, least, most) => rangeOf(least, most, thresholds) } },
    axes: [
      {
        ...axis,
        size: 24,
        space: 72,
        grid: { show: false },
        values: (_plot, ticks, _axis, _space, step) => ticks.map((at) => tickOf(at, step)),
      },
      {
        ...axis,
        space: 32,
        grid: { stroke: paint('--line'), width: 1 },
        ...(unit.startsWith('bytes') && { incrs: DOUBLINGS }),
        values: (_plot, ticks) => ticks.map((value) => (value === 0 ? '0' : formatValue(value, unit))),
        size: (_plot, texts) => 12 + 6.4 * Math.max(2, ...(texts ?? []).map(({ length }) => length)),
      },
    ],
    series: [
      {},
      ...Array.from({ length: lines }, (_, index) => ({
        stroke: paint(colourOf(index)),
        width: 1.5,
        ...(lines === 1 && { fill: `color-mix(in srgb, ${paint(colourOf(index))} 10%, transparent)` }),
        ...(isDashed(index) && { dash: [6, 4] }),
        points: { show: false, size: 4, fill: paint(colourOf(index)), filter: lonePoints },
      })),
    ],
    hooks: {
      draw: [
        (plot) => {
          if (warning !== undefined) drawThreshold(plot, warning, '--warn');
          if (critical !== undefined) drawThreshold(plot, critical, '--bad');
        },
      ],
    },
  };
}

import 'uplot/dist/uPlot.min.css';
import type { Unit } from '@exaops/views/spec';
import { type ReactNode, useEffect, useEffectEvent, useRef, useState } from 'react';
import UPlot from 'uplot';
import { useTheme } from '../shell/theme.ts';
import { plotOptions } from './plot-options.ts';
import { PlotTooltip, type Pointed } from './plot-tooltip.tsx';
import type { Series, Thresholds } from './series.ts';

interface Props extends Thresholds {
  series: readonly Series[];
  unit: Unit;
  from: number;
  to: number;
  height: number;
  only: string | undefined;
}

const aligned = (series: readonly Series[]): UPlot.AlignedData =>
  series.length === 0
    ? [[]]
    : UPlot.join(series.map(({ points }) => [points.map(([at]) => at), points.map(([, value]) => value)]));

export default function Plot({ series, unit, from, to, height, warning, critical, only }: Props): ReactNode {
  const holder = useRef<HTMLDivElement>(null);
  const [plot, setPlot] = useState<UPlot>();
  const [pointed, setPointed] = useState<Pointed>();
  const theme = useTheme();

  const point = useEffectEvent(({ cursor: { idx: step, left = -1, top = 0 }, data, over }: UPlot) => {
    const at = data[0][step ?? -1];
    if (left < 0 || at === undefined) return setPointed(undefined);
    const box = over.getBoundingClientRect();
    const values = series
      .map(({ name }, index) => ({ index, name, value: data[index + 1]?.[step ?? -1] ?? null }))
      .filter(({ name }) => !only || name === only);
    setPointed({ x: box.left + left, y: box.top + top, at, values });
  });

  // biome-ignore lint/correctness/useExhaustiveDependencies: the colours are read from the theme
  useEffect(() => {
    const element = holder.current;
    if (!element) return undefined;
    const { hooks, series: lines = [], ...options } = plotOptions(series.length, unit, { warning, critical });
    const size = (): { width: number; height: number } => ({ width: element.clientWidth, height });
    const made = new UPlot(
      { ...options, ...size(), series: lines, hooks: { ...hooks, setCursor: [(moved) => point(moved)] } },
      undefined,
      element,
    );
    const observer = new ResizeObserver(() => made.setSize(size()));
    observer.observe(element);
    setPlot(made);
    return () => {
      observer.disconnect();
      made.destroy();
    };
  }, [series.length, unit, warning, critical, height, theme]);

  useEffect(() => {
    if (plot?.series.length !== series.length + 1) return;
    plot.batch(() => {
      plot.setData(aligned(series), false);
      for (const [index, { name }] of series.entries()) plot.setSeries(index + 1, { show: !only || name === only });
      plot.setScale('x', { min: from, max: to });
    });
  }, [plot, series, from, to, only]);

  return (
    <>
      <div ref={holder} className="overflow-clip" />
      {pointed && <PlotTooltip pointed={pointed} unit={unit} />}
    </>
  );
}

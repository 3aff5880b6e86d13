import type { Widget } from '@exaops/views/spec';
import { clsx } from 'clsx';
import type { CSSProperties, ReactNode } from 'react';
import { LiveWidget } from './live-widget.tsx';
import { SectionWidget } from './section.tsx';
import { TabsWidget } from './tabs.tsx';
import type { Scope } from './use-reading.ts';

interface Props {
  scope: Scope;
  /** All of the view's. */
  widgets: readonly Widget[];
  /** Draws what this container holds. */
  parent?: string;
  /** Of the headings. */
  level: number;
  toolsOf?: ((widget: Widget) => ReactNode) | undefined;
}

function Placed({ widget, isTab = false, ...grid }: Props & { widget: Widget; isTab?: boolean }): ReactNode {
  const { scope, widgets, level, toolsOf } = grid;
  const framed = { level, tools: toolsOf?.(widget) };
  const inside = { ...grid, parent: widget.id, level: level + 1 };
  if (widget.kind === 'tabs') {
    const tabs = widgets
      .filter(({ parent }) => parent === widget.id)
      .map((tab) => ({ id: tab.id, title: tab.title, content: <Placed {...inside} widget={tab} isTab /> }));
    return <TabsWidget {...framed} title={widget.title} tabs={tabs} />;
  }
  if (widget.kind !== 'section') return <LiveWidget {...framed} scope={scope} widget={widget} />;
  // Its tab already names it.
  if (isTab && !toolsOf) return <WidgetGrid {...inside} level={level} />;
  return (
    <SectionWidget {...framed} title={widget.title}>
      <WidgetGrid {...inside} />
    </SectionWidget>
  );
}

/** Twelve columns where there is room for them, and else one, in which stats stand in pairs. */
export function WidgetGrid(grid: Props): ReactNode {
  return (
    <div className="@container">
      <div className="grid @xl:grid-cols-12 grid-cols-2 gap-3">
        {grid.widgets
          .filter(({ parent }) => parent === grid.parent)
          .map((widget) => (
            <div
              key={widget.id}
              className={clsx(
                '@xl:col-span-(--width) min-w-0',
                (widget.kind !== 'stat' || grid.toolsOf) && 'col-span-2',
              )}
              style={{ '--width': widget.width } as CSSProperties}
            >
              <Placed {...grid} widget={widget} />
            </div>
          ))}
      </div>
    </div>
  );
}

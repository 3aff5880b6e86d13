import { LayoutDashboard } from 'lucide-react';
import type { ReactNode } from 'react';
import { useRead } from '../api/queries.ts';
import { ButtonLink } from '../kit/button.tsx';
import { paths } from '../kit/paths.ts';
import { Loaded } from '../kit/states.tsx';
import { WidgetGrid } from '../widgets/widget-grid.tsx';
import { LinkBehind } from './link-behind.tsx';
import { rangeText } from './time-range.tsx';

/** A view as it was at one version, with live data. */
export function InlineView({ id, version }: { id: string; version: number }): ReactNode {
  const read = useRead('views_get', { view: id, version });
  return (
    <div className="min-w-0 space-y-3 rounded-xl border bg-canvas p-3">
      <Loaded read={read}>
        {({ view }) => (
          <>
            <div className="flex items-center justify-between gap-3 pl-1">
              <div className="min-w-0">
                <h2 className="font-semibold">{view.title}</h2>
                <p className="text-muted text-xs">
                  {rangeText(view.since)} · version {view.version}
                  {view.latest > view.version && `, since changed to version ${view.latest}`}
                </p>
              </div>
              <ButtonLink isSmall icon={LayoutDashboard} href={paths.dashboard(view.id)}>
                Open dashboard
              </ButtonLink>
            </div>
            <LinkBehind view={view} />
            <WidgetGrid scope={{ view, since: view.since }} widgets={view.widgets} level={3} />
          </>
        )}
      </Loaded>
    </div>
  );
}

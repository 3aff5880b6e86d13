import type { View, Widget } from '@exaops/views/spec';
import { LayoutDashboard } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { useRead } from '../api/queries.ts';
import { Badge } from '../kit/badge.tsx';
import { Card } from '../kit/card.tsx';
import { Page } from '../kit/page.tsx';
import { Empty, Loaded, Problem } from '../kit/states.tsx';
import { Time } from '../kit/time.tsx';
import { useParam } from '../kit/use-param.ts';
import { REFRESH_MS } from '../widgets/use-reading.ts';
import { WidgetGrid } from '../widgets/widget-grid.tsx';
import { TimeRange } from './time-range.tsx';
import { useSaving } from './use-saving.ts';
import { ViewActions } from './view-actions.tsx';
import { type Opened, ViewDialog } from './view-dialog.tsx';
import { ViewNotices } from './view-notices.tsx';
import { WidgetTools } from './widget-tools.tsx';

const BACK = { href: '/dashboards', label: 'Dashboards' };

function About({ view: { access, owner, version, savedAt, link } }: { view: View }): ReactNode {
  if (access === 'built-in') return <Badge>Built in, read-only</Badge>;
  return (
    <>
      {access === 'shared' && <Badge>Read-only</Badge>}
      {link && <Badge tone="accent">Shared</Badge>}
      <span className="text-[0.8125rem]">
        {access === 'shared' && `Shared by ${owner}, and read with your own rights. `}
        Version {version}
        {savedAt && (
          <>
            , saved <Time at={savedAt} />
          </>
        )}
      </span>
    </>
  );
}

function Shown({ view }: { view: View }): ReactNode {
  const saving = useSaving(view);
  const [asked, setSince] = useParam('since', view.since);
  const since = /^([1-9]\d{0,3}[smhdw]){1,4}$/.test(asked) ? asked : view.since;
  const [edit, setEdit] = useParam('edit');
  const [opened, setOpened] = useState<Opened>();
  const isOwn = view.access === 'own';
  const isPast = view.version < view.latest;
  const isEditing = isOwn && !isPast && edit !== '';

  function open(next: Opened): void {
    saving.reset();
    setOpened(next);
  }

  function close(): void {
    if (saving.error) saving.reset();
    setOpened(undefined);
  }

  const toolsOf = (widget: Widget): ReactNode => (
    <WidgetTools {...{ view, widget, saving }} onChange={() => open(widget)} />
  );
  const actions = (
    <>
      <TimeRange since={since} usual={view.since} onChange={setSince} />
      <ViewActions {...{ view, saving, since, isEditing, open }} onEdit={(isOn) => setEdit(isOn ? '1' : '')} />
    </>
  );
  return (
    <Page isWide title={view.title} back={BACK} about={<About view={view} />} actions={actions}>
      {!opened && <Problem error={saving.error} />}
      <ViewNotices view={view} saving={saving} />
      {view.widgets.length === 0 ? (
        <Card>
          <Empty icon={LayoutDashboard} title="This dashboard has no widget yet.">
            {isOwn &&
              `${isEditing ? 'Add' : 'Edit it to add'} one from a PromQL query or a read, or ask for one in chat.`}
          </Empty>
        </Card>
      ) : (
        <WidgetGrid
          scope={{ view, since }}
          widgets={view.widgets}
          level={2}
          toolsOf={isEditing ? toolsOf : undefined}
        />
      )}
      {view.omitted.map(({ titles, reason }) => (
        <p key={reason} className="text-muted text-xs">
          Left out: {titles.join(', ')}. {reason}
        </p>
      ))}
      {opened && <ViewDialog {...{ view, saving, opened, since }} onClose={close} />}
    </Page>
  );
}

export function ViewPage({ id }: { id: string }): ReactNode {
  const [version] = useParam('version');
  const input = { view: id, ...(version && { version: Number(version) }) };
  const read = useRead('views_get', input, { every: REFRESH_MS, keepsLast: true });
  const isGone = read.error && ['not_found', 'forbidden'].includes(read.error.code);
  if (read.data && !isGone) return <Shown view={read.data.view} />;
  return (
    <Page title="Dashboard" back={BACK}>
      <Loaded read={read} rows={6}>
        {() => null}
      </Loaded>
    </Page>
  );
}

import type { ViewSummary } from '@exaops/views/spec';
import { LayoutDashboard, Plus, Sparkles } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { Link, useLocation } from 'wouter';
import { useRead, useRun } from '../api/queries.ts';
import { useSession } from '../api/session.ts';
import { Badge } from '../kit/badge.tsx';
import { Button, ButtonLink } from '../kit/button.tsx';
import { Card } from '../kit/card.tsx';
import { FormDialog } from '../kit/dialog.tsx';
import { SearchBox } from '../kit/fields.tsx';
import { Page } from '../kit/page.tsx';
import { paths } from '../kit/paths.ts';
import { Empty, Loaded } from '../kit/states.tsx';
import { type Column, Table } from '../kit/table.tsx';
import { Time } from '../kit/time.tsx';
import { useParam } from '../kit/use-param.ts';
import { BuiltIns } from './built-ins.tsx';
import { TitleField } from './title-field.tsx';

const COLUMNS: Array<Column<ViewSummary>> = [
  {
    title: 'Title',
    order: ({ title }) => title,
    cell: ({ id, title, link }) => (
      <span className="flex items-center gap-2">
        <Link href={paths.dashboard(id)} className="wrap-anywhere font-medium hover:underline">
          {title}
        </Link>
        {link && <Badge tone="accent">Shared</Badge>}
      </span>
    ),
  },
  { title: 'Version', isNumber: true, isMinor: true, className: 'w-24', cell: ({ version }) => version },
  {
    title: 'Saved',
    className: 'w-28 text-muted',
    order: ({ savedAt = '' }) => savedAt,
    cell: ({ savedAt }) => savedAt && <Time at={savedAt} />,
  },
];

function NewView({ onClose }: { onClose(): void }): ReactNode {
  const create = useRun('views_create');
  const [, navigate] = useLocation();
  function submit(form: FormData): void {
    create.mutate(
      { title: String(form.get('title')) },
      { onSuccess: ({ view }) => navigate(`${paths.dashboard(view.id)}?edit=1`) },
    );
  }
  return (
    <FormDialog title="New dashboard" verb="Create" run={create} onSubmit={submit} onClose={onClose}>
      <TitleField />
    </FormDialog>
  );
}

export function ViewList(): ReactNode {
  const { may } = useSession();
  const read = useRead('views_list', {});
  const [sought, setSought] = useParam('search');
  const [isCreating, setIsCreating] = useState(false);
  const actions = may('views_create') && (
    <>
      <Button icon={Plus} onClick={() => setIsCreating(true)}>
        New dashboard
      </Button>
      {may('ask') && (
        <ButtonLink variant="primary" icon={Sparkles} href={paths.ask('Make a dashboard that shows ')}>
          Ask for a dashboard
        </ButtonLink>
      )}
    </>
  );
  const empty = (
    <Empty icon={LayoutDashboard} title="You have no dashboard yet.">
      Ask for one in your own words, start an empty one, or clone a built-in one.
    </Empty>
  );
  return (
    <Page title="Dashboards" about="Live data, read with your own rights." actions={actions}>
      <Card
        isFlush
        title="Yours"
        aside={
          Boolean(read.data?.views.length) && <SearchBox label="Find a dashboard" value={sought} onChange={setSought} />
        }
      >
        <Loaded read={read}>
          {({ views }) => (
            <Table
              label="Your dashboards"
              rows={views.filter(({ title }) => title.toLowerCase().includes(sought.toLowerCase()))}
              columns={COLUMNS}
              keyOf={({ id }) => id}
              empty={views.length > 0 ? <Empty title="No title holds that." /> : empty}
              pageSize={10}
            />
          )}
        </Loaded>
      </Card>
      <BuiltIns />
      {isCreating && <NewView onClose={() => setIsCreating(false)} />}
    </Page>
  );
}

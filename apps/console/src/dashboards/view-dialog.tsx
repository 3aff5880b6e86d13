import type { View, Widget } from '@exaops/views/spec';
import { useMutation } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { useLocation } from 'wouter';
import { type ApiError, call } from '../api/client.ts';
import { queries, useRun } from '../api/queries.ts';
import { FormDialog } from '../kit/dialog.tsx';
import { paths } from '../kit/paths.ts';
import { Share } from './share.tsx';
import { TitleField } from './title-field.tsx';
import type { Saving } from './use-saving.ts';
import { Versions } from './versions.tsx';
import { WidgetForm } from './widget-form.tsx';

/** A dialog, or the widget that is being changed. */
export type Opened = 'add' | 'rename' | 'clone' | 'delete' | 'share' | 'versions' | Widget;

export interface ViewDialogProps {
  view: View;
  saving: Saving;
  since: string;
  onClose(): void;
}

function Rename({ view, saving, onClose }: ViewDialogProps): ReactNode {
  const submit = (form: FormData): void => saving.save('views_edit', { title: String(form.get('title')) }, onClose);
  return (
    <FormDialog title="Rename the dashboard" verb="Rename" run={saving} onSubmit={submit} onClose={onClose}>
      <TitleField title={view.title} />
    </FormDialog>
  );
}

function Clone({ view, onClose }: ViewDialogProps): ReactNode {
  const clone = useRun('views_clone');
  const [, navigate] = useLocation();
  function submit(form: FormData): void {
    const input = { view: view.id, title: String(form.get('title')) };
    clone.mutate(input, { onSuccess: ({ view: copy }) => navigate(paths.dashboard(copy.id)) });
  }
  return (
    <FormDialog title="Clone the dashboard" verb="Clone" run={clone} onSubmit={submit} onClose={onClose}>
      <p className="text-muted">The copy is yours to edit, and nobody else sees it until you share it.</p>
      <TitleField title={`${view.title.slice(0, 113)} (copy)`} />
    </FormDialog>
  );
}

function Delete({ view, onClose }: ViewDialogProps): ReactNode {
  const [, navigate] = useLocation();
  // `useRun` would read the page again, which is then of a view that is gone.
  const remove = useMutation<unknown, ApiError>({
    mutationFn: () => call('views_delete', { view: view.id, confirm: 'delete' }),
    onSuccess() {
      navigate('/dashboards', { replace: true });
      queries.resetQueries({ queryKey: ['views_list'] });
    },
  });
  return (
    <FormDialog
      isDangerous
      title="Delete the dashboard"
      verb="Delete"
      run={remove}
      onSubmit={() => remove.mutate()}
      onClose={onClose}
    >
      <p>
        <span className="font-medium">{view.title}</span> and all its versions are deleted
        {view.link && ', and its link stops working'}. This cannot be undone.
      </p>
    </FormDialog>
  );
}

const DIALOGS = { add: WidgetForm, rename: Rename, clone: Clone, delete: Delete, share: Share, versions: Versions };

export function ViewDialog({ opened, ...props }: ViewDialogProps & { opened: Opened }): ReactNode {
  if (typeof opened !== 'string') return <WidgetForm {...props} widget={opened} />;
  const Dialog = DIALOGS[opened];
  return <Dialog {...props} />;
}

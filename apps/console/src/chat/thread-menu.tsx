import { useMutation } from '@tanstack/react-query';
import { Pencil, Trash2 } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { useLocation } from 'wouter';
import { type ApiError, call } from '../api/client.ts';
import { queries, useRun } from '../api/queries.ts';
import { FormDialog } from '../kit/dialog.tsx';
import { Field, Input } from '../kit/fields.tsx';
import { Menu } from '../kit/menu.tsx';
import { draftKey, setDraft } from './drafts.ts';
import { historyOf } from './history.ts';
import { setRun } from './runs.ts';

interface Props {
  session: string;
  title: string;
}

function Rename({ session, title, onClose }: Props & { onClose(): void }): ReactNode {
  const rename = useRun('sessions_rename');
  const onSubmit = (form: FormData): void =>
    rename.mutate({ session, title: String(form.get('title')) }, { onSuccess: onClose });
  return (
    <FormDialog title="Rename this conversation" verb="Rename" run={rename} onSubmit={onSubmit} onClose={onClose}>
      <Field label="Title">
        <Input name="title" defaultValue={title} required maxLength={80} autoFocus />
      </Field>
    </FormDialog>
  );
}

function Delete({ session, title, onClose }: Props & { onClose(): void }): ReactNode {
  const [, navigate] = useLocation();
  const erase = useMutation<unknown, ApiError>({
    mutationFn: () => call('memory_delete', { session, confirmation: 'erase-owned-memory' }),
    async onSuccess() {
      navigate('/chat', { replace: true });
      setRun(session, undefined);
      setDraft(draftKey(session), undefined);
      await queries.invalidateQueries({ queryKey: ['sessions_list'] });
      queries.removeQueries({ queryKey: historyOf(session).queryKey });
    },
  });
  return (
    <FormDialog
      title="Delete this conversation?"
      verb="Delete"
      isDangerous
      run={erase}
      onSubmit={() => erase.mutate()}
      onClose={onClose}
    >
      <p className="wrap-anywhere font-medium">{title}</p>
      <p className="text-muted">
        It is erased for good, with whatever Exa remembered from it, such as a preference. Its changes and dashboards
        stay.
      </p>
    </FormDialog>
  );
}

export function ThreadMenu(props: Props): ReactNode {
  const [asked, setAsked] = useState<'rename' | 'delete'>();
  const onClose = (): void => setAsked(undefined);
  return (
    <>
      <Menu
        label="Rename or delete"
        choices={[
          { label: 'Rename…', icon: Pencil, onChoose: () => setAsked('rename') },
          { label: 'Delete…', icon: Trash2, onChoose: () => setAsked('delete') },
        ]}
      />
      {asked === 'rename' && <Rename {...props} onClose={onClose} />}
      {asked === 'delete' && <Delete {...props} onClose={onClose} />}
    </>
  );
}

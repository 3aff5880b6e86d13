import type { View } from '@exaops/views/spec';
import { useIsFetching } from '@tanstack/react-query';
import {
  Clock,
  Copy,
  History,
  Pencil,
  Plus,
  RefreshCw,
  Share2,
  Sparkles,
  TextCursor,
  Trash2,
  Undo2,
} from 'lucide-react';
import type { ReactNode } from 'react';
import { useLocation } from 'wouter';
import { queries } from '../api/queries.ts';
import { useSession } from '../api/session.ts';
import { Button } from '../kit/button.tsx';
import { Menu } from '../kit/menu.tsx';
import { paths } from '../kit/paths.ts';
import type { Saving } from './use-saving.ts';
import type { Opened } from './view-dialog.tsx';

interface Props {
  view: View;
  saving: Saving;
  since: string;
  isEditing: boolean;
  onEdit(isOn: boolean): void;
  open(opened: Opened): void;
}

function Refresh({ id }: { id: string }): ReactNode {
  const readings = { queryKey: ['views_data', id] };
  const isBusy = useIsFetching(readings) > 0;
  return (
    <Button icon={RefreshCw} label="Refresh" isBusy={isBusy} onClick={() => queries.invalidateQueries(readings)} />
  );
}

export function ViewActions({ view, saving, since, isEditing, onEdit, open }: Props): ReactNode {
  const { may } = useSession();
  const [, navigate] = useLocation();
  const button = (label: string, icon: typeof Copy, opened: Opened): ReactNode => (
    <Button icon={icon} onClick={() => open(opened)}>
      {label}
    </Button>
  );
  const refresh = <Refresh id={view.id} />;
  if (view.access !== 'own' || view.version < view.latest) {
    return (
      <>
        {refresh}
        {view.access === 'own'
          ? button('Versions', History, 'versions')
          : may('views_clone') && button('Clone', Copy, 'clone')}
      </>
    );
  }
  const question = `Change the dashboard "${view.title}" (view ${view.id}): `;
  return (
    <>
      {refresh}
      <Button
        icon={Undo2}
        label="Undo the last edit"
        id="undo"
        aria-disabled={!view.canUndo}
        className="aria-disabled:opacity-50!"
        onClick={() => view.canUndo && saving.save('views_undo', {})}
      />
      {isEditing ? button('Add widget', Plus, 'add') : button('Share', Share2, 'share')}
      <Button
        variant={isEditing ? 'primary' : 'plain'}
        icon={isEditing ? undefined : Pencil}
        onClick={() => onEdit(!isEditing)}
      >
        {isEditing ? 'Done' : 'Edit'}
      </Button>
      <Menu
        label="More"
        choices={[
          may('ask') && { label: 'Edit in chat', icon: Sparkles, onChoose: () => navigate(paths.ask(question)) },
          { label: 'Rename', icon: TextCursor, onChoose: () => open('rename') },
          since !== view.since && {
            label: 'Keep this time range',
            icon: Clock,
            onChoose: () => saving.save('views_edit', { since }),
          },
          { label: 'Versions', icon: History, onChoose: () => open('versions') },
          { label: 'Clone', icon: Copy, onChoose: () => open('clone') },
          { label: 'Delete', icon: Trash2, onChoose: () => open('delete') },
        ]}
      />
    </>
  );
}

import { Check, Pencil, Trash2 } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { useLocation } from 'wouter';
import type { Output } from '../../api/client.ts';
import { useRun } from '../../api/queries.ts';
import { Button } from '../../kit/button.tsx';
import { FormDialog } from '../../kit/dialog.tsx';
import { SourceDialog } from '../source.tsx';
import { pathOf } from '../tab.tsx';
import { DRAFT_DIALOG, versionPath } from './skills.tsx';

export type Skill = Output<'skills_show'>;

/** A later review or deletion closes the drafts before it. */
export const isOpenDraft = ({ source, version = 0, versions }: Skill): boolean =>
  source === 'draft' && !versions.some((each) => each.version > version && (each.reviewer || each.isDeletion));

interface Props {
  skill: Skill;
  onClose(): void;
}

function Approve({ skill: { name, version, writes }, onClose }: Props): ReactNode {
  const review = useRun('skills_review');
  return (
    <FormDialog
      title={`Put ${name} into use?`}
      verb="Approve"
      run={review}
      onClose={onClose}
      onSubmit={() => review.mutate({ name, version }, { onSuccess: onClose })}
    >
      <p>
        Everyone's questions can then go to version {version}. It {writes ? 'may propose changes' : 'only reads'}.
      </p>
    </FormDialog>
  );
}

function Edit({ skill: { name, version, text = '' }, onClose }: Props): ReactNode {
  const [, navigate] = useLocation();
  const edit = useRun('skills_edit');
  function onSuccess(saved: Output<'skills_edit'>): void {
    onClose();
    navigate(versionPath(name, saved.version));
  }
  return (
    <SourceDialog
      {...DRAFT_DIALOG}
      title={`Edit ${name}`}
      text={text}
      run={edit}
      onClose={onClose}
      onSave={(changed) => edit.mutate({ name, version, text: changed }, { onSuccess })}
    />
  );
}

function Delete({ skill, onClose }: Props): ReactNode {
  const [, navigate] = useLocation();
  const remove = useRun('skills_delete');
  const [name, drafts] = [skill.name, isOpenDraft(skill)];
  return (
    <FormDialog
      isDangerous
      title={`Delete ${drafts ? 'the drafts of ' : ''}${name}?`}
      verb="Delete"
      run={remove}
      onClose={onClose}
      onSubmit={() => remove.mutate({ name, drafts }, { onSuccess: () => navigate(pathOf('skills')) })}
    >
      <p>
        {drafts ? 'A version that is in use stays.' : 'A built-in skill of this name comes back into use.'} Every
        version is kept in its history.
      </p>
    </FormDialog>
  );
}

const DIALOGS = { Approve, Edit, Delete };

/** For admins. Each acts on the version that is on the page. */
export function SkillControls({ skill }: { skill: Skill }): ReactNode {
  const [open, setOpen] = useState<keyof typeof DIALOGS>();
  const Opened = open && DIALOGS[open];
  const isDraft = isOpenDraft(skill);
  const inUse = skill.versions.findLast(({ reviewer, isDeletion }) => reviewer || isDeletion);
  return (
    <>
      <Button icon={Pencil} onClick={() => setOpen('Edit')}>
        Edit
      </Button>
      {(isDraft || (inUse && inUse.version === skill.version)) && (
        <Button icon={Trash2} onClick={() => setOpen('Delete')}>
          Delete
        </Button>
      )}
      {isDraft && (
        <Button variant="primary" icon={Check} onClick={() => setOpen('Approve')}>
          Approve
        </Button>
      )}
      {Opened && <Opened skill={skill} onClose={() => setOpen(undefined)} />}
    </>
  );
}

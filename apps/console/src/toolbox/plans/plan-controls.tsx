import { Pencil, Play, Trash2 } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { useLocation } from 'wouter';
import type { Output } from '../../api/client.ts';
import { useRun } from '../../api/queries.ts';
import { useSession } from '../../api/session.ts';
import { Button } from '../../kit/button.tsx';
import { FormDialog } from '../../kit/dialog.tsx';
import { Field, Input } from '../../kit/fields.tsx';
import { sentence } from '../../kit/format.ts';
import { SourceDialog } from '../source.tsx';
import { pathOf } from '../tab.tsx';

export type StoredPlan = Output<'plans_show'>;

interface Props {
  stored: StoredPlan;
  onClose(): void;
}

function Start({ stored: { plan }, onClose }: Props): ReactNode {
  const [, navigate] = useLocation();
  const start = useRun('plans_run');
  function submit(form: FormData): void {
    const typed = (name: string): string => String(form.get(name)).trim();
    const set = Object.keys(plan.inputs)
      .map((name) => `${name}=${typed(`input.${name}`)}`)
      .join(';');
    const input = { plan: plan.id, subject: typed('subject'), namespace: typed('namespace') || undefined };
    start.mutate(
      { ...input, set: set || undefined, wait: false },
      { onSuccess: ({ run }) => navigate(pathOf('runs', run.id)) },
    );
  }
  return (
    <FormDialog title={`Run ${plan.name}`} verb="Start" run={start} onClose={onClose} onSubmit={submit}>
      <Field label="On what" hint="An object with a fault, such as deployment/cart, or an incident's id.">
        <Input name="subject" required autoCapitalize="off" spellCheck={false} />
      </Field>
      <Field label="Namespace">
        <Input name="namespace" autoCapitalize="off" spellCheck={false} />
      </Field>
      {Object.entries(plan.inputs).map(([name, hint]) => (
        <Field key={name} label={sentence(name)} hint={hint}>
          <Input name={`input.${name}`} defaultValue={plan.defaults?.[name]?.toString()} required spellCheck={false} />
        </Field>
      ))}
      <p className="text-muted">Each change waits for a yes.</p>
    </FormDialog>
  );
}

function Edit({ stored: { plan, source }, onClose }: Props): ReactNode {
  const [, navigate] = useLocation();
  const save = useRun('plans_save');
  function onSuccess({ id }: { id: string }): void {
    onClose();
    navigate(pathOf('plans', id));
  }
  const hint = `It is in use at once. Give it another id to save a copy.${plan.reviewed ? '' : ' Set reviewed to true once you have read it.'}`;
  return (
    <SourceDialog
      title={`Edit ${plan.name}`}
      file="plan.yaml"
      hint={hint}
      verb="Save"
      text={source}
      run={save}
      onClose={onClose}
      onSave={(text) => save.mutate({ source: text }, { onSuccess })}
    />
  );
}

function Delete({ stored: { id, plan }, onClose }: Props): ReactNode {
  const [, navigate] = useLocation();
  const remove = useRun('plans_delete');
  return (
    <FormDialog
      isDangerous
      title={`Delete ${plan.name}?`}
      verb="Delete"
      run={remove}
      onClose={onClose}
      onSubmit={() => remove.mutate({ id }, { onSuccess: () => navigate(pathOf('plans')) })}
    >
      <p>Its runs are kept. So are its versions, a built-in one included, which can be restored at this address.</p>
    </FormDialog>
  );
}

const DIALOGS = { Start, Edit, Delete };

export function PlanControls({ stored }: { stored: StoredPlan }): ReactNode {
  const { isAdmin, has } = useSession();
  const [open, setOpen] = useState<keyof typeof DIALOGS>();
  const Opened = open && DIALOGS[open];
  return (
    <>
      {isAdmin && (
        <Button icon={Pencil} onClick={() => setOpen('Edit')}>
          Edit
        </Button>
      )}
      {isAdmin && stored.version > 0 && (
        <Button icon={Trash2} onClick={() => setOpen('Delete')}>
          Delete
        </Button>
      )}
      {has('plans_run') && (
        <Button variant="primary" icon={Play} onClick={() => setOpen('Start')}>
          Run
        </Button>
      )}
      {Opened && <Opened stored={stored} onClose={() => setOpen(undefined)} />}
    </>
  );
}

import { Archive, ArchiveRestore, Bell, BellOff, Clock, Eye, UserMinus, UserPlus } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { useRun } from '../api/queries.ts';
import { useSession } from '../api/session.ts';
import { Button } from '../kit/button.tsx';
import { Dialog, FormDialog } from '../kit/dialog.tsx';
import { Field, Input, Select } from '../kit/fields.tsx';
import { Menu } from '../kit/menu.tsx';
import { Problem } from '../kit/states.tsx';
import type { Incident } from './types.ts';

interface Asking {
  id: string;
  onClose(): void;
}

const LENGTHS = { '1h': 'An hour', '4h': '4 hours', '1d': 'A day', '7d': 'A week' };

const textOf = (form: FormData, name: string): string | undefined => String(form.get(name) ?? '').trim() || undefined;

function Length({ children }: { children?: ReactNode }): ReactNode {
  return (
    <Field label="For how long">
      <Select name="for">
        {Object.entries(LENGTHS).map(([value, label]) => (
          <option key={value} value={value}>
            {label}
          </option>
        ))}
        {children}
      </Select>
    </Field>
  );
}

function Snooze({ id, onClose }: Asking): ReactNode {
  const run = useRun('inbox_snooze');
  const submit = (form: FormData): void => run.mutate({ id, for: textOf(form, 'for') }, { onSuccess: onClose });
  return (
    <FormDialog title="Snooze" verb="Snooze" run={run} onSubmit={submit} onClose={onClose}>
      <p className="text-muted">It leaves the list for a while, and returns sooner if it gets worse.</p>
      <Length />
    </FormDialog>
  );
}

function Mute({ id, onClose }: Asking): ReactNode {
  const run = useRun('inbox_mute');
  const submit = (form: FormData): void =>
    run.mutate({ id, for: textOf(form, 'for'), reason: textOf(form, 'reason') }, { onSuccess: onClose });
  return (
    <FormDialog title="Mute" verb="Mute" run={run} onSubmit={submit} onClose={onClose}>
      <p className="text-muted">These faults then get no notification and no fix, even if they turn critical.</p>
      <Length>
        <option value="">Until it is unmuted</option>
      </Length>
      <Field label="Why">
        <Input name="reason" maxLength={1000} />
      </Field>
    </FormDialog>
  );
}

function Close({ id, onClose }: Asking): ReactNode {
  const run = useRun('inbox_resolve');
  const submit = (form: FormData): void => run.mutate({ id, note: textOf(form, 'note') }, { onSuccess: onClose });
  return (
    <FormDialog title="Close the incident" verb="Close it" run={run} onSubmit={submit} onClose={onClose}>
      <p className="text-muted">
        It leaves the list. Its faults stay on record until they clear, and it returns if it gets worse.
      </p>
      <Field label="Note">
        <Input name="note" maxLength={1000} />
      </Field>
    </FormDialog>
  );
}

const DIALOGS = { Snooze, Mute, Close };

/** What a person can do with an open incident, short of fixing it. */
export function Handling({ incident }: { incident: Incident }): ReactNode {
  const { id, claimedBy, acknowledgedBy, snoozedUntil, closedBy, quiet } = incident;
  const { principal, isAdmin } = useSession();
  const [claim, release, acknowledge] = [useRun('inbox_claim'), useRun('inbox_release'), useRun('inbox_acknowledge')];
  const [restore, unmute] = [useRun('inbox_restore'), useRun('inbox_unmute')];
  const [asking, ask] = useState<keyof typeof DIALOGS>();
  const Asked = asking && DIALOGS[asking];
  const failed = [claim, release, acknowledge, restore, unmute].find(({ error }) => error);
  const isFree = !claimedBy || claimedBy === principal || isAdmin;
  const isAway = Boolean(snoozedUntil || closedBy);
  const taking = claimedBy ? release : claim;
  return (
    <>
      {isFree && (
        <Button icon={claimedBy ? UserMinus : UserPlus} isBusy={taking.isPending} onClick={() => taking.mutate({ id })}>
          {claimedBy ? 'Release' : 'Claim'}
        </Button>
      )}
      <Menu
        label="More"
        choices={[
          !acknowledgedBy && { label: 'Acknowledge', icon: Eye, onChoose: () => acknowledge.mutate({ id }) },
          isAway && { label: 'Put back in the list', icon: ArchiveRestore, onChoose: () => restore.mutate({ id }) },
          !isAway && isFree && { label: 'Snooze…', icon: Clock, onChoose: () => ask('Snooze') },
          quiet === 'muted'
            ? { label: 'Unmute', icon: Bell, onChoose: () => unmute.mutate({ id }) }
            : { label: 'Mute…', icon: BellOff, onChoose: () => ask('Mute') },
          !closedBy && isFree && { label: 'Close…', icon: Archive, onChoose: () => ask('Close') },
        ]}
      />
      {Asked && <Asked id={id} onClose={() => ask(undefined)} />}
      {failed && (
        <Dialog title="That did not work" onClose={failed.reset}>
          <Problem error={failed.error} />
        </Dialog>
      )}
    </>
  );
}

import { type ReactNode, useState } from 'react';
import { useRun } from '../api/queries.ts';
import { useSession } from '../api/session.ts';
import { FormDialog } from '../kit/dialog.tsx';
import { Field, Input, Select } from '../kit/fields.tsx';

const SCOPES = {
  monitor_pause: ["The monitor's fixes", 'It goes on watching, and people can still make changes.'],
  actions_pause: ['All changes', 'No change or undo starts, whoever asks. One that is under way finishes.'],
} as const;

type Scope = keyof typeof SCOPES;

export default function PauseDialog({
  areFixesPaused,
  onClose,
}: {
  areFixesPaused: boolean;
  onClose(): void;
}): ReactNode {
  const { may, hasMonitor } = useSession();
  const hasFixes = hasMonitor && may('monitor_pause') && !areFixesPaused;
  const scopes: Scope[] = hasFixes ? ['actions_pause', 'monitor_pause'] : ['actions_pause'];
  const [scope, setScope] = useState<Scope>('actions_pause');
  const run = useRun(scope);
  return (
    <FormDialog
      title="Pause"
      verb="Pause"
      run={run}
      onClose={onClose}
      onSubmit={(form) => run.mutate({ reason: String(form.get('reason')) || undefined }, { onSuccess: onClose })}
    >
      <Field label="What to pause" hint={SCOPES[scope][1]}>
        <Select value={scope} onChange={({ target }) => setScope(target.value as Scope)}>
          {scopes.map((each) => (
            <option key={each} value={each}>
              {SCOPES[each][0]}
            </option>
          ))}
        </Select>
      </Field>
      <Field label="Reason" hint="Shown to whoever is refused, and kept in the audit log.">
        <Input name="reason" maxLength={1000} />
      </Field>
    </FormDialog>
  );
}

import { clsx } from 'clsx';
import { type ReactNode, useState } from 'react';
import { useRun } from '../api/queries.ts';
import { FormDialog } from '../kit/dialog.tsx';
import { Field, Input } from '../kit/fields.tsx';
import { Notice } from '../kit/states.tsx';
import { LEVELS, meaningOf, type Trust } from './trust-levels.ts';

function consequenceOf(level: number): string {
  return level > 2
    ? 'The monitor may then change the cluster with nobody asked, starting with the fixes that now wait for a yes. Protected namespaces still need one.'
    : level === 2
      ? 'Changes can then be proposed and approved again.'
      : 'Notifications will then name each fix.';
}

export default function TrustDialog({ trust, onClose }: { trust: Trust; onClose(): void }): ReactNode {
  const [chosen, setChosen] = useState(trust.level);
  const run = useRun('trust_set');
  const isRaising = chosen > trust.level;
  const verb = chosen === trust.level ? 'Keep' : isRaising ? 'Raise to' : 'Lower to';
  return (
    <FormDialog
      title="Trust level"
      verb={`${verb} level ${chosen}`}
      run={run}
      onClose={onClose}
      onSubmit={(form) =>
        chosen === trust.level
          ? onClose()
          : run.mutate(
              { level: chosen, from: trust.level, reason: String(form.get('reason')) || undefined },
              { onSuccess: onClose },
            )
      }
    >
      <fieldset aria-label="Level" className="divide-y overflow-clip rounded-lg border">
        {LEVELS.map((name, level) => (
          <label key={name} className="flex gap-3 px-3 py-2 has-checked:bg-accent-soft has-disabled:bg-sunken">
            <input
              type="radio"
              name="level"
              className="mt-0.5 size-4 shrink-0 accent-primary"
              checked={level === chosen}
              disabled={level > trust.ceiling}
              onChange={() => setChosen(level)}
            />
            <span className="min-w-0">
              <span className={clsx('block font-medium', level > trust.ceiling && 'text-muted')}>
                {level}. {name}
              </span>
              <span className="block text-muted text-xs">{meaningOf(level, trust)}</span>
            </span>
          </label>
        ))}
      </fieldset>
      {trust.ceiling < LEVELS.length - 1 && (
        <p className="text-muted text-xs">
          This server allows up to level {trust.ceiling}. To go higher, start it with a higher EXA_TRUST_LEVEL.
        </p>
      )}
      <Field label="Reason" hint="Shown to others, and kept in the audit log.">
        <Input name="reason" maxLength={1000} />
      </Field>
      {isRaising && (
        <Notice tone="warn">
          <p>{consequenceOf(chosen)}</p>
          <label key={chosen} className="mt-2 flex items-center gap-2 font-medium">
            <input type="checkbox" required className="size-4 accent-primary" />
            Yes, raise it for every user and process
          </label>
        </Notice>
      )}
    </FormDialog>
  );
}

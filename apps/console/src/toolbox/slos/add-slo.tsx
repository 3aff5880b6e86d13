import type { ReactNode } from 'react';
import type { Output } from '../../api/client.ts';
import { useRun } from '../../api/queries.ts';
import { FormDialog } from '../../kit/dialog.tsx';
import { Disclosure } from '../../kit/facts.tsx';
import { Field, Input } from '../../kit/fields.tsx';

export function AddSlo({ onClose, onSaved }: { onClose(): void; onSaved(saved: Output<'slo_set'>): void }): ReactNode {
  const set = useRun('slo_set');
  function submit(form: FormData): void {
    const filled = [...form].map(([name, value]) => [name, String(value).trim()]).filter(([, value]) => value);
    const { windowDays, ...fields } = Object.fromEntries(filled);
    const input = { ...fields, windowDays: windowDays && Number(windowDays) };
    set.mutate(input, {
      onSuccess(saved) {
        onSaved(saved);
        onClose();
      },
    });
  }
  return (
    <FormDialog title="Add an objective" verb="Save" run={set} onClose={onClose} onSubmit={submit}>
      <div className="grid gap-3 sm:grid-cols-2">
        <Field label="Object or model" hint="Such as service/checkout, or churn.">
          <Input name="resource" required autoCapitalize="off" spellCheck={false} />
        </Field>
        <Field label="Namespace" hint="A model has none.">
          <Input name="namespace" autoCapitalize="off" spellCheck={false} />
        </Field>
        <Field label="Availability, in percent" hint="Such as 99.9.">
          <Input name="availability" inputMode="decimal" />
        </Field>
        <Field label="Window, in days" hint="30, if it has none yet.">
          <Input name="windowDays" type="number" min={1} max={90} />
        </Field>
        <Field label="Latency" hint="Such as 250ms.">
          <Input name="latency" />
        </Field>
        <Field label="Requests that fast, in percent" hint="99, if it has none yet.">
          <Input name="latencyTarget" inputMode="decimal" />
        </Field>
      </div>
      <Disclosure summary="Name the series yourself">
        <div className="grid gap-3 sm:grid-cols-2">
          <Field label="Counter of requests" hint="Exa finds the usual ones.">
            <Input name="metric" spellCheck={false} />
          </Field>
          <Field label="Labels" hint="Such as job=shop,handler=/pay.">
            <Input name="labels" spellCheck={false} />
          </Field>
        </div>
      </Disclosure>
    </FormDialog>
  );
}

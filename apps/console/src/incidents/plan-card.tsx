import { Play } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { useRead, useRun } from '../api/queries.ts';
import { useSession } from '../api/session.ts';
import { Button } from '../kit/button.tsx';
import { Card } from '../kit/card.tsx';
import { FormDialog } from '../kit/dialog.tsx';
import { Field, Input, Select } from '../kit/fields.tsx';
import { isLive, RunProgress } from './run-progress.tsx';
import type { Incident, PlanRun } from './types.ts';

function StartDialog({ id, onClose }: { id: string; onClose(): void }): ReactNode {
  const start = useRun('inbox_run');
  const plans = useRead('plans_list', {}).data?.plans ?? [];
  function submit(form: FormData): void {
    const [plan, set] = ['plan', 'set'].map((name) => String(form.get(name)).trim() || undefined);
    start.mutate({ id, plan, set, wait: false }, { onSuccess: onClose });
  }
  return (
    <FormDialog title="Start a plan" verb="Start" run={start} onSubmit={submit} onClose={onClose}>
      <p className="text-muted">This claims the incident for you. Each change still waits for a yes.</p>
      <Field label="Plan">
        <Select name="plan">
          <option value="">The one for this fault</option>
          {plans.map(({ plan }) => (
            <option key={plan.id} value={plan.id}>
              {plan.name}
            </option>
          ))}
        </Select>
      </Field>
      <Field label="Inputs" hint="Only if the plan takes any: NAME=VALUE, with semicolons between.">
        <Input name="set" />
      </Field>
    </FormDialog>
  );
}

export function PlanCard({ incident, run }: { incident: Incident; run: PlanRun | undefined }): ReactNode {
  const { may } = useSession();
  const [isStarting, setIsStarting] = useState(false);
  const mayStart = incident.status === 'open' && may('inbox_run') && !isLive(run?.status);
  if (!run && !mayStart) return null;
  const start = mayStart && (
    <Button isSmall icon={Play} onClick={() => setIsStarting(true)}>
      Start a plan…
    </Button>
  );
  return (
    <Card title="Plan" aside={start}>
      {run ? (
        <RunProgress id={run.id} hasActions={false} />
      ) : (
        <p className="text-muted">A plan works through it step by step, from triage to verification.</p>
      )}
      {isStarting && <StartDialog id={incident.id} onClose={() => setIsStarting(false)} />}
    </Card>
  );
}

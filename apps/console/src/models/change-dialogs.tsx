import type { ReactNode } from 'react';
import { type Proposal, proposal, type Write } from '../actions/propose.ts';
import type { Input as InputOf } from '../api/client.ts';
import { useRun } from '../api/queries.ts';
import { FormDialog } from '../kit/dialog.tsx';
import { Field, Input, Select } from '../kit/fields.tsx';
import { type Info, metricNamesOf, metricText, type Served } from './model-data.ts';

interface Closing {
  onClose(): void;
}

type Fields = (name: string) => string | undefined;

interface Props<Operation extends Write> extends Closing {
  title: string;
  operation: Operation;
  inputOf(field: Fields): InputOf<Operation>;
  children: ReactNode;
}

/** Gathers a write's input, and stays if that is refused. The approval dialog then shows its preview. */
function ChangeDialog<Operation extends Write>(props: Props<Operation>): ReactNode {
  const { title, operation, inputOf, onClose, children } = props;
  const run = useRun(operation);
  function onSubmit(form: FormData): void {
    run.mutate(
      inputOf((name) => String(form.get(name) ?? '').trim() || undefined),
      {
        onSuccess(output) {
          onClose();
          proposal.set(output as Proposal);
        },
      },
    );
  }
  return (
    <FormDialog title={title} verb="Preview" run={run} onClose={onClose} onSubmit={onSubmit}>
      {children}
    </FormDialog>
  );
}

function versionOptions(versions: Info['versions']): ReactNode {
  return versions.map(({ version, aliases, metrics }) => {
    const figures = Object.entries(metrics).map(([name, value]) => `${name} ${metricText(value)}`);
    return (
      <option key={version} value={version}>
        {[`v${version}`, ...aliases, ...figures.slice(0, 3)].join(' · ')}
      </option>
    );
  });
}

export function PromoteDialog({ info, onClose }: Closing & { info: Info }): ReactNode {
  const { name: model, versions } = info;
  const [metric = 'rmse'] = metricNamesOf(versions);
  return (
    <ChangeDialog
      title={`Promote ${model}`}
      onClose={onClose}
      operation="pipeline_promote"
      inputOf={(field) => ({ model, from: field('from'), to: field('to'), if: field('if') ?? '' })}
    >
      <Field label="Version">
        <Select name="from">{versionOptions(versions)}</Select>
      </Field>
      <Field
        label="Only if"
        hint={`Conditions on its metrics, with commas between: ${metric}<5, or ${metric}<=live to compare with the live version.`}
      >
        <Input name="if" required maxLength={1000} autoComplete="off" spellCheck={false} className="font-mono" />
      </Field>
      <Field label="To the alias">
        <Input name="to" placeholder="The live one, such as Production" autoComplete="off" />
      </Field>
    </ChangeDialog>
  );
}

export function RollbackDialog({ info: { name: model, versions }, onClose }: Closing & { info: Info }): ReactNode {
  return (
    <ChangeDialog
      title={`Roll back ${model}`}
      onClose={onClose}
      operation="models_rollback"
      inputOf={(field) => ({ model, to: field('to') })}
    >
      <Field label="Point its live alias at" hint="Exa knows the replaced version only of a promotion that it made.">
        <Select name="to">
          <option value="">The version that it replaced</option>
          {versionOptions(versions)}
        </Select>
      </Field>
    </ChangeDialog>
  );
}

export function RetrainDialog({ model, onClose }: Closing & { model: string }): ReactNode {
  return (
    <ChangeDialog
      title={`Retrain ${model}`}
      onClose={onClose}
      operation="retrain"
      inputOf={(field) => ({ model, dataset: field('dataset'), deployment: field('deployment') })}
    >
      <Field label="Dataset">
        <Input name="dataset" placeholder="Its pipeline's default" autoComplete="off" />
      </Field>
      <Field label="Pipeline" hint="A Prefect deployment, as FLOW/NAME.">
        <Input name="deployment" placeholder="The model's own" autoComplete="off" />
      </Field>
    </ChangeDialog>
  );
}

export function TrafficDialog({ served, all, onClose }: Closing & { served: Served; all: Served[] }): ReactNode {
  const { name: model, resource } = served;
  const shares = all
    .filter(
      (each) =>
        each.name === model && each.resource.name === resource.name && each.resource.namespace === resource.namespace,
    )
    .map(
      ({ version = '?', alias, percent }) =>
        `v${version}${alias ? ` (${alias})` : ''}${percent === undefined ? '' : ` has ${percent}%`}`,
    );
  const place = { model, server: resource.name, namespace: resource.namespace };
  return (
    <ChangeDialog
      title={`Split the traffic of ${model}`}
      onClose={onClose}
      operation="serve_traffic"
      inputOf={(field) => ({ ...place, canary: Number(field('canary')) })}
    >
      <p>Served now: {shares.join(', ')}.</p>
      <Field label="Percentage for the canary" hint="What is live gets the rest. The preview names both.">
        <Input name="canary" type="number" required min={0} max={100} step={1} />
      </Field>
    </ChangeDialog>
  );
}

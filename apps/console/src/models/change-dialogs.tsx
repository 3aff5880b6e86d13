import type { ReactNode } from 'react';
import { propose } from '../actions/propose.ts';
import { FormDialog } from '../kit/dialog.tsx';
import { Field, Input, Select } from '../kit/fields.tsx';
import { type Info, metricNamesOf, metricText, type Served } from './model-data.ts';

interface Closing {
  onClose(): void;
}

type Fields = (name: string) => string | undefined;

/** Gathers a write's input. The approval dialog then shows its preview, or why there is none. */
function ChangeDialog(
  props: Closing & { title: string; onPreview(field: Fields): void; children: ReactNode },
): ReactNode {
  const { title, onClose, onPreview, children } = props;
  function onSubmit(form: FormData): void {
    onClose();
    onPreview((name) => String(form.get(name) ?? '').trim() || undefined);
  }
  return (
    <FormDialog
      title={title}
      verb="Preview"
      run={{ isPending: false, error: null }}
      onClose={onClose}
      onSubmit={onSubmit}
    >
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
      onPreview={(field) =>
        propose('pipeline_promote', { model, from: field('from'), to: field('to'), if: field('if') ?? '' })
      }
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
      onPreview={(field) => propose('models_rollback', { model, to: field('to') })}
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
      onPreview={(field) => propose('retrain', { model, dataset: field('dataset'), deployment: field('deployment') })}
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

export function TrafficDialog({ served: { name: model, resource }, onClose }: Closing & { served: Served }): ReactNode {
  const place = { model, server: resource.name, namespace: resource.namespace };
  return (
    <ChangeDialog
      title={`Split the traffic of ${model}`}
      onClose={onClose}
      onPreview={(field) => propose('serve_traffic', { ...place, canary: Number(field('canary')) })}
    >
      <Field label="Percentage for the canary" hint="What is live gets the rest.">
        <Input name="canary" type="number" required min={0} max={100} step={1} />
      </Field>
    </ChangeDialog>
  );
}

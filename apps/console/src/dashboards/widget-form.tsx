import type { Draft, Widget, WidgetKind } from '@exaops/views/spec';
import { type ReactNode, useState } from 'react';
import { useRead } from '../api/queries.ts';
import { useSession } from '../api/session.ts';
import { FormDialog } from '../kit/dialog.tsx';
import { Field, Select } from '../kit/fields.tsx';
import { sentence } from '../kit/format.ts';
import { clearedFrom, draftIn } from './draft-in.ts';
import { SourceFields } from './source-fields.tsx';
import { TitleField } from './title-field.tsx';
import type { ViewDialogProps } from './view-dialog.tsx';

const holdsOthers = (kind: WidgetKind): boolean => kind === 'section' || kind === 'tabs';

/** Adds a widget, or changes the one given. */
export function WidgetForm({ view, saving, widget, onClose }: ViewDialogProps & { widget?: Widget }): ReactNode {
  const hasMetrics = useSession().has('metrics_query');
  const { data: catalogue } = useRead('views_components', {});
  const [preset, setPreset] = useState('');
  const [kind, setKind] = useState<WidgetKind>(widget?.kind ?? (hasMetrics ? 'time_series' : 'table'));
  const presets = widget ? [] : (catalogue?.presets.filter(({ problem }) => !problem) ?? []);
  const presetOf = (wanted: string): Draft | undefined => presets.find(({ name }) => name === wanted)?.widget;
  const start: Partial<Draft> = widget ?? presetOf(preset) ?? {};
  const containers = view.widgets.filter((each) => holdsOthers(each.kind) && each.id !== widget?.id);

  function choosePreset(name: string): void {
    setPreset(name);
    setKind(presetOf(name)?.kind ?? kind);
  }

  function submit(form: FormData): void {
    const draft = draftIn(form);
    if (widget)
      saving.save('views_update', { ...draft, widget: widget.id, clear: clearedFrom(widget, draft) }, onClose);
    else saving.save('views_add', { width: start.width, ...draft }, onClose);
  }

  const words = widget
    ? { title: 'Change the widget', verb: 'Check and save' }
    : { title: 'Add a widget', verb: 'Check and add' };
  return (
    <FormDialog isWide {...words} run={saving} onSubmit={submit} onClose={onClose}>
      {presets.length > 0 && (
        <Field label="Start from">
          <Select value={preset} onChange={({ target }) => choosePreset(target.value)}>
            <option value="">Nothing</option>
            {presets.map(({ name, widget: { title }, skill }) => (
              <option key={name} value={name}>
                {title} ({skill})
              </option>
            ))}
          </Select>
        </Field>
      )}
      <div key={preset} className="space-y-4">
        <div className="grid gap-3 sm:auto-cols-fr sm:grid-flow-col">
          <TitleField title={start.title} />
          <Field label="Kind">
            <Select name="kind" value={kind} onChange={({ target }) => setKind(target.value as WidgetKind)}>
              {(catalogue?.kinds ?? [{ kind }]).map((each) => (
                <option key={each.kind} value={each.kind}>
                  {each.kind === 'yaml' ? 'YAML' : sentence(each.kind)}
                </option>
              ))}
            </Select>
          </Field>
          {containers.length > 0 && (
            <Field label="Inside">
              <Select name="parent" defaultValue={widget?.parent}>
                <option value="">The dashboard itself</option>
                {containers.map(({ id, title }) => (
                  <option key={id} value={id}>
                    {title}
                  </option>
                ))}
              </Select>
            </Field>
          )}
        </div>
        {!holdsOthers(kind) && <SourceFields {...{ kind, start, catalogue, hasMetrics }} />}
      </div>
    </FormDialog>
  );
}

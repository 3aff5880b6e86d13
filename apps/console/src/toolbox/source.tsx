import type { ComponentProps, ReactNode } from 'react';
import { FormDialog } from '../kit/dialog.tsx';
import { Field, TextArea } from '../kit/fields.tsx';

/** Text exactly as it was written. A reviewer must see all of it, and Markdown can hide some. */
export function Source({ children }: { children: string }): ReactNode {
  return <pre className="wrap-anywhere whitespace-pre-wrap font-mono text-xs leading-5">{children.trim()}</pre>;
}

interface Props extends Omit<ComponentProps<typeof FormDialog>, 'onSubmit' | 'children'> {
  file: string;
  hint: string;
  text: string;
  onSave(text: string): void;
}

export function SourceDialog({ file, hint, text, onSave, ...dialog }: Props): ReactNode {
  return (
    <FormDialog {...dialog} isWide onSubmit={(form) => onSave(String(form.get('text')))}>
      <Field label={file} hint={hint}>
        <TextArea name="text" required rows={18} spellCheck={false} defaultValue={text} className="font-mono" />
      </Field>
    </FormDialog>
  );
}

import type { ReactNode } from 'react';
import { Field, Input } from '../kit/fields.tsx';

export function TitleField({ title }: { title?: string | undefined }): ReactNode {
  return (
    <Field label="Title">
      <Input name="title" required maxLength={120} defaultValue={title} autoComplete="off" />
    </Field>
  );
}

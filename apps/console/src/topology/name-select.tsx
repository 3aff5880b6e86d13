import type { ReactNode } from 'react';
import { useRead } from '../api/queries.ts';
import { Field, Input, Select } from '../kit/fields.tsx';

interface Props {
  label: string;
  value: string;
  onChange(value: string): void;
}

interface Choices {
  /** Absent while they load. */
  names: readonly string[] | undefined;
  /** Whether they could not all be listed. The name is then typed. */
  isOpen: boolean;
}

export function NameSelect({ label, value, onChange, names, isOpen }: Props & Choices): ReactNode {
  if (isOpen) {
    return (
      <Field label={label}>
        <Input
          key={value}
          defaultValue={value}
          placeholder="Type its name"
          onBlur={({ target }) => target.value.trim() !== value && onChange(target.value.trim())}
          onKeyDown={({ key, currentTarget }) => key === 'Enter' && onChange(currentTarget.value.trim())}
        />
      </Field>
    );
  }
  return (
    <Field label={label}>
      <Select value={value} onChange={({ target }) => onChange(target.value)}>
        <option value="">{names ? (names.length > 0 ? 'Choose…' : 'There is none') : 'Loading…'}</option>
        {[...new Set([...(names ?? []), value])].filter(Boolean).map((name) => (
          <option key={name}>{name}</option>
        ))}
      </Select>
    </Field>
  );
}

/** Chooses among the cluster's objects of a kind. */
export function ObjectSelect({ kind, namespace, ...field }: Props & { kind: string; namespace?: string }): ReactNode {
  const isWaiting = namespace === '';
  const { data, error } = useRead('k8s_list', { kind, namespace, limit: 1000 }, { enabled: !isWaiting });
  if (isWaiting) {
    return (
      <Field label={field.label}>
        <Select disabled>
          <option>Namespace first</option>
        </Select>
      </Field>
    );
  }
  return <NameSelect {...field} names={data?.items.map(({ name }) => name)} isOpen={Boolean(error ?? data?.more)} />;
}

export function KindSelect({ kinds, value, onChange }: Omit<Props, 'label'> & { kinds: readonly string[] }): ReactNode {
  const isListed = kinds.some((kind) => kind.toLowerCase() === value);
  return (
    <Field label="Kind">
      <Select value={value} onChange={({ target }) => onChange(target.value)}>
        {[...kinds, ...(isListed ? [] : [value])].map((kind) => (
          <option key={kind} value={kind.toLowerCase()}>
            {kind}
          </option>
        ))}
      </Select>
    </Field>
  );
}

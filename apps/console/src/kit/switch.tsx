import { Switch as Base } from '@base-ui/react/switch';
import type { ReactNode } from 'react';

interface Props {
  label: string;
  isOn: boolean;
  disabled?: boolean;
  onChange(isOn: boolean): void;
}

export function Switch({ label, isOn, disabled, onChange }: Props): ReactNode {
  return (
    <Base.Root
      aria-label={label}
      checked={isOn}
      disabled={disabled}
      onCheckedChange={(checked) => onChange(checked)}
      className="inline-flex h-5 w-9 shrink-0 cursor-pointer rounded-full bg-line-strong p-0.5 transition-colors data-checked:bg-primary data-disabled:opacity-50"
    >
      <Base.Thumb className="size-4 rounded-full bg-white shadow-sm transition-transform data-checked:translate-x-4" />
    </Base.Root>
  );
}

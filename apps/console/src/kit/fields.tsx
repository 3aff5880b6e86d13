import { clsx } from 'clsx';
import { Search } from 'lucide-react';
import type { ComponentProps, ReactNode } from 'react';

// A phone zooms in on a field whose text is under 16 pixels.
const BOX =
  'min-w-0 max-w-full rounded-md border border-line-strong/70 bg-surface px-2.5 text-base placeholder:text-muted disabled:opacity-60 md:text-[0.8125rem]';

export function Field({ label, hint, children }: { label: string; hint?: ReactNode; children: ReactNode }): ReactNode {
  return (
    // biome-ignore lint/a11y/noLabelWithoutControl: the control is its child
    <label className="flex min-w-0 flex-col gap-1">
      <span className="font-medium text-xs">{label}</span>
      {children}
      {hint && <span className="text-muted text-xs">{hint}</span>}
    </label>
  );
}

export function Input({ className, ...rest }: ComponentProps<'input'>): ReactNode {
  return <input className={clsx(BOX, 'h-8', className)} {...rest} />;
}

export function TextArea({ className, ...rest }: ComponentProps<'textarea'>): ReactNode {
  return <textarea className={clsx(BOX, 'py-1.5', className)} {...rest} />;
}

export function Select({ className, ...rest }: ComponentProps<'select'>): ReactNode {
  return <select className={clsx(BOX, 'h-8 pr-7 text-ink', className)} {...rest} />;
}

export function SearchBox(props: { label: string; value: string; onChange(value: string): void }): ReactNode {
  return (
    <div className="relative min-w-40 flex-1 md:max-w-72">
      <Search aria-hidden className="pointer-events-none absolute top-2 left-2.5 size-4 text-muted" />
      <Input
        type="search"
        aria-label={props.label}
        placeholder={props.label}
        value={props.value}
        onChange={({ target }) => props.onChange(target.value)}
        className="w-full pl-8"
      />
    </div>
  );
}

/** A row of filters above a list. */
export function Filters({ children }: { children: ReactNode }): ReactNode {
  return <div className="flex flex-wrap items-center gap-2">{children}</div>;
}

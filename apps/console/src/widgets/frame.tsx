import type { ReactNode, Ref } from 'react';

export interface Framed {
  title: string;
  /** Of its heading. */
  level: number;
  /** Under the title, while the view is edited. */
  tools?: ReactNode;
}

export function Heading({ title, level, className }: Framed & { className: string }): ReactNode {
  const Tag = `h${Math.min(level, 6)}` as 'h2';
  return <Tag className={className}>{title}</Tag>;
}

interface Props extends Framed {
  aside?: ReactNode;
  isBusy?: boolean;
  ref?: Ref<HTMLDivElement>;
  children: ReactNode;
}

/** The card around a widget. */
export function Frame({ title, level, tools, aside, isBusy, ref, children }: Props): ReactNode {
  return (
    // biome-ignore lint/a11y/useSemanticElements: it holds no form fields
    <div
      ref={ref}
      role="group"
      aria-label={title}
      aria-busy={isBusy}
      className="group/frame flex h-full min-w-0 flex-col overflow-clip rounded-lg border bg-surface"
    >
      {tools && <div className="border-b bg-sunken/60 px-1.5 py-1">{tools}</div>}
      <div className="flex min-h-10 items-start justify-between gap-1 pt-1.5 pr-1.5 pl-4">
        <Heading title={title} level={level} className="min-w-0 py-1 font-semibold text-[0.8125rem]" />
        {aside}
      </div>
      {children}
    </div>
  );
}

import { clsx } from 'clsx';
import { LoaderCircle, type LucideIcon } from 'lucide-react';
import type { ComponentProps, ReactNode } from 'react';
import { Link } from 'wouter';

const VARIANTS = {
  primary: 'bg-primary text-white hover:bg-primary/90',
  plain: 'border border-line-strong/70 bg-surface hover:bg-sunken',
  quiet: 'text-muted hover:bg-sunken hover:text-ink',
  danger: 'border border-bad/40 bg-surface text-bad hover:bg-bad-soft',
};

interface Look {
  /** Default: `plain`. A page has one `primary` at most. */
  variant?: keyof typeof VARIANTS;
  icon?: LucideIcon;
  isSmall?: boolean;
  /** The name of a button that has only an icon. */
  label?: string;
}

export function buttonLook({ variant = 'plain', isSmall, label }: Look): string {
  return clsx(
    'inline-flex shrink-0 items-center justify-center gap-1.5 whitespace-nowrap rounded-md font-medium transition-colors',
    'disabled:opacity-50 aria-disabled:opacity-70',
    isSmall ? 'h-7 text-xs' : 'h-8 text-[0.8125rem] pointer-coarse:h-10',
    label ? 'aspect-square' : isSmall ? 'px-2' : 'px-3',
    VARIANTS[variant],
  );
}

/** A busy button keeps the focus, which a disabled one would lose. */
export function Button(props: Look & ComponentProps<'button'> & { isBusy?: boolean }): ReactNode {
  const { variant, icon, isSmall, label, isBusy, className, children, onClick, ...rest } = props;
  const Icon = isBusy ? LoaderCircle : icon;
  return (
    <button
      type="button"
      aria-label={label}
      title={label}
      aria-disabled={isBusy || undefined}
      onClick={isBusy ? (event) => event.preventDefault() : onClick}
      className={clsx(buttonLook(props), className)}
      {...rest}
    >
      {Icon && <Icon aria-hidden className={clsx('size-4', isBusy && 'animate-spin')} />}
      {children}
    </button>
  );
}

export function ButtonLink(props: Look & { href: string; children?: ReactNode }): ReactNode {
  const { icon: Icon, label, href, children } = props;
  return (
    <Link href={href} aria-label={label} title={label} className={buttonLook(props)}>
      {Icon && <Icon aria-hidden className="size-4" />}
      {children}
    </Link>
  );
}

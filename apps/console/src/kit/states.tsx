import { clsx } from 'clsx';
import { CircleAlert, CircleCheck, Inbox, Info, Lock, type LucideIcon, Plug, TriangleAlert } from 'lucide-react';
import type { ReactNode } from 'react';
import type { ApiError } from '../api/client.ts';
import { useConnection } from '../api/connection.ts';
import type { Read } from '../api/queries.ts';
import { Button } from './button.tsx';
import { Time } from './time.tsx';
import { SOFT_TONES, TEXT_TONES, type Tone } from './tone.ts';

export function Loading({ rows = 3 }: { rows?: number }): ReactNode {
  const widths = Array.from({ length: rows }, (_, row) => `${92 - row * (50 / rows)}%`);
  return (
    <div role="status" aria-busy aria-label="Loading" className="animate-pulse space-y-3 p-4">
      {widths.map((width) => (
        <div key={width} className="h-4 rounded bg-line/70" style={{ width }} />
      ))}
    </div>
  );
}

interface EmptyProps {
  icon?: LucideIcon;
  tone?: Tone;
  title: string;
  /** What would fill it. */
  children?: ReactNode;
}

export function Empty({ icon: Icon = Inbox, tone = 'neutral', title, children }: EmptyProps): ReactNode {
  return (
    <div className="flex flex-col items-center gap-1.5 px-4 py-8 text-center">
      <Icon aria-hidden className={clsx('mb-1 size-5', TEXT_TONES[tone])} />
      <p className="max-w-full font-medium">{title}</p>
      {children && <div className="w-full max-w-md space-y-3 text-muted">{children}</div>}
    </div>
  );
}

const ICONS: Record<Tone, LucideIcon> = {
  neutral: Info,
  accent: Info,
  good: CircleCheck,
  warn: TriangleAlert,
  bad: CircleAlert,
};

interface NoticeProps {
  tone?: Tone;
  action?: ReactNode;
  className?: string;
  children: ReactNode;
}

export function Notice({ tone = 'neutral', action, className, children }: NoticeProps): ReactNode {
  const Icon = ICONS[tone];
  return (
    <div
      role={tone === 'bad' ? 'alert' : undefined}
      className={clsx('flex flex-wrap items-start gap-2.5 rounded-md px-3 py-2', SOFT_TONES[tone], className)}
    >
      <Icon aria-hidden className={clsx('mt-0.5 size-4 shrink-0', TEXT_TONES[tone])} />
      <div className="min-w-0 flex-1 basis-32">{children}</div>
      {action && <div className="-my-1">{action}</div>}
    </div>
  );
}

/** The server puts a command between backticks. */
const withCode = (text: string): ReactNode[] =>
  [...text.matchAll(/`([^`]+)`|[^`]+|`/g)].map(({ 0: part, 1: code, index }) =>
    code ? (
      <code key={index} className="font-mono text-xs">
        {code}
      </code>
    ) : (
      part
    ),
  );

/** An error with its remedy. It draws nothing for none, so it can stand under any form. */
export function Problem({ error, onRetry }: { error: ApiError | null | undefined; onRetry?: () => void }): ReactNode {
  if (!error) return null;
  const retry = onRetry && (
    <Button isSmall onClick={onRetry}>
      Try again
    </Button>
  );
  return (
    <Notice tone="bad" action={retry}>
      <p className="font-medium">{error.message}</p>
      <p className="whitespace-pre-line text-muted">{withCode(error.remedy)}</p>
    </Notice>
  );
}

/** These are the state of things, and no failure. */
const EXPECTED: Record<string, LucideIcon> = { not_configured: Plug, forbidden: Lock, not_found: Inbox };

interface LoadedProps<Data> {
  read: Read<Data>;
  /** How tall it is while it loads. */
  rows?: number;
  children(data: Data): ReactNode;
}

/** A read in each of its states. What could not be read again stays, marked with its age. */
export function Loaded<Data>({ read, rows, children }: LoadedProps<Data>): ReactNode {
  const { data, error, dataUpdatedAt, refetch } = read;
  const isConnected = useConnection() === 'connected';
  const icon = error && EXPECTED[error.code];
  if (error && icon) {
    return (
      <Empty icon={icon} title={error.message}>
        {withCode(error.remedy)}
      </Empty>
    );
  }
  if (data === undefined) {
    if (!error) return <Loading rows={rows} />;
    return (
      <div className="p-3">
        <Problem error={error} onRetry={error.code === 'invalid_input' ? undefined : () => refetch()} />
      </div>
    );
  }
  return (
    <>
      {error && isConnected && (
        <Notice tone="warn" className="m-3">
          This is from <Time at={dataUpdatedAt} />. {error.message} {error.remedy}
        </Notice>
      )}
      {children(data)}
    </>
  );
}

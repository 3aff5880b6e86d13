import { clsx } from 'clsx';
import type { ReactNode } from 'react';
import type { Action } from '../api/types.ts';

const textOf = (value: unknown): string =>
  typeof value === 'string' && /^\S(.*\S)?$/s.test(value) ? value : JSON.stringify(value, null, 2);

function Side({ value, isNew }: { value: unknown; isNew: boolean }): ReactNode {
  if (value === undefined) return null;
  return (
    <div className={clsx('flex gap-2 px-3 py-1', isNew ? 'bg-good-soft text-good' : 'bg-bad-soft text-bad')}>
      <span role="img" aria-label={isNew ? 'becomes' : 'was'} className="select-none">
        {isNew ? '+' : '−'}
      </span>
      <span className="wrap-anywhere min-w-0 whitespace-pre-wrap">{textOf(value)}</span>
    </div>
  );
}

/** Every field, however many: a yes is given to all of them. */
export function Diff({ changes }: { changes: Action['preview']['diff'] }): ReactNode {
  if (changes.length === 0) return null;
  return (
    <ul aria-label="Changes" className="divide-y overflow-clip rounded-md border font-mono text-xs leading-5">
      {changes.map(({ path, before, after }) => (
        <li key={path}>
          <div className="wrap-anywhere bg-sunken px-3 py-1 text-muted">{path}</div>
          <Side value={before} isNew={false} />
          <Side value={after} isNew />
        </li>
      ))}
    </ul>
  );
}

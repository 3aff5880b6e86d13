import { clsx } from 'clsx';
import { type ReactNode, useState } from 'react';
import { CopyButton } from '../kit/code.tsx';
import { SearchBox } from '../kit/fields.tsx';
import { Scroller } from '../kit/scroller.tsx';
import type { Drawn } from './drawn.ts';

const ERROR = /\b(error|fatal|panic|exception)\b/i;
const WARNING = /\bwarn(ing)?\b/i;

export function LogsWidget({ widget, data: { source, lines } }: Drawn<'logs'>): ReactNode {
  const [sought, setSought] = useState('');
  const shown = lines.filter((line) => line.toLowerCase().includes(sought.toLowerCase()));
  return (
    <div className="space-y-2 px-4 pb-4">
      <div className="flex flex-wrap items-center gap-2">
        <SearchBox label="Filter the lines" value={sought} onChange={setSought} />
        <span className="ml-auto min-w-0 text-muted text-xs">{source}</span>
        <CopyButton text={shown.join('\n')} label="Copy the lines" />
      </div>
      {/* A reversed column starts at its end, and stays there as lines are added. */}
      <Scroller label={widget.title} className="flex max-h-72 flex-col-reverse rounded-md bg-sunken">
        <div className="wrap-anywhere whitespace-pre-wrap p-3 font-mono text-xs leading-5">
          {shown.map((line, at) => (
            <div
              // biome-ignore lint/suspicious/noArrayIndexKey: lines repeat
              key={at}
              className={clsx(
                '-indent-4 min-h-5 pl-4',
                ERROR.test(line) ? 'text-bad' : WARNING.test(line) && 'text-warn',
              )}
            >
              {line}
            </div>
          ))}
          {shown.length === 0 && <span className="font-sans text-muted">No line holds that.</span>}
        </div>
      </Scroller>
    </div>
  );
}

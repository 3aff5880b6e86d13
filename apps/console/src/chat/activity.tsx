import { Check, CircleX, LoaderCircle } from 'lucide-react';
import { memo, type ReactNode } from 'react';
import { CodeBlock, Command } from '../kit/code.tsx';
import { Disclosure } from '../kit/facts.tsx';
import { count } from '../kit/format.ts';
import type { Turn } from './history.ts';

type Step = Turn['steps'][number];

function Outcome({ step: { isError }, isLive }: { step: Step; isLive: boolean }): ReactNode {
  if (isError === undefined && isLive)
    return <LoaderCircle role="img" aria-label="Running" className="size-3.5 shrink-0 animate-spin text-muted" />;
  if (isError === false) return <Check role="img" aria-label="Done" className="size-3.5 shrink-0 text-good" />;
  return <CircleX role="img" aria-label="Failed" className="size-3.5 shrink-0 text-bad" />;
}

function StepRow({ step, isLive }: { step: Step; isLive: boolean }): ReactNode {
  const { operation, command, result } = step;
  const summary = (
    <>
      <Outcome step={step} isLive={isLive} />
      <code className="truncate font-mono text-xs">{command ?? operation}</code>
    </>
  );
  return (
    <li>
      <Disclosure summary={summary}>
        <div className="space-y-1.5 pb-2 pl-5.5">
          {command && <Command>{command}</Command>}
          {result && <CodeBlock label={`What ${operation} gave`}>{result}</CodeBlock>}
        </div>
      </Disclosure>
    </li>
  );
}

/** The calls of a turn, each as the command that does the same, with what the model was given. */
export const Activity = memo(function Activity({
  steps,
  isLive,
}: Pick<Turn, 'steps'> & { isLive: boolean }): ReactNode {
  // Reads overlap, so a later step can be heard of first.
  const known = [...steps.entries()].filter(([, step]) => step);
  if (known.length === 0) return null;
  const failed = known.filter(([, { isError }]) => isError).length;
  const summary = (
    <span className="text-[0.8125rem] text-muted">
      {count(known.length, 'step')}
      {failed > 0 && <span className="text-bad">, {failed} failed</span>}
    </span>
  );
  return (
    <Disclosure summary={summary}>
      <ol className="ml-2 space-y-0.5 border-l pl-3">
        {known.map(([number, step]) => (
          <StepRow key={number} step={step} isLive={isLive} />
        ))}
      </ol>
    </Disclosure>
  );
});

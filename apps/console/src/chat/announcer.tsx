import { type ReactNode, useEffect, useRef, useState } from 'react';
import type { Run } from './runs.ts';

const HEARD_MS = 3000;

/** Reads an answer out once, when it is whole. The text that streams is no live region, or every word would interrupt. */
export function Announcer({ run }: { run: Run | undefined }): ReactNode {
  const [text, setText] = useState('');
  const wasRunning = useRef(false);
  const [isRunning, position] = [run?.isRunning ?? false, run?.turn.position];
  const isWhole = !run?.turn.error;
  const hasProposed = Boolean(run?.turn.question && run.turn.actionIds.length > 0);
  useEffect(() => {
    const hasEnded = wasRunning.current && !isRunning;
    wasRunning.current = isRunning;
    // biome-ignore lint/performance/useDomNodeTextContent: `textContent` would run a table's cells together
    const answer = document.querySelector<HTMLElement>(`#turn-${position} [data-answer]`)?.innerText ?? '';
    setText(hasEnded && isWhole ? `${answer}${hasProposed ? ' A change is shown below the answer.' : ''}` : '');
    const timer = setTimeout(() => setText(''), HEARD_MS);
    return () => clearTimeout(timer);
  }, [isRunning, position, isWhole, hasProposed]);
  return (
    <p aria-live="polite" className="sr-only">
      {text}
    </p>
  );
}

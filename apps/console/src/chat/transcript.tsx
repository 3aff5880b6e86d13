import type { InfiniteData, UseInfiniteQueryResult } from '@tanstack/react-query';
import { ArrowDown } from 'lucide-react';
import { type ReactNode, useEffect } from 'react';
import { useStickToBottom } from 'use-stick-to-bottom';
import type { ApiError } from '../api/client.ts';
import { Button } from '../kit/button.tsx';
import { Problem } from '../kit/states.tsx';
import { Announcer } from './announcer.tsx';
import { GoOn } from './changes.tsx';
import type { History, Turn } from './history.ts';
import type { Run } from './runs.ts';
import { TurnView } from './turn-view.tsx';

export type HistoryRead = UseInfiniteQueryResult<InfiniteData<History>, ApiError>;

function turnsOf(pages: readonly History[], run: Run | undefined): Turn[] {
  const past = pages.toReversed().flatMap(({ turns }) => turns);
  const earlier = past.filter(({ position }) => run && position < run.turn.position);
  return run && (run.isRunning || earlier.length === past.length) ? [...earlier, run.turn] : past;
}

/** A change is drawn where it was proposed, and a view where it was last touched. */
function placesOf(turns: readonly Turn[]): Map<string, Turn> {
  return new Map([
    ...turns.toReversed().flatMap((turn) => turn.actionIds.map((id) => [id, turn] as const)),
    ...turns.flatMap((turn) => turn.views.map(({ id }) => [id, turn] as const)),
  ]);
}

export function Transcript(props: { session: string; history: HistoryRead; run: Run | undefined }): ReactNode {
  const { session, history, run } = props;
  const { scrollRef, contentRef, isAtBottom, scrollToBottom, stopScroll } = useStickToBottom({
    initial: 'instant',
    resize: 'instant',
  });
  const pages = history.data?.pages ?? [];
  const turns = turnsOf(pages, run);
  const places = [...placesOf(turns)];
  const askedAt = run?.isRunning && run.turn.question && run.turn.at;
  useEffect(() => {
    if (askedAt) void scrollToBottom('instant');
  }, [askedAt, scrollToBottom]);

  async function showEarlier(): Promise<void> {
    stopScroll();
    await history.fetchNextPage();
    requestAnimationFrame(() => {
      const wasFirst = document.getElementById(`turn-${turns[0]?.position}`);
      wasFirst?.focus({ preventScroll: true });
      wasFirst?.scrollIntoView();
    });
  }

  return (
    <div className="relative min-h-0 flex-1">
      <section
        ref={scrollRef}
        aria-label="Conversation"
        // biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard scrolls it
        tabIndex={0}
        className="-outline-offset-2 relative h-full overflow-auto"
        // What the reader has just opened must not be scrolled away.
        onClickCapture={({ target }) => (target as Element).closest('summary') && stopScroll()}
      >
        <div ref={contentRef} className="mx-auto max-w-4xl space-y-6 px-4 py-5 md:px-8">
          {history.hasNextPage && (
            <div className="text-center">
              <Button isBusy={history.isFetchingNextPage} onClick={showEarlier}>
                Show earlier turns
              </Button>
            </div>
          )}
          {history.isFetchNextPageError && <Problem error={history.error} />}
          {turns.map((turn) => (
            <TurnView
              key={turn.position}
              session={session}
              turn={turn}
              progress={run?.isRunning && turn === run.turn ? run.progress : undefined}
              isLast={turn === turns.at(-1)}
              inFull={places.flatMap(([id, place]) => (place === turn ? id : [])).join(' ')}
            />
          ))}
          {!run?.isRunning && !turns.at(-1)?.error && <GoOn session={session} awaiting={pages[0]?.awaiting ?? []} />}
        </div>
      </section>
      {!isAtBottom && (
        <Button
          icon={ArrowDown}
          label="Go to the latest"
          className="-translate-x-1/2 absolute bottom-3 left-1/2 shadow-md"
          onClick={() => scrollToBottom('instant')}
        />
      )}
      <Announcer run={run} />
    </div>
  );
}

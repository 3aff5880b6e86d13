import type { Widget } from '@exaops/views/spec';
import { clsx } from 'clsx';
import { Code } from 'lucide-react';
import { type ReactNode, useCallback, useState } from 'react';
import { propose } from '../actions/propose.ts';
import { queries } from '../api/queries.ts';
import { Button } from '../kit/button.tsx';
import { Command } from '../kit/code.tsx';
import { Loaded } from '../kit/states.tsx';
import { Time } from '../kit/time.tsx';
import { Frame, type Framed } from './frame.tsx';
import { ReadingBody } from './reading-body.tsx';
import { REFRESH_MS, type Scope, useReading } from './use-reading.ts';

interface Props extends Omit<Framed, 'title'> {
  scope: Scope;
  widget: Widget;
}

/** A widget that reads its own data. */
export function LiveWidget({ scope, widget, ...framed }: Props): ReactNode {
  const [isOnScreen, setIsOnScreen] = useState(true);
  const [showsSource, setShowsSource] = useState(false);
  const read = useReading(scope, widget, isOnScreen);
  const { refetch, dataUpdatedAt } = read;

  const follow = useCallback(
    (element: HTMLDivElement) => {
      const observer = new IntersectionObserver((entries) => {
        const isIn = entries.at(-1)?.isIntersecting ?? true;
        setIsOnScreen(isIn);
        if (isIn && dataUpdatedAt > 0 && Date.now() - dataUpdatedAt > REFRESH_MS) refetch({ cancelRefetch: false });
      });
      observer.observe(element);
      return () => observer.disconnect();
    },
    [refetch, dataUpdatedAt],
  );

  const { id: view, version } = scope.view;
  async function press(): Promise<void> {
    await propose('views_press', { view, version, widget: widget.id });
    // If it was refused because the view has changed, the page then shows the change.
    await queries.invalidateQueries({ queryKey: ['views_get'] });
  }
  const aside = widget.kind !== 'action' && (
    <Button
      isSmall
      variant="quiet"
      icon={Code}
      label={`Source of ${widget.title}`}
      aria-expanded={showsSource}
      onClick={() => setShowsSource(!showsSource)}
      className="pointer-fine:opacity-0 focus-visible:opacity-100 group-hover/frame:opacity-100 aria-expanded:opacity-100"
    />
  );
  return (
    <Frame
      {...framed}
      ref={follow}
      title={widget.title}
      aside={aside}
      isBusy={read.isPending || read.isPlaceholderData}
    >
      {showsSource && (
        <div className="space-y-1.5 px-4 pb-3 text-muted text-xs">
          {widget.query && <Command>{widget.query}</Command>}
          {read.data?.command && <Command>{read.data.command}</Command>}
          {read.data && (
            <p>
              Read <Time at={dataUpdatedAt} /> with your rights.
            </p>
          )}
        </div>
      )}
      <div className={clsx('flex flex-1 flex-col', read.isPlaceholderData && 'animate-pulse')}>
        <Loaded read={read} rows={widget.kind === 'stat' ? 1 : 6}>
          {(reading) => <ReadingBody widget={widget} reading={reading} onPress={press} />}
        </Loaded>
      </div>
    </Frame>
  );
}

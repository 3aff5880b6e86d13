import { LoaderCircle } from 'lucide-react';
import { memo, type ReactNode } from 'react';
import { Link } from 'wouter';
import { ApiError } from '../api/client.ts';
import { InlineView } from '../dashboards/inline-view.tsx';
import { Button } from '../kit/button.tsx';
import { Command } from '../kit/code.tsx';
import { Markdown } from '../kit/markdown.tsx';
import { paths } from '../kit/paths.ts';
import { Scroller } from '../kit/scroller.tsx';
import { Notice, Problem } from '../kit/states.tsx';
import { Activity } from './activity.tsx';
import { Change } from './changes.tsx';
import { draftKey, drafts, setDraft } from './drafts.ts';
import { Evidence } from './evidence.tsx';
import type { Turn } from './history.ts';
import { Preference } from './preference.tsx';
import { ask } from './runs.ts';
import { SmallPrint } from './small-print.tsx';

interface Props {
  session: string;
  turn: Turn;
  /** Present while it is under way. */
  progress: string | undefined;
  isLast: boolean;
  /** The ids of the changes and views that are drawn in full here, joined, so that `memo` can compare them. */
  inFull: string;
}

function Failure({ session, turn: { error, question }, isLast }: Omit<Props, 'progress' | 'inFull'>): ReactNode {
  if (!error) return null;
  function retry(): void {
    if (drafts.get()[draftKey(session)] === question) setDraft(draftKey(session), undefined);
    void ask(session, { question });
  }
  if (error.code !== 'cancelled') return <Problem error={new ApiError(error)} onRetry={isLast ? retry : undefined} />;
  const again = isLast && (
    <Button isSmall onClick={retry}>
      Ask again
    </Button>
  );
  return <Notice action={again}>Stopped before the answer was whole.</Notice>;
}

function Commands({ turn: { commands, steps } }: { turn: Turn }): ReactNode {
  const next = commands.filter((command) => !steps.some((step) => step?.command === command));
  if (next.length === 0) return null;
  return (
    <div className="space-y-1.5">
      <p className="text-muted text-xs">To run yourself</p>
      {next.map((command) => (
        <Command key={command}>{command}</Command>
      ))}
    </div>
  );
}

function Working({ turn: { steps }, progress }: { turn: Turn; progress: string }): ReactNode {
  const running = steps.findLast((step) => step && step.result === undefined)?.command;
  return (
    <p className="flex h-7 items-center gap-2 text-[0.8125rem] text-muted">
      <LoaderCircle aria-hidden className="size-4 shrink-0 animate-spin" />
      <span className="truncate">{running ? `Running ${running}` : progress || 'Working.'}</span>
    </p>
  );
}

export const TurnView = memo(function TurnView({ session, turn, progress, isLast, inFull }: Props): ReactNode {
  const { position, question, stopped } = turn;
  const isInFull = (id: string): boolean => inFull.split(' ').includes(id);
  // An answer that a limit has ended says so in its text, for clients that have nothing else.
  const [said = '', known = ''] = stopped ? turn.answer.split(stopped.message) : [turn.answer];
  return (
    <article id={`turn-${position}`} tabIndex={-1} className="scroll-mt-16 space-y-3 outline-none">
      {question && (
        <h2 className="wrap-anywhere ml-auto w-fit max-w-[85%] whitespace-pre-wrap rounded-xl bg-accent-soft px-3.5 py-2 leading-6">
          <span className="sr-only">You: </span>
          {question}
        </h2>
      )}
      <div className="space-y-1 empty:hidden">
        <Activity steps={turn.steps} isLive={progress !== undefined} />
        <Evidence findings={turn.evidence.findings} total={turn.evidence.total} />
      </div>
      {turn.notices.map((notice) => (
        <Notice key={notice} tone="warn" className="text-[0.8125rem]">
          {notice}
        </Notice>
      ))}
      <div data-answer className="space-y-3 empty:hidden">
        {said.trim() && <Markdown>{said}</Markdown>}
        {stopped && <Notice tone="warn">{stopped.message}</Notice>}
        {known.trim() && <Markdown>{known}</Markdown>}
      </div>
      {turn.preferences.map((preference) => (
        <Preference key={preference.memory.id} {...preference} />
      ))}
      {turn.views.map(({ id, title, version }) =>
        isInFull(id) ? (
          // A whole dashboard would push the answer off the screen.
          <Scroller key={id} label={title} className="max-h-[60dvh] rounded-xl">
            <InlineView id={id} version={version} />
          </Scroller>
        ) : (
          <p key={id} className="text-[0.8125rem] text-muted">
            <Link href={paths.dashboard(id)} className="link">
              {title}
            </Link>
            , then at version {version}, is shown further down.
          </p>
        ),
      )}
      {turn.actionIds.map((id) => (
        <Change key={id} session={session} id={id} isFirst={isInFull(id)} />
      ))}
      <Commands turn={turn} />
      {progress === undefined && <Failure session={session} turn={turn} isLast={isLast} />}
      {progress === undefined ? (
        <SmallPrint session={session} turn={turn} />
      ) : (
        <Working turn={turn} progress={progress} />
      )}
    </article>
  );
});

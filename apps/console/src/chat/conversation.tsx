import { useInfiniteQuery } from '@tanstack/react-query';
import { MessageSquareOff, SquarePen } from 'lucide-react';
import type { ReactNode } from 'react';
import { Link, useLocation } from 'wouter';
import { useRead } from '../api/queries.ts';
import { ButtonLink } from '../kit/button.tsx';
import { Empty, Loaded, Loading, Notice } from '../kit/states.tsx';
import { useParam } from '../kit/use-param.ts';
import { Composer } from './composer.tsx';
import { draftKey } from './drafts.ts';
import { chatPath, historyOf } from './history.ts';
import { NoModel } from './no-model.tsx';
import { ask, newSession, runs } from './runs.ts';
import { Suggestions } from './suggestions.tsx';
import { ThreadDrawer } from './thread-list.tsx';
import { ThreadMenu } from './thread-menu.tsx';
import { Transcript } from './transcript.tsx';

/** One conversation, or with no `session` the start of a new one. */
export function Conversation({ session }: { session: string | undefined }): ReactNode {
  const [, navigate] = useLocation();
  const [prefill] = useParam('ask');
  const [namespace, setNamespace] = useParam('namespace');
  const run = runs.use().get(session ?? '');
  const history = useInfiniteQuery({ ...historyOf(session ?? ''), enabled: Boolean(session) && !run?.isUnsaved });
  const { data: status, isPending: isChecking } = useRead('agent_status', {});
  const isMissing = history.error?.code === 'not_found' && !run?.isRunning;
  const saved = isMissing ? undefined : history.data?.pages[0]?.title;
  const title = saved ?? run?.turn.question ?? (session ? 'Chat' : 'New chat');
  const hasNoModel = status?.ok === false;
  const isReady = !run?.isRunning && (!session || Boolean(history.data || run) || isMissing);

  function send(question: string): void {
    const to = session ?? newSession();
    void ask(to, { question, namespace: namespace || undefined }, { isNew: !session || isMissing });
    navigate(chatPath(to), { replace: Boolean(session || prefill) });
  }

  function body(): ReactNode {
    if (session && (run || saved)) return <Transcript key={session} session={session} history={history} run={run} />;
    return (
      <div className="relative flex min-h-0 flex-1 overflow-y-auto">
        <div className="m-auto w-full max-w-2xl p-4 md:p-8">
          {!session && isChecking && <Loading />}
          {!session &&
            !isChecking &&
            (hasNoModel ? <NoModel skipped={status.skipped} /> : <Suggestions onAsk={send} />)}
          {session && !isMissing && <Loaded read={history}>{() => null}</Loaded>}
          {isMissing && (
            <Empty icon={MessageSquareOff} title="You have no conversation at this address.">
              It may have been deleted, or be someone else's. A question starts it afresh.
            </Empty>
          )}
        </div>
      </div>
    );
  }

  return (
    <div className="flex min-w-0 flex-1 flex-col bg-surface">
      <title>{`${title} · Exa`}</title>
      <header className="flex h-12 shrink-0 items-center gap-1 border-b pr-2 pl-4">
        <ThreadDrawer current={session} />
        <h1 className="min-w-0 flex-1 truncate font-semibold">{title}</h1>
        {session && (
          <div className="flex lg:hidden">
            <ButtonLink href="/chat" variant="quiet" icon={SquarePen} label="New chat" />
          </div>
        )}
        {session && saved && <ThreadMenu key={session} session={session} title={saved} />}
      </header>
      {body()}
      <div className="mx-auto w-full max-w-4xl space-y-1.5 px-4 pb-3 empty:hidden md:px-8">
        {hasNoModel && session && (
          <Notice>
            Exa has no language model that it can use.{' '}
            <Link href="/chat" className="link">
              See why, and how to set one up
            </Link>
          </Notice>
        )}
        {(session || !hasNoModel) && (
          <>
            <Composer
              draft={session ? draftKey(session) : `new ${prefill}`}
              prefill={prefill}
              namespace={namespace}
              onClearNamespace={() => setNamespace('')}
              onSend={isReady ? send : undefined}
              onStop={run?.isRunning ? run.stop : undefined}
            />
            <p className="text-center text-muted text-xs">
              A change that Exa proposes here waits for a yes.
              <span className="max-md:hidden"> Enter sends, and Shift+Enter starts a new line.</span>
            </p>
          </>
        )}
      </div>
    </div>
  );
}

import { Dialog } from '@base-ui/react/dialog';
import { PanelLeft, SquarePen, X } from 'lucide-react';
import { type ReactNode, useDeferredValue, useState } from 'react';
import { Link } from 'wouter';
import { useRead } from '../api/queries.ts';
import { Dot } from '../kit/badge.tsx';
import { Button, buttonLook } from '../kit/button.tsx';
import { SearchBox } from '../kit/fields.tsx';
import { Loaded } from '../kit/states.tsx';
import { Time } from '../kit/time.tsx';
import { chatPath } from './history.ts';
import { runs } from './runs.ts';

const PAGE = 50;

function Answering({ session }: { session: string }): ReactNode {
  if (!runs.use().get(session)?.isRunning) return null;
  return (
    <span className="ml-2 inline-flex items-center gap-1.5">
      <Dot tone="accent" pulses /> Answering
    </span>
  );
}

interface Props {
  current: string | undefined;
  onChoose?: () => void;
}

export function ThreadList({ current, onChoose }: Props): ReactNode {
  const [search, setSearch] = useState('');
  const [limit, setLimit] = useState(PAGE);
  const read = useRead('sessions_list', { search: useDeferredValue(search), limit }, { keepsLast: true });
  return (
    <nav aria-label="Conversations" className="flex min-h-0 flex-1 flex-col">
      <div className="flex items-center gap-2 p-2">
        <SearchBox label="Find a conversation" value={search} onChange={setSearch} />
        <Link
          href="/chat"
          aria-label="New chat"
          title="New chat"
          onClick={onChoose}
          className={buttonLook({ label: 'New chat' })}
        >
          <SquarePen aria-hidden className="size-4" />
        </Link>
      </div>
      <div className="relative min-h-0 flex-1 overflow-y-auto px-2 pb-2">
        <Loaded read={read}>
          {({ threads, titles, updatedAt, more }) => (
            <>
              {threads.length === 0 && (
                <p className="px-2.5 py-2 text-[0.8125rem] text-muted">
                  {search ? 'No title holds that.' : 'Your conversations will be here. Only you can see them.'}
                </p>
              )}
              <ul className="space-y-px">
                {threads.map((session) => (
                  <li key={session}>
                    <Link
                      href={chatPath(session)}
                      title={titles[session]}
                      aria-current={session === current ? 'page' : undefined}
                      onClick={onChoose}
                      className="-outline-offset-2 block rounded-md px-2.5 py-1.5 hover:bg-sunken aria-[current]:bg-accent-soft"
                    >
                      <span className="block truncate text-[0.8125rem]">{titles[session]}</span>
                      <span className="text-muted text-xs">
                        <Time at={updatedAt[session] ?? ''} />
                        <Answering session={session} />
                      </span>
                    </Link>
                  </li>
                ))}
              </ul>
              {more && (
                <Button variant="quiet" className="mt-1 w-full" onClick={() => setLimit(limit + PAGE)}>
                  Show older ones
                </Button>
              )}
            </>
          )}
        </Loaded>
      </div>
    </nav>
  );
}

/** The list, where the screen has no room for it beside the conversation. */
export function ThreadDrawer({ current }: Props): ReactNode {
  const [isOpen, setIsOpen] = useState(false);
  return (
    <Dialog.Root open={isOpen} onOpenChange={setIsOpen}>
      <Dialog.Trigger
        render={<Button variant="quiet" icon={PanelLeft} label="Conversations" className="-ml-2 lg:hidden" />}
      />
      <Dialog.Portal>
        <Dialog.Backdrop className="fixed inset-0 z-40 bg-black/45" />
        <Dialog.Popup className="fixed inset-y-0 left-0 z-50 flex w-80 max-w-[85vw] flex-col border-r bg-surface outline-none">
          <header className="flex items-center justify-between pt-2 pr-2 pl-4">
            <Dialog.Title className="font-semibold">Conversations</Dialog.Title>
            <Dialog.Close render={<Button variant="quiet" icon={X} label="Close" />} />
          </header>
          <ThreadList current={current} onChoose={() => setIsOpen(false)} />
        </Dialog.Popup>
      </Dialog.Portal>
    </Dialog.Root>
  );
}

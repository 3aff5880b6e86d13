import { Lock } from 'lucide-react';
import type { ReactNode } from 'react';
import { useRoute } from 'wouter';
import { useSession } from '../api/session.ts';
import { Page } from '../kit/page.tsx';
import { Empty } from '../kit/states.tsx';
import { NoSuchPage } from '../shell/pages.tsx';
import { Conversation } from './conversation.tsx';
import { ThreadList } from './thread-list.tsx';

export default function Chat(): ReactNode {
  const [isChat, params] = useRoute('/chat/:session?');
  const { may } = useSession();
  if (!isChat) return <NoSuchPage />;
  if (!may('ask')) {
    return (
      <Page title="Chat">
        <Empty icon={Lock} title="Chat is closed to you.">
          The model reads with the rights of whoever asks, and yours cover only the monitor's records. An admin can
          widen them.
        </Empty>
      </Page>
    );
  }
  const session = params.session && decodeURIComponent(params.session);
  return (
    <div className="flex h-full">
      <div className="flex w-64 shrink-0 flex-col border-r max-lg:hidden">
        <ThreadList current={session} />
      </div>
      <Conversation session={session} />
    </div>
  );
}

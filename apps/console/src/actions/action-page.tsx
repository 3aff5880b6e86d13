import type { ReactNode } from 'react';
import { Page } from '../kit/page.tsx';
import { ActionCard } from './action-card.tsx';

export default function ActionPage({ params }: { params: { id: string } }): ReactNode {
  return (
    <Page title="Change" back={{ href: '/incidents/review', label: 'Review queue' }}>
      <div className="max-w-3xl">
        <ActionCard id={params.id} />
      </div>
    </Page>
  );
}

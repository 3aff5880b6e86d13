import { isLinkBehind, type View } from '@exaops/views/spec';
import type { ReactNode } from 'react';
import { useRun } from '../api/queries.ts';
import { Button } from '../kit/button.tsx';
import { Notice, Problem } from '../kit/states.tsx';

/** Shown only with the newest version, so that nobody shares what is not on their screen. */
export function LinkBehind({ view }: { view: View }): ReactNode {
  const share = useRun('views_share');
  if (!isLinkBehind(view) || view.version < view.latest) return null;
  const update = (
    <Button isSmall isBusy={share.isPending} onClick={() => share.mutate({ view: view.id, version: view.version })}>
      Update the link
    </Button>
  );
  return (
    <div className="space-y-2">
      <Notice tone="warn" action={update}>
        The link still shows version {view.linkVersion}. The agent has edited this since, and only you see that.
      </Notice>
      <Problem error={share.error} />
    </div>
  );
}

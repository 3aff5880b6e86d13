import type { View } from '@exaops/views/spec';
import type { ReactNode } from 'react';
import { Button } from '../kit/button.tsx';
import { Notice } from '../kit/states.tsx';
import { useParam } from '../kit/use-param.ts';
import { LinkBehind } from './link-behind.tsx';
import type { Saving } from './use-saving.ts';

/** That an earlier version is on screen or behind the link, and what the check of the last edit found. */
export function ViewNotices({ view, saving }: { view: View; saving: Saving }): ReactNode {
  const [, setVersion] = useParam('version');
  const dismiss = (
    <Button isSmall onClick={saving.reset}>
      Dismiss
    </Button>
  );
  return (
    <>
      {view.version < view.latest && (
        <Notice tone="accent">
          <div className="flex flex-wrap items-start gap-2">
            <p className="grow">
              This is version {view.version} of {view.latest}, with the data of now.
            </p>
            <Button isSmall onClick={() => setVersion('')}>
              Back to the newest
            </Button>
            {view.access === 'own' && (
              <Button
                isSmall
                isBusy={saving.isPending}
                onClick={() => saving.save('views_restore', { to: view.version }, () => setVersion(''))}
              >
                Restore this version
              </Button>
            )}
          </div>
        </Notice>
      )}
      <LinkBehind view={view} />
      <div role="status" className="empty:hidden">
        {saving.warnings.length > 0 && (
          <Notice tone="warn" action={dismiss}>
            <p className="font-medium">It is saved, but its check found this:</p>
            {saving.warnings.map((warning) => (
              <p key={warning}>{warning}</p>
            ))}
          </Notice>
        )}
      </div>
    </>
  );
}

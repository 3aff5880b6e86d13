import type { ReactNode } from 'react';
import { useRun } from '../api/queries.ts';
import { useSession } from '../api/session.ts';
import { Button } from '../kit/button.tsx';
import { CopyButton } from '../kit/code.tsx';
import { Dialog } from '../kit/dialog.tsx';
import { Input } from '../kit/fields.tsx';
import { paths } from '../kit/paths.ts';
import { Problem } from '../kit/states.tsx';
import { LinkBehind } from './link-behind.tsx';
import type { ViewDialogProps } from './view-dialog.tsx';

export function Share({ view, since, onClose }: ViewDialogProps): ReactNode {
  const { tenant } = useSession();
  const [share, unshare] = [useRun('views_share'), useRun('views_unshare')];
  const run = view.link ? unshare : share;
  const range = since === view.since ? '' : `?${new URLSearchParams({ since })}`;
  const url = view.link && `${location.origin}${paths.dashboard(view.link)}${range}`;
  return (
    <Dialog title="Share the dashboard" onClose={onClose}>
      {url ? (
        <div className="flex items-center gap-1">
          <Input readOnly aria-label="Link" value={url} onFocus={({ target }) => target.select()} className="flex-1" />
          <CopyButton text={url} label="Copy the link" />
        </div>
      ) : (
        <p className="font-medium">Only you can open it now.</p>
      )}
      <LinkBehind view={view} />
      <ul className="list-disc space-y-1 pl-5 text-muted">
        <li>Anyone who has the link and is signed in to the tenant {tenant} can open it.</li>
        <li>They see its queries, and data read with their own rights, never with yours.</li>
        <li>They can clone it, but not change it.</li>
        <li>They see your later edits, but the agent's only once you update the link.</li>
      </ul>
      <Problem error={run.error} />
      <div className="flex justify-end">
        <Button
          variant={url ? 'danger' : 'primary'}
          isBusy={run.isPending}
          onClick={() =>
            url ? unshare.mutate({ view: view.id }) : share.mutate({ view: view.id, version: view.latest })
          }
        >
          {url ? 'Revoke the link' : 'Create a link'}
        </Button>
      </div>
    </Dialog>
  );
}

import { type ReactNode, useState } from 'react';
import { useRead, useRun } from '../../api/queries.ts';
import { useSession } from '../../api/session.ts';
import { Badge } from '../../kit/badge.tsx';
import { Button } from '../../kit/button.tsx';
import { Card } from '../../kit/card.tsx';
import { Dialog, FormDialog } from '../../kit/dialog.tsx';
import { Loaded } from '../../kit/states.tsx';
import { Time } from '../../kit/time.tsx';
import { Source } from '../source.tsx';

interface Opened {
  version: number;
  source: string;
}

function Earlier({ version, source, onClose }: Opened & { onClose(): void }): ReactNode {
  const { isAdmin } = useSession();
  const save = useRun('plans_save');
  const dialog = { isWide: true, title: `Version ${version}`, onClose };
  const text = <Source>{source}</Source>;
  if (!isAdmin) return <Dialog {...dialog}>{text}</Dialog>;
  return (
    <FormDialog {...dialog} verb="Restore" run={save} onSubmit={() => save.mutate({ source }, { onSuccess: onClose })}>
      <p className="text-muted">
        Restoring saves this as a new version, which is in use at once. Runs under way keep theirs.
      </p>
      {text}
    </FormDialog>
  );
}

/** Newest first. A deleted plan has them too, which is the way to bring it back. */
export function PlanVersions({ id }: { id: string }): ReactNode {
  const read = useRead('plans_versions', { id });
  const [opened, setOpened] = useState<Opened>();
  if (read.error?.code === 'not_found') return null;
  return (
    <Card isFlush title="Versions">
      <Loaded read={read}>
        {({ versions }) => (
          <ol aria-label="Versions" className="divide-y text-[0.8125rem]">
            {versions.toReversed().map(({ version, by, at, source }, index) => (
              <li key={version} className="flex min-h-12 items-center gap-3 px-4 py-2">
                <span className="whitespace-nowrap font-medium">Version {version}</span>
                <span className="wrap-anywhere min-w-0 flex-1 text-muted">
                  {by}
                  {at && (
                    <>
                      , <Time at={at} />
                    </>
                  )}
                </span>
                {!source && <Badge>Deleted</Badge>}
                {source && index === 0 && <Badge tone="good">In use</Badge>}
                {source && index > 0 && <Button onClick={() => setOpened({ version, source })}>View</Button>}
              </li>
            ))}
          </ol>
        )}
      </Loaded>
      {opened && <Earlier {...opened} onClose={() => setOpened(undefined)} />}
    </Card>
  );
}

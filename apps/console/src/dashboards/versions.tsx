import type { ReactNode } from 'react';
import { useRead } from '../api/queries.ts';
import { Badge } from '../kit/badge.tsx';
import { Button } from '../kit/button.tsx';
import { Dialog } from '../kit/dialog.tsx';
import { Loaded } from '../kit/states.tsx';
import { Time } from '../kit/time.tsx';
import { useParam } from '../kit/use-param.ts';
import type { ViewDialogProps } from './view-dialog.tsx';

export function Versions({ view, onClose }: ViewDialogProps): ReactNode {
  const read = useRead('views_versions', { view: view.id });
  const [, setVersion] = useParam('version');
  function preview(version: number): void {
    setVersion(`${version}`);
    onClose();
  }
  return (
    <Dialog title="Versions" onClose={onClose}>
      <Loaded read={read}>
        {({ versions }) => (
          <ol className="-my-2 divide-y">
            {versions
              .toSorted((a, b) => b.version - a.version)
              .map(({ version, change, savedAt, byModel }) => (
                <li key={version} className="flex items-center justify-between gap-3 py-2">
                  <div className="min-w-0">
                    <p>{change}</p>
                    <p className="text-muted text-xs">
                      Version {version}, saved <Time at={savedAt} />
                      {byModel && ' in chat'}
                    </p>
                  </div>
                  {version === view.latest ? (
                    <Badge>Newest</Badge>
                  ) : (
                    <Button isSmall aria-label={`Preview version ${version}`} onClick={() => preview(version)}>
                      Preview
                    </Button>
                  )}
                </li>
              ))}
          </ol>
        )}
      </Loaded>
    </Dialog>
  );
}

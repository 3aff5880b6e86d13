import { builtInId } from '@exaops/views/spec';
import { ArrowUpToLine, Play, Undo2 } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { useSession } from '../api/session.ts';
import { Button, ButtonLink } from '../kit/button.tsx';
import { paths } from '../kit/paths.ts';
import { PromoteDialog, RetrainDialog, RollbackDialog } from './change-dialogs.tsx';
import type { Info } from './model-data.ts';

export function ModelActions({ model, info }: { model: string; info: Info | undefined }): ReactNode {
  const { has } = useSession();
  const [open, setOpen] = useState<'promote' | 'rollback' | 'retrain'>();
  const close = (): void => setOpen(undefined);
  const { total = 0 } = info ?? {};
  return (
    <>
      <ButtonLink variant="quiet" href={paths.dashboard(builtInId({ of: 'model', model }))}>
        Dashboard
      </ButtonLink>
      {has('retrain') && (
        <Button icon={Play} onClick={() => setOpen('retrain')}>
          Retrain
        </Button>
      )}
      {has('models_rollback') && total > 1 && (
        <Button icon={Undo2} onClick={() => setOpen('rollback')}>
          Roll back
        </Button>
      )}
      {has('pipeline_promote') && total > 0 && (
        <Button icon={ArrowUpToLine} onClick={() => setOpen('promote')}>
          Promote
        </Button>
      )}
      {open === 'retrain' && <RetrainDialog model={model} onClose={close} />}
      {open === 'rollback' && info && <RollbackDialog info={info} onClose={close} />}
      {open === 'promote' && info && <PromoteDialog info={info} onClose={close} />}
    </>
  );
}

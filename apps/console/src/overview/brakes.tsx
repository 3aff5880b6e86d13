import { Pause, ShieldCheck } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { useRead, useRun } from '../api/queries.ts';
import { useSession } from '../api/session.ts';
import { Badge } from '../kit/badge.tsx';
import { Button } from '../kit/button.tsx';
import { onDemand } from '../kit/on-demand.tsx';
import { Notice, Problem } from '../kit/states.tsx';
import { Time } from '../kit/time.tsx';
import { LEVELS, meaningOf, type Trust } from './trust-levels.ts';

const TrustDialog = onDemand(() => import('./trust-dialog.tsx'));
const PauseDialog = onDemand(() => import('./pause-dialog.tsx'));

type Act = NonNullable<Trust['pause']>;

// Neither the level nor a pause is an event of the monitor.
const OFTEN = { every: 10_000 };

/** The pause that holds: that of all changes hides the monitor's own. */
function useBrakes(): { trust: Trust | undefined; pause: Act | undefined; error: ReturnType<typeof useRead>['error'] } {
  const { data: trust, error } = useRead('trust', {}, OFTEN);
  const { data: monitor } = useRead('monitor_status', {}, OFTEN);
  return { trust, error, pause: trust && (trust.pause ?? monitor?.pause) };
}

function Attribution({ act: { by, at, reason } }: { act: Act }): ReactNode {
  return (
    <span className="text-muted">
      By {by}, <Time at={at} />
      {reason ? `: ${reason}` : '.'}
    </span>
  );
}

function PauseNotice({ pause, isOfAll }: { pause: Act; isOfAll: boolean }): ReactNode {
  const { may, isAdmin, principal } = useSession();
  const operation = isOfAll ? 'actions_resume' : 'monitor_resume';
  const resume = useRun(operation);
  const button = may(operation) && (isAdmin || pause.by === principal) && (
    <Button isSmall isBusy={resume.isPending} onClick={() => resume.mutate({})}>
      Resume
    </Button>
  );
  return (
    <>
      <Notice tone="warn" action={button}>
        <span className="font-medium">{isOfAll ? 'All changes are paused.' : "The monitor's fixes are paused."}</span>{' '}
        <Attribution act={pause} />
      </Notice>
      <Problem error={resume.error} />
    </>
  );
}

/** What stops a fix now. Everyone sees it, since it is why theirs would be refused. */
export function BrakeNotices(): ReactNode {
  const { trust, pause, error } = useBrakes();
  if (!trust) return error?.code !== 'disconnected' && <Problem error={error} />;
  const { level, ceiling, stored } = trust;
  return (
    <>
      {pause && <PauseNotice key={String(pause === trust.pause)} pause={pause} isOfAll={pause === trust.pause} />}
      {(level < 2 || level < ceiling) && (
        <Notice tone={level < 2 ? 'warn' : 'neutral'}>
          <span className="font-medium">
            The trust level is {level < ceiling ? `lowered to ${level}` : level}
            {level < 2 ? ', so no change is allowed.' : '.'}
          </span>{' '}
          {stored && level < ceiling ? (
            <Attribution act={stored} />
          ) : (
            <span className="text-muted">EXA_TRUST_LEVEL sets it.</span>
          )}
        </Notice>
      )}
    </>
  );
}

export function BrakeControls(): ReactNode {
  const { may, isAdmin } = useSession();
  const { trust, pause } = useBrakes();
  const [open, setOpen] = useState<'trust' | 'pause'>();
  if (!trust) return null;
  const close = (): void => setOpen(undefined);
  const level = `Trust ${trust.level}: ${LEVELS[trust.level]}`;
  const meaning = meaningOf(trust.level, trust);
  return (
    <>
      {may('trust_set') ? (
        <Button icon={ShieldCheck} title={meaning} aria-haspopup="dialog" onClick={() => setOpen('trust')}>
          {level}
        </Button>
      ) : (
        <span title={meaning}>
          <Badge>{level}</Badge>
        </span>
      )}
      {isAdmin && may('actions_pause') && !trust.pause && (
        <Button icon={Pause} aria-haspopup="dialog" onClick={() => setOpen('pause')}>
          Pause
        </Button>
      )}
      {open === 'trust' && <TrustDialog trust={trust} onClose={close} />}
      {open === 'pause' && <PauseDialog areFixesPaused={Boolean(pause)} onClose={close} />}
    </>
  );
}

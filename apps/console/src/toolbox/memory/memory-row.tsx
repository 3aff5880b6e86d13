import { Check, Trash2, X } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import type { Output } from '../../api/client.ts';
import { useRun } from '../../api/queries.ts';
import { useSession } from '../../api/session.ts';
import { Badge } from '../../kit/badge.tsx';
import { Button } from '../../kit/button.tsx';
import { FormDialog } from '../../kit/dialog.tsx';
import { sentence } from '../../kit/format.ts';
import { Problem } from '../../kit/states.tsx';
import { Time } from '../../kit/time.tsx';

export type Remembered = Output<'memory_list'>['memories'][number];

const BUCKETS: Record<string, string> = { owner: 'Only yours', shared: 'Shared', project: "The project's" };

/** The whole text, since a reviewer approves all of it. */
function Text({ memory: { kind, topic, text, data } }: { memory: Remembered }): ReactNode {
  // The topic of an incident or a fix is a key for looking it up.
  const heading = (kind === 'incident' || kind === 'fix') && typeof data.subject === 'string' ? data.subject : topic;
  return (
    <div className="wrap-anywhere whitespace-pre-line">
      {heading && !text.startsWith(heading) && <p className="font-medium">{heading}</p>}
      <p>{text}</p>
      {typeof data.reason === 'string' && <p className="text-muted">{data.reason}</p>}
      {Array.isArray(data.tools) && data.tools.length > 0 && (
        <p className="text-muted">With {data.tools.join(', ')}.</p>
      )}
    </div>
  );
}

function Erase({ memory, onClose }: { memory: Remembered; onClose(): void }): ReactNode {
  const erase = useRun('memory_delete');
  const submit = (): void =>
    erase.mutate({ id: memory.id, confirmation: 'erase-owned-memory' }, { onSuccess: onClose });
  return (
    <FormDialog isDangerous title="Erase this memory?" verb="Erase" run={erase} onClose={onClose} onSubmit={submit}>
      <div className="rounded-md bg-sunken p-3">
        <Text memory={memory} />
      </div>
      <p>
        All that was derived from it goes too, and so does the answer of any turn that was shown it. This cannot be
        undone.
      </p>
    </FormDialog>
  );
}

export function MemoryRow({ memory }: { memory: Remembered }): ReactNode {
  const { id, kind, bucket, status, data, provenance, at } = memory;
  const mayChange = useSession().isAdmin || bucket === 'owner';
  const [approve, reject] = [useRun('memory_review_approve'), useRun('memory_review_reject')];
  const [isErasing, setIsErasing] = useState(false);
  const standing = kind === 'fix' ? String(data.status) : status;
  return (
    <li className="flex flex-wrap items-start gap-x-4 gap-y-2 px-4 py-3 text-[0.8125rem]">
      <div className="min-w-0 flex-1 basis-56 space-y-1.5">
        <Text memory={memory} />
        <p className="flex flex-wrap items-center gap-x-2 gap-y-1 text-muted text-xs">
          <Badge>{sentence(kind)}</Badge>
          {standing !== 'active' && status !== 'pending' && <Badge>{sentence(standing)}</Badge>}
          <span>
            {BUCKETS[bucket]}. From{' '}
            {provenance.source === 'model' ? `the model, for ${provenance.author}` : provenance.author},{' '}
            <Time at={at} />
          </span>
        </p>
        <Problem error={approve.error ?? reject.error} />
      </div>
      {mayChange && (
        <div className="flex gap-2">
          {status === 'pending' && (
            <Button isSmall icon={X} isBusy={reject.isPending} onClick={() => reject.mutate({ id })}>
              Reject
            </Button>
          )}
          {(status === 'pending' || status === 'deprecated') && (
            <Button isSmall icon={Check} isBusy={approve.isPending} onClick={() => approve.mutate({ id })}>
              Approve
            </Button>
          )}
          <Button isSmall variant="quiet" icon={Trash2} label="Erase" onClick={() => setIsErasing(true)} />
        </div>
      )}
      {isErasing && <Erase memory={memory} onClose={() => setIsErasing(false)} />}
    </li>
  );
}

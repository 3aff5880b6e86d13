import type { ReactNode } from 'react';
import { useRead, useRun } from '../api/queries.ts';
import { useSession } from '../api/session.ts';
import { Button } from '../kit/button.tsx';
import { Card } from '../kit/card.tsx';
import { Empty, Loaded, Problem } from '../kit/states.tsx';
import { Table } from '../kit/table.tsx';
import { Time } from '../kit/time.tsx';

/** A mute outlasts its incident, so this is the only place that shows them all. */
export function Mutes(): ReactNode {
  const { isAdmin } = useSession();
  const read = useRead('inbox_mutes', {}, { live: true });
  const unmute = useRun('inbox_unmute');
  return (
    <Card title="Mutes" isFlush>
      <Problem error={unmute.error} />
      <Loaded read={read}>
        {({ mutes }) => (
          <Table
            label="Mutes"
            rows={mutes}
            keyOf={({ id }) => id}
            empty={<Empty title="Nothing is muted.">Mute an incident from its page.</Empty>}
            columns={[
              {
                title: 'What',
                className: 'wrap-anywhere',
                cell: ({ scanner = 'Everything', resource, namespace }) =>
                  [scanner, resource && `of ${resource}`, namespace && `in ${namespace}`].filter(Boolean).join(' '),
              },
              { title: 'Ends', cell: ({ until }) => (until ? <Time at={until} /> : 'Never') },
              { title: 'By', isMinor: true, cell: ({ by, reason }) => (reason ? `${by}: ${reason}` : by) },
              {
                title: 'Action',
                isNumber: true,
                cell: ({ id, resource }) =>
                  (resource || isAdmin) && (
                    <Button
                      isSmall
                      isBusy={unmute.isPending && unmute.variables.id === id}
                      onClick={() => unmute.mutate({ id })}
                    >
                      Unmute
                    </Button>
                  ),
              },
            ]}
          />
        )}
      </Loaded>
    </Card>
  );
}

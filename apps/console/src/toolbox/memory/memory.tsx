import { CircleCheck } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import type { Input, Output } from '../../api/client.ts';
import { useRead } from '../../api/queries.ts';
import { Button } from '../../kit/button.tsx';
import { Card } from '../../kit/card.tsx';
import { useShown } from '../../kit/show-more.tsx';
import { Empty, Loaded, Notice } from '../../kit/states.tsx';
import { useParam } from '../../kit/use-param.ts';
import { ParamSelect } from '../filters.tsx';
import { KindNav } from '../kind-nav.tsx';
import { pathOf, Tab } from '../tab.tsx';
import { MemoryRow, type Remembered } from './memory-row.tsx';

const PAGE = 25;
const KINDS = {
  preference: 'Preferences',
  fact: 'Facts',
  procedure: 'Procedures',
  baseline: 'Baselines',
  incident: 'Incidents',
  fix: 'Fixes',
  lesson: 'Lessons',
  episode: 'Episodes',
  turn: 'Turns',
};
type Kind = keyof typeof KINDS;

const BUCKETS = [
  ['owner', 'Only yours'],
  ['shared', 'Shared'],
] as const;

function Rows({ memories }: { memories: Remembered[] }): ReactNode {
  return (
    <ul className="divide-y">
      {memories.map((memory) => (
        <MemoryRow key={memory.id} memory={memory} />
      ))}
    </ul>
  );
}

function Reviews(): ReactNode {
  const read = useRead('memory_review_list', {});
  const { shown, more } = useShown(read.data?.memories ?? [], 10);
  return (
    <Card isFlush title="Awaiting review" aside="Not recalled until approved">
      <Loaded read={read}>
        {() =>
          shown.length > 0 ? (
            <>
              <Rows memories={shown} />
              {more}
            </>
          ) : (
            <Empty icon={CircleCheck} title="Nothing awaits review.">
              A new procedure or a changed preference waits here.
            </Empty>
          )
        }
      </Loaded>
    </Card>
  );
}

function OfKind({ kind }: { kind: Kind }): ReactNode {
  const bucket = (useParam('bucket')[0] || undefined) as Input<'memory_list'>['bucket'];
  const [limit, setLimit] = useState(PAGE);
  const read = useRead('memory_list', { kind, bucket, limit }, { keepsLast: true });
  const filter = <ParamSelect param="bucket" label="Whose" any="Yours and shared" choices={BUCKETS} />;
  return (
    <Card isFlush title={KINDS[kind]} aside={filter}>
      <Loaded read={read} rows={6}>
        {({ memories, more }) => {
          const kept = memories.filter(({ status }) => status !== 'pending');
          if (kept.length === 0 && !more)
            return (
              <Empty title="Nothing of this kind is remembered.">
                Exa keeps the fixes that worked, and what you tell it in chat.
              </Empty>
            );
          return (
            <>
              <Rows memories={kept} />
              {more && (
                <div className="border-t px-4 py-2 text-right">
                  <Button isSmall isBusy={read.isPlaceholderData} onClick={() => setLimit(limit + PAGE)}>
                    Show older
                  </Button>
                </div>
              )}
            </>
          );
        }}
      </Loaded>
    </Card>
  );
}

function Remembrances({ counts }: Output<'memory_stats'>): ReactNode {
  const [named] = useParam('kind');
  const kept = (kind: Kind): number =>
    counts.reduce((sum, row) => sum + (row.kind === kind && row.status !== 'pending' ? row.count : 0), 0);
  const all = Object.keys(KINDS) as Kind[];
  const chosen = all.find((kind) => kind === named) ?? all.find(kept) ?? 'preference';
  const kinds = all.map((kind) => ({
    href: `${pathOf('memory')}?kind=${kind}`,
    label: KINDS[kind],
    count: kept(kind),
    isCurrent: kind === chosen,
  }));
  return (
    <KindNav kinds={kinds}>
      <OfKind key={chosen} kind={chosen} />
    </KindNav>
  );
}

export function Memory(): ReactNode {
  const isOff = useRead('agent_status', {}).data?.memory.enabled === false;
  return (
    <Tab name="memory">
      {isOff && <Notice>Memory is off, so nothing is learnt or recalled. The setting is EXA_MEMORY.</Notice>}
      <Reviews />
      <Loaded read={useRead('memory_stats', {})}>{(stats) => <Remembrances {...stats} />}</Loaded>
    </Tab>
  );
}

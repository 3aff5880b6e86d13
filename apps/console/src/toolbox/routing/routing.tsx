import type { ReactNode } from 'react';
import type { Output } from '../../api/client.ts';
import { useRead } from '../../api/queries.ts';
import { useSession } from '../../api/session.ts';
import { Card } from '../../kit/card.tsx';
import { count, formatCompact } from '../../kit/format.ts';
import { Empty, Loaded } from '../../kit/states.tsx';
import { type Column, Table } from '../../kit/table.tsx';
import { DaysSelect, useDays } from '../filters.tsx';
import { ItemLink } from '../links.tsx';
import { Share, wholePercent } from '../shares.tsx';
import { Tab } from '../tab.tsx';
import { Accuracy } from './accuracy.tsx';
import { Channel, TryQuestion } from './try-question.tsx';

type Usage = Output<'skills_usage'>;

const skillColumns = (all: number): Column<Usage['skills'][number]>[] => [
  { title: 'Skill', cell: ({ skill }) => <ItemLink tab="skills" name={skill} /> },
  {
    title: 'Questions',
    className: 'w-1/2',
    cell: ({ turns }) => <Share ratio={turns / all}>{formatCompact(turns)}</Share>,
  },
  { title: 'Corrected', isNumber: true, cell: ({ overridden }) => overridden },
  { title: 'Mean confidence', isNumber: true, isMinor: true, cell: ({ confidence }) => wholePercent(confidence) },
];

const MOVES: Column<Usage['moves'][number]>[] = [
  { title: 'From', cell: ({ from }) => <ItemLink tab="skills" name={from} /> },
  { title: 'To', cell: ({ to }) => <ItemLink tab="skills" name={to} /> },
  { title: 'Kind', className: 'text-muted', cell: ({ kind }) => (kind === 'override' ? 'Correction' : 'Handoff') },
  { title: 'Questions', isNumber: true, cell: ({ turns }) => turns },
];

const WEIGHTS: Column<[string, number]>[] = [
  { title: 'Channel', cell: ([name]) => <Channel name={name} /> },
  { title: 'Weight', className: 'w-44', cell: ([, weight]) => <Share ratio={weight}>{wholePercent(weight)}</Share> },
];

function Figures({ usage: { turns, abstained, skills, moves, weights } }: { usage: Usage }): ReactNode {
  const noQuestions = <Empty title="No questions in this period.">Each question in chat is counted here.</Empty>;
  const noMoves = (
    <Empty title="No question has changed skill.">A correction by an admin or the model shows here.</Empty>
  );
  return (
    <>
      <Card
        isFlush
        title="Where questions went"
        aside={`${count(turns, 'question')}, ${abstained} with no fitting skill`}
      >
        <Table
          label="Questions by skill"
          rows={skills}
          columns={skillColumns(turns)}
          keyOf={({ skill }) => skill}
          empty={noQuestions}
        />
      </Card>
      <div className="grid items-start gap-4 lg:grid-cols-2">
        <Card isFlush title="Corrections and handoffs">
          <Table
            label="Corrections and handoffs"
            rows={moves}
            columns={MOVES}
            keyOf={({ kind, from, to }) => `${kind} ${from} ${to}`}
            empty={noMoves}
          />
        </Card>
        <Card isFlush title="What the router listens to">
          <Table
            label="Weights"
            rows={Object.entries(weights)}
            columns={WEIGHTS}
            keyOf={([name]) => name}
            empty={null}
          />
        </Card>
      </div>
    </>
  );
}

export function Routing(): ReactNode {
  const hasFigures = useSession().may('skills_usage');
  const usage = useRead('skills_usage', { days: useDays() }, { enabled: hasFigures, keepsLast: true });
  return (
    <Tab name="routing" actions={hasFigures && <DaysSelect />}>
      <TryQuestion />
      {hasFigures && (
        <Loaded read={usage}>
          {(loaded) => (
            <>
              <Accuracy usage={loaded} />
              <Figures usage={loaded} />
            </>
          )}
        </Loaded>
      )}
    </Tab>
  );
}

import { Plus } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { Link, useLocation } from 'wouter';
import type { Output } from '../../api/client.ts';
import { useRead, useRun } from '../../api/queries.ts';
import { useSession } from '../../api/session.ts';
import { Badge } from '../../kit/badge.tsx';
import { Button, buttonLook } from '../../kit/button.tsx';
import { Card } from '../../kit/card.tsx';
import { sentence } from '../../kit/format.ts';
import { Loaded } from '../../kit/states.tsx';
import { type Column, Table } from '../../kit/table.tsx';
import { ItemLink } from '../links.tsx';
import { SourceDialog } from '../source.tsx';
import { pathOf, Tab } from '../tab.tsx';

type Skill = Output<'skills_list'>['skills'][number];

export const versionPath = (name: string, version?: number): string => `${pathOf('skills', name)}?version=${version}`;

export const DRAFT_DIALOG = {
  file: 'skill.md',
  verb: 'Save as a draft',
  hint: 'No question goes to a draft until it is approved.',
};

export function Reach({ writes }: { writes: boolean }): ReactNode {
  return <Badge tone={writes ? 'warn' : 'neutral'}>{writes ? 'Proposes changes' : 'Only reads'}</Badge>;
}

const NAME: Column<Skill> = {
  title: 'Skill',
  className: 'w-full',
  cell: ({ name, description }) => (
    <>
      <ItemLink tab="skills" name={name} />
      <p className="wrap-anywhere text-muted">{description}</p>
    </>
  ),
};

const IN_USE: Column<Skill>[] = [
  NAME,
  { title: 'Rights', cell: ({ writes }) => <Reach writes={writes} /> },
  { title: 'Source', isMinor: true, className: 'whitespace-nowrap text-muted', cell: ({ source }) => sentence(source) },
];

const DRAFTS: Column<Skill>[] = [
  NAME,
  {
    title: 'Origin',
    isMinor: true,
    className: 'whitespace-nowrap text-muted',
    cell: ({ source, generatedFrom }) =>
      source === 'draft' ? (generatedFrom ? 'Drafted by Exa' : 'New skill') : 'Change to a skill',
  },
  {
    title: 'Draft',
    cell: ({ name, draft }) => (
      <Link
        href={versionPath(name, draft)}
        aria-label={`Read the draft of ${name}`}
        className={buttonLook({ isSmall: true })}
      >
        Read the draft
      </Link>
    ),
  },
];

function NewSkill({ onClose }: { onClose(): void }): ReactNode {
  const [, navigate] = useLocation();
  const starter = useRead('skills_new', {}).data;
  const save = useRun('skills_new');
  const text = starter && 'starter' in starter ? starter.starter : '';
  const onSuccess = (saved: Output<'skills_new'>) =>
    'name' in saved && navigate(versionPath(saved.name, saved.version));
  return (
    <SourceDialog
      key={text}
      {...DRAFT_DIALOG}
      title="New skill"
      text={text}
      run={save}
      onClose={onClose}
      onSave={(text) => save.mutate({ text }, { onSuccess })}
    />
  );
}

export function Skills(): ReactNode {
  const { isAdmin } = useSession();
  const [isWriting, setIsWriting] = useState(false);
  const add = isAdmin && (
    <Button icon={Plus} onClick={() => setIsWriting(true)}>
      New skill
    </Button>
  );
  const list = (title: string, rows: Skill[], columns: Column<Skill>[]): ReactNode =>
    rows.length > 0 && (
      <Card isFlush title={title} aside={rows.length}>
        <Table label={title} rows={rows} columns={columns} keyOf={({ name }) => name} empty={null} />
      </Card>
    );
  return (
    <Tab name="skills" actions={add}>
      <Loaded read={useRead('skills_list', {})} rows={8}>
        {({ skills }) => (
          <>
            {list(
              isAdmin ? 'Drafts to review' : 'Drafts that await an admin',
              skills.filter(({ draft }) => draft),
              DRAFTS,
            )}
            {list(
              'In use',
              skills.filter(({ source }) => source !== 'draft'),
              IN_USE,
            )}
          </>
        )}
      </Loaded>
      {isWriting && <NewSkill onClose={() => setIsWriting(false)} />}
    </Tab>
  );
}

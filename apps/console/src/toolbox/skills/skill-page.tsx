import type { ReactNode } from 'react';
import { Link } from 'wouter';
import type { Input } from '../../api/client.ts';
import { useRead } from '../../api/queries.ts';
import { useSession } from '../../api/session.ts';
import { Badge } from '../../kit/badge.tsx';
import { Card } from '../../kit/card.tsx';
import { Disclosure } from '../../kit/facts.tsx';
import { Page } from '../../kit/page.tsx';
import { Loaded, Notice } from '../../kit/states.tsx';
import { Time } from '../../kit/time.tsx';
import { useParam } from '../../kit/use-param.ts';
import { ItemChips } from '../links.tsx';
import { Source } from '../source.tsx';
import { backTo, pathOf } from '../tab.tsx';
import { isOpenDraft, type Skill, SkillControls } from './skill-controls.tsx';
import { SkillTest } from './skill-test.tsx';
import { Reach, versionPath } from './skills.tsx';

const OTHER_FILES = ['examples.txt', 'evals.yaml', 'mcp.yaml', 'components.yaml'] as const;

function OtherFile({ skill, print }: { skill: Skill; print: Input<'skills_show'>['print'] }): ReactNode {
  const read = useRead('skills_show', { name: skill.name, version: skill.version, print });
  if (read.data?.text === '' || read.isPending) return null;
  return (
    <div className="mt-4 border-t pt-3">
      <Disclosure summary={print} isOpen={skill.source === 'draft'}>
        <Loaded read={read}>{({ text = '' }) => <Source>{text}</Source>}</Loaded>
      </Disclosure>
    </div>
  );
}

function Versions({ skill: { name, version: shown, versions } }: { skill: Skill }): ReactNode {
  return (
    <Card isFlush title="History">
      <ol className="divide-y text-[0.8125rem]">
        {versions.toReversed().map(({ version, author, at, reviewer, isDeletion }) => (
          <li key={version} className="px-4 py-2">
            {isDeletion || version === shown ? (
              <span className="font-medium">{isDeletion ? 'Deleted' : `Version ${version}`}</span>
            ) : (
              <Link href={versionPath(name, version)} className="link">
                Version {version}
              </Link>
            )}
            <p className="text-muted">
              By {author}, <Time at={at} />. {!isDeletion && (reviewer ? `Approved by ${reviewer}.` : 'Not approved.')}
            </p>
          </li>
        ))}
      </ol>
    </Card>
  );
}

function Details({ skill }: { skill: Skill }): ReactNode {
  const { name, version, generatedFrom, generatedFromKind, tools, text = '' } = skill;
  const isOfChange = generatedFromKind === 'action';
  return (
    <>
      {generatedFrom && (
        <Notice>
          Exa drafted this from{' '}
          <Link href={isOfChange ? `/actions/${generatedFrom}` : pathOf('runs', generatedFrom)} className="link">
            {isOfChange ? 'a change' : 'a run'}
          </Link>
          , and it quotes text from the cluster.
        </Notice>
      )}
      <div className="grid items-start gap-4 lg:grid-cols-[minmax(0,1fr)_22rem]">
        <Card title="skill.md">
          <Source>{text}</Source>
          {OTHER_FILES.map((print) => (
            <OtherFile key={print} skill={skill} print={print} />
          ))}
        </Card>
        <div className="min-w-0 space-y-4">
          <SkillTest key={version} name={name} version={version} text={text} />
          <Card title="Tools" aside={tools.length}>
            {tools.length > 0 ? (
              <ItemChips tab="tools" names={tools} />
            ) : (
              <p className="text-muted">None that is set up.</p>
            )}
          </Card>
          {skill.versions.length > 0 && <Versions skill={skill} />}
        </div>
      </div>
    </>
  );
}

export function SkillPage({ name }: { name: string }): ReactNode {
  const { isAdmin } = useSession();
  const [version] = useParam('version');
  const read = useRead('skills_show', { name, version: version ? Number(version) : undefined, print: 'skill.md' });
  const skill = read.data;
  const about = skill && (
    <>
      {isOpenDraft(skill) ? (
        <Badge tone="accent">Draft {skill.version}</Badge>
      ) : (
        <Badge>
          {skill.version ? `Version ${skill.version}` : skill.source === 'folder' ? 'From a folder' : 'Built-in'}
        </Badge>
      )}
      <Reach writes={skill.writes} />
      {skill.description}
    </>
  );
  return (
    <Page
      title={name}
      back={backTo('skills')}
      about={about}
      actions={isAdmin && skill && <SkillControls skill={skill} />}
    >
      <Loaded read={read} rows={8}>
        {(loaded) => <Details skill={loaded} />}
      </Loaded>
    </Page>
  );
}

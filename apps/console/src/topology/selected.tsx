import { Crosshair } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { Link } from 'wouter';
import { ButtonLink } from '../kit/button.tsx';
import { Card } from '../kit/card.tsx';
import { SearchBox } from '../kit/fields.tsx';
import { paths } from '../kit/paths.ts';
import { ResourceName } from '../kit/resource-link.tsx';
import { useShown } from '../kit/show-more.tsx';
import { HealthIcon } from '../widgets/health.tsx';
import { textOf } from './box-text.ts';
import type { Box } from './picture.ts';

function Members({ members }: Pick<Box, 'members'>): ReactNode {
  const [sought, setSought] = useState('');
  const matching = members.filter(({ id }) => id.toLowerCase().includes(sought.toLowerCase()));
  const { shown, more } = useShown(matching, 10);
  return (
    <>
      <div className="flex p-3">
        <SearchBox label="Find in the group" value={sought} onChange={setSought} />
      </div>
      <ul className="text-[0.8125rem]">
        {shown.map(({ id, resource, health }) => (
          <li key={id} className="border-t">
            <Link
              href={paths.topology(resource)}
              className="-outline-offset-2 flex justify-between gap-2 px-4 py-2 hover:bg-sunken/60"
            >
              <ResourceName resource={resource} />
              <HealthIcon health={health} className="mt-0.5" />
            </Link>
          </li>
        ))}
      </ul>
      {matching.length === 0 && <p className="px-4 pb-3 text-muted text-xs">No name holds that.</p>}
      {more}
    </>
  );
}

export function Selected({ box, centre, isScanned }: { box: Box; centre: Box; isScanned: boolean }): ReactNode {
  if (box.members.length > 1) {
    return (
      <Card isFlush title={textOf(box, centre).name}>
        <Members members={box.members} />
      </Card>
    );
  }
  const [{ resource, status, findings, isMissing }] = box.members;
  return (
    <Card title={<ResourceName resource={resource} />}>
      <div className="space-y-3 text-[0.8125rem]">
        {status && <p>{status}</p>}
        {findings.map(({ id, severity, title, cause }) => (
          <div key={id} className="flex gap-2">
            <HealthIcon health={severity} className="mt-0.5" />
            <div className="min-w-0">
              <p className="font-medium">{title}</p>
              <p className="text-muted">{cause}</p>
            </div>
          </div>
        ))}
        {isScanned && !isMissing && findings.length === 0 && <p className="text-muted">No finding is about it.</p>}
        {!isMissing && (
          <div className="flex flex-wrap gap-2">
            <ButtonLink isSmall href={paths.resource(resource)}>
              Open its page
            </ButtonLink>
            {box !== centre && (
              <ButtonLink isSmall icon={Crosshair} href={paths.topology(resource)}>
                Centre on it
              </ButtonLink>
            )}
          </div>
        )}
      </div>
    </Card>
  );
}

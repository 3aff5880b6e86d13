import type { ReactNode } from 'react';
import { useSearchParams } from 'wouter';
import { Page } from '../kit/page.tsx';
import { Around } from './around.tsx';
import { CENTRE_KINDS } from './kinds.ts';
import { KindSelect, ObjectSelect } from './name-select.tsx';
import { StartingPoints } from './starting-points.tsx';

export default function Topology(): ReactNode {
  const [params, setParams] = useSearchParams();
  const [resource, namespace] = [params.get('resource') ?? '', params.get('namespace') ?? ''];
  const [name = '', kind = params.get('kind') ?? 'deployment'] = resource.split('/').reverse();
  const isNode = kind === 'node';

  function choose(fields: Record<string, string>): void {
    setParams(Object.entries({ namespace, ...fields }).filter(([, value]) => value));
  }

  return (
    <Page isWide title="Topology" about="What an object needs, and what would feel it if it failed.">
      <div className="grid max-w-2xl grid-cols-2 gap-2 sm:grid-cols-3 max-sm:[&>:last-child]:col-span-2">
        <ObjectSelect
          label="Namespace"
          kind="namespaces"
          value={namespace}
          onChange={(chosen) => choose({ namespace: chosen, kind: isNode ? '' : kind })}
        />
        <KindSelect kinds={CENTRE_KINDS} value={kind} onChange={(chosen) => choose({ kind: chosen })} />
        <ObjectSelect
          label="Name"
          kind={kind}
          namespace={isNode ? undefined : namespace}
          value={name}
          onChange={(chosen) => choose(chosen ? { resource: `${kind}/${chosen}` } : { kind })}
        />
      </div>
      {resource ? (
        <Around key={`${namespace} ${resource}`} resource={resource} namespace={namespace || undefined} />
      ) : (
        <StartingPoints kind={kind} namespace={(!isNode && namespace) || undefined} />
      )}
    </Page>
  );
}

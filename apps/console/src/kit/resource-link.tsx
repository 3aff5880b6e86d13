import type { ReactNode } from 'react';
import { Link } from 'wouter';
import type { Resource } from '../api/types.ts';
import { paths } from './paths.ts';

export function ResourceName({ resource: { kind, namespace, name } }: { resource: Resource }): ReactNode {
  return (
    <span className="wrap-anywhere">
      <span className="text-muted">{kind.toLowerCase()}/</span>
      <span className="font-medium text-ink">{name}</span>
      {namespace && <span className="text-muted"> in {namespace}</span>}
    </span>
  );
}

export function ResourceLink({ resource }: { resource: Resource }): ReactNode {
  return (
    <Link href={paths.resource(resource)} className="decoration-line-strong underline-offset-2 hover:underline">
      <ResourceName resource={resource} />
    </Link>
  );
}

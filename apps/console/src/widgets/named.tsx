import type { ReactNode } from 'react';
import { Link } from 'wouter';
import type { Resource } from '../api/types.ts';
import { paths } from '../kit/paths.ts';

/** A row's name, which leads to its resource if it has one. */
export function Named({ resource, children }: { resource: Resource | undefined; children: ReactNode }): ReactNode {
  if (!resource) return children;
  return (
    <Link href={paths.resource(resource)} className="decoration-line-strong underline-offset-2 hover:underline">
      {children}
    </Link>
  );
}

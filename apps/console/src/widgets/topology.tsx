import type { ReactNode } from 'react';
import { Link, useLocation } from 'wouter';
import { paths } from '../kit/paths.ts';
import { GraphPicture } from '../topology/graph-picture.tsx';
import { pictureOf } from '../topology/picture.ts';
import type { Drawn } from './drawn.ts';

export function TopologyWidget({ data }: Drawn<'topology'>): ReactNode {
  const [, navigate] = useLocation();
  const picture = pictureOf(data);
  return (
    <>
      <GraphPicture
        picture={picture}
        isCompact
        onSelect={(id) => navigate(`${paths.topology(data.resource)}&${new URLSearchParams({ selected: id })}`)}
      />
      <p className="px-4 py-2 text-xs">
        <Link href={paths.topology(data.resource)} className="link">
          Open in Topology
        </Link>
      </p>
    </>
  );
}

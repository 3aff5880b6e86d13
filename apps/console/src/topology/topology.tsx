import type { ReactNode } from 'react';
import { Page } from '../kit/page.tsx';

export default function Topology(): ReactNode {
  return <Page title="Topology">{null}</Page>;
}

import type { ReactNode } from 'react';
import { Page } from '../kit/page.tsx';

export default function Dashboards(): ReactNode {
  return <Page title="Dashboards">{null}</Page>;
}

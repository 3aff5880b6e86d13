import type { ReactNode } from 'react';
import { Page } from '../kit/page.tsx';

export default function Incidents(): ReactNode {
  return <Page title="Incidents">{null}</Page>;
}

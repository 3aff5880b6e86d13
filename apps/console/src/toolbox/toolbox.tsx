import type { ReactNode } from 'react';
import { Page } from '../kit/page.tsx';

export default function Toolbox(): ReactNode {
  return <Page title="Toolbox">{null}</Page>;
}

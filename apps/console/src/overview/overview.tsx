import type { ReactNode } from 'react';
import { Page } from '../kit/page.tsx';

export default function Overview(): ReactNode {
  return <Page title="Overview">{null}</Page>;
}

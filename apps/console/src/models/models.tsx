import type { ReactNode } from 'react';
import { Page } from '../kit/page.tsx';

export default function Models(): ReactNode {
  return <Page title="Models">{null}</Page>;
}

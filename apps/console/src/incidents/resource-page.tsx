import type { ReactNode } from 'react';
import { Page } from '../kit/page.tsx';

export default function ResourcePage(): ReactNode {
  return <Page title="ResourcePage">{null}</Page>;
}

import type { ReactNode } from 'react';
import { Page } from '../kit/page.tsx';

export default function Chat(): ReactNode {
  return <Page title="Chat">{null}</Page>;
}

import type { ReactNode } from 'react';
import { Dialog } from '../kit/dialog.tsx';

export default function Palette({ onClose }: { onClose(): void }): ReactNode {
  return (
    <Dialog title="Go to" onClose={onClose}>
      {null}
    </Dialog>
  );
}

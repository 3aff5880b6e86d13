import { Lock } from 'lucide-react';
import type { ReactNode } from 'react';
import { Card } from '../kit/card.tsx';
import { Empty } from '../kit/states.tsx';

export function Closed(): ReactNode {
  return (
    <Card isFlush>
      <Empty icon={Lock} title="The ML platform is not open to you.">
        Exa reads it with its own credentials. Ask an admin for a key that may.
      </Empty>
    </Card>
  );
}

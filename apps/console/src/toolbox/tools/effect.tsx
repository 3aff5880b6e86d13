import type { ReactNode } from 'react';
import type { Output } from '../../api/client.ts';
import { Badge } from '../../kit/badge.tsx';

export const EFFECTS: Record<string, { label: string; meaning: string }> = {
  read: { label: 'Reads', meaning: 'It changes nothing.' },
  write: { label: 'Changes', meaning: 'It proposes a change, which runs only through the gate.' },
  control: { label: 'Within Exa', meaning: "It works on Exa's own records, such as skills, memory and incidents." },
};

export const effectOf = ({ readOnly }: Output<'mcp_tools'>['tools'][number]): string => (readOnly ? 'read' : 'write');

export function EffectBadge({ effect }: { effect: string }): ReactNode {
  return <Badge tone={effect === 'write' ? 'warn' : 'neutral'}>{EFFECTS[effect]?.label}</Badge>;
}

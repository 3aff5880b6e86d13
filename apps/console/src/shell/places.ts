import { Boxes, Gauge, LayoutDashboard, type LucideIcon, MessageSquare, Network, Siren, Wrench } from 'lucide-react';
import type { Name } from '../api/client.ts';
import { useSession } from '../api/session.ts';

export interface Place {
  href: string;
  label: string;
  icon: LucideIcon;
  /** The paths that count as being there. */
  covers: RegExp;
  /** It is offered only to those who may call this. */
  needs?: Name;
}

const PLACES: readonly Place[] = [
  { href: '/', label: 'Overview', icon: Gauge, covers: /^\/$/ },
  { href: '/incidents', label: 'Incidents', icon: Siren, covers: /^\/(incidents|resource|actions)\b/ },
  { href: '/chat', label: 'Chat', icon: MessageSquare, covers: /^\/chat\b/, needs: 'ask' },
  { href: '/topology', label: 'Topology', icon: Network, covers: /^\/topology\b/, needs: 'k8s_graph' },
  { href: '/models', label: 'Models', icon: Boxes, covers: /^\/models\b/, needs: 'models_list' },
  { href: '/dashboards', label: 'Dashboards', icon: LayoutDashboard, covers: /^\/dashboards\b/ },
  { href: '/toolbox', label: 'Toolbox', icon: Wrench, covers: /^\/toolbox\b/ },
];

export function usePlaces(): Place[] {
  const { may } = useSession();
  return PLACES.filter(({ needs }) => !needs || may(needs));
}

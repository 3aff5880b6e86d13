import { Boxes, Gauge, LayoutDashboard, type LucideIcon, MessageSquare, Network, Siren, Wrench } from 'lucide-react';

export interface Place {
  href: string;
  label: string;
  icon: LucideIcon;
  /** The paths that count as being there. */
  covers: RegExp;
}

export const PLACES: readonly Place[] = [
  { href: '/', label: 'Overview', icon: Gauge, covers: /^\/$/ },
  { href: '/incidents', label: 'Incidents', icon: Siren, covers: /^\/(incidents|resource|actions)\b/ },
  { href: '/chat', label: 'Chat', icon: MessageSquare, covers: /^\/chat\b/ },
  { href: '/topology', label: 'Topology', icon: Network, covers: /^\/topology\b/ },
  { href: '/models', label: 'Models', icon: Boxes, covers: /^\/models\b/ },
  { href: '/dashboards', label: 'Dashboards', icon: LayoutDashboard, covers: /^\/dashboards\b/ },
  { href: '/toolbox', label: 'Toolbox', icon: Wrench, covers: /^\/toolbox\b/ },
];

import type { Name } from '../api/client.ts';
import { useSession } from '../api/session.ts';

export interface Section {
  href: string;
  label: string;
  needs?: Name;
  /** Whether it shows what only a live target has. */
  isLiveOnly?: boolean;
}

export const SECTIONS = {
  active: { href: '/incidents', label: 'Active' },
  timeline: { href: '/incidents/timeline', label: 'Timeline' },
  review: { href: '/incidents/review', label: 'Review queue', isLiveOnly: true },
  postmortems: { href: '/incidents/postmortems', label: 'Postmortems', needs: 'postmortem', isLiveOnly: true },
  history: { href: '/incidents/history', label: 'History', isLiveOnly: true },
  alerts: { href: '/incidents/alerts', label: 'Alerts', needs: 'metrics_alerts' },
} satisfies Record<string, Section>;

/** The tabs that this person can use. */
export function useOpenSections(): Section[] {
  const { may } = useSession();
  return Object.values<Section>(SECTIONS).filter(({ needs }) => !needs || may(needs));
}

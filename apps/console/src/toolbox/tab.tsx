import type { ReactNode } from 'react';
import type { Name } from '../api/client.ts';
import { useRead } from '../api/queries.ts';
import { useSession } from '../api/session.ts';
import { Page } from '../kit/page.tsx';

/** Each tab is offered to whoever may call the read that fills it. */
export const TABS = {
  tools: { label: 'Tools', read: 'tools_list', about: 'All that Exa can read and change.' },
  skills: { label: 'Skills', read: 'skills_list', about: 'A skill is a prompt and a list of tools.' },
  routing: { label: 'Routing', read: 'route', about: 'Which skill a question goes to, and why.' },
  plans: { label: 'Plans', read: 'plans_list', about: 'A plan takes an incident from triage to its postmortem.' },
  slos: { label: 'SLOs', read: 'slo_status', about: 'Objectives, and how much of each error budget is left.' },
  connections: { label: 'Connections', read: 'mcp_servers', about: 'The MCP servers whose tools Exa may use.' },
  components: { label: 'Components', read: 'views_components', about: 'What a dashboard can be made of.' },
  usage: { label: 'Usage', read: 'usage_cost', about: 'Tokens, estimated cost and tool calls.' },
  audit: { label: 'Audit', read: 'audit', about: 'Who proposed, approved and ran each change.' },
  memory: { label: 'Memory', read: 'memory_list', about: 'What Exa remembers, and what awaits your review.' },
} satisfies Record<string, { label: string; read: Name; about: string }>;

type TabName = keyof typeof TABS;

export const pathOf = (tab: TabName | 'runs', item?: string): string =>
  `/toolbox/${tab}${item ? `/${encodeURIComponent(item)}` : ''}`;

export const backTo = (tab: TabName): { href: string; label: string } => ({
  href: pathOf(tab),
  label: TABS[tab].label,
});

export function useOpenTabs(): TabName[] {
  const { may } = useSession();
  return (Object.keys(TABS) as TabName[]).filter((tab) => may(TABS[tab].read));
}

export function Tab({
  name,
  actions,
  children,
}: {
  name: TabName;
  actions?: ReactNode;
  children: ReactNode;
}): ReactNode {
  const { may, isAdmin } = useSession();
  const skills = useRead('skills_list', {}, { enabled: isAdmin });
  const reviews = useRead('memory_review_list', {}, { enabled: may('memory_review_list') });
  const waiting: Partial<Record<TabName, number>> = {
    skills: isAdmin ? skills.data?.skills.filter(({ draft }) => draft).length : 0,
    memory: reviews.data?.memories.filter(({ bucket }) => isAdmin || bucket === 'owner').length,
  };
  const tabs = useOpenTabs().map((tab) => ({ ...backTo(tab), count: waiting[tab] }));
  return (
    <Page title="Toolbox" about={TABS[name].about} actions={actions} tabs={tabs}>
      {children}
    </Page>
  );
}

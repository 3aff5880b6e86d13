import { Autocomplete } from '@base-ui/react/autocomplete';
import { builtInId } from '@exaops/views/spec';
import { LayoutDashboard, type LucideIcon, MessageSquare, Siren } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { useLocation } from 'wouter';
import { useRead } from '../api/queries.ts';
import { useSession } from '../api/session.ts';
import { useProblems } from '../incidents/problems.ts';
import { useOpenSections } from '../incidents/sections.ts';
import { Dialog } from '../kit/dialog.tsx';
import { Input } from '../kit/fields.tsx';
import { nameOf, paths } from '../kit/paths.ts';
import { pathOf, TABS, useOpenTabs } from '../toolbox/tab.tsx';
import { usePlaces } from './places.ts';

interface Entry {
  href: string;
  icon: LucideIcon;
  label: string;
  note?: string;
}

function usePages(): Entry[] {
  const tools = useOpenTabs().map((tab) => ({ href: pathOf(tab), label: TABS[tab].label }));
  const parts: Record<string, Array<Pick<Entry, 'href' | 'label'>>> = {
    '/incidents': useOpenSections(),
    '/toolbox': tools,
  };
  return usePlaces().flatMap(({ href, icon, label }) => [
    { href, icon, label },
    ...(parts[href] ?? []).filter((part) => part.href !== href).map((part) => ({ ...part, icon, note: label })),
  ]);
}

/** The cluster's, and that of a namespace or a model that is typed after its word. */
function builtInsFor(text: string): Array<{ id: string; title: string }> {
  const [, word = '', name = ''] = /^(namespace|model) +(\S+)$/i.exec(text) ?? [];
  const named =
    word.toLowerCase() === 'model'
      ? { id: builtInId({ of: 'model', model: name }), title: `Model ${name}` }
      : { id: builtInId({ of: 'namespace', namespace: name }), title: `Namespace ${name}` };
  return [{ id: builtInId({ of: 'cluster' }), title: 'Cluster' }, ...(name ? [named] : [])];
}

function useEntries(text: string): Entry[] {
  const { has } = useSession();
  const pages = usePages();
  const { problems = [] } = useProblems({ search: text || undefined, limit: 5 }).data ?? {};
  const { views = [] } = useRead('views_list', {}, { enabled: has('views_list') }).data ?? {};
  const words = text.toLowerCase().split(/\s+/);
  const matches = ({ label, note }: Entry): boolean =>
    words.every((word) => `${label} ${note ?? ''}`.toLowerCase().includes(word));
  const broken = problems.map(({ href, finding: { resource, title } }) => ({
    href,
    icon: Siren,
    label: `${nameOf(resource)}: ${title}`,
    note: resource.namespace,
  }));
  const dashboards = [...views, ...(has('views_get') ? builtInsFor(text) : [])];
  const saved = dashboards.map(({ id, title }) => ({
    href: paths.dashboard(id),
    icon: LayoutDashboard,
    label: title,
    note: 'Dashboard',
  }));
  const question = { href: paths.ask(text), icon: MessageSquare, label: `Ask: ${text}` };
  // The last search's rows stay while the next loads, so they are filtered here too, or Enter could open one of them.
  return [...[...broken, ...pages, ...saved].filter(matches), ...(text && has('ask') ? [question] : [])];
}

/** Any page, problem or dashboard, by typing. */
export default function Palette({ onClose }: { onClose(): void }): ReactNode {
  const [text, setText] = useState('');
  const [, navigate] = useLocation();
  const entries = useEntries(text.trim());
  function open(href: string): void {
    onClose();
    navigate(href);
  }
  return (
    <Dialog title="Go to" onClose={onClose}>
      <Autocomplete.Root
        inline
        open
        mode="none"
        autoHighlight="always"
        keepHighlight
        items={entries}
        itemToStringValue={({ label }) => label}
        value={text}
        onValueChange={setText}
      >
        <Autocomplete.Input
          render={<Input autoFocus className="h-9 w-full" maxLength={200} />}
          aria-label="Page, problem or question"
          placeholder="A page, a problem or a question"
        />
        <Autocomplete.Empty className="text-muted empty:hidden">Nothing matches.</Autocomplete.Empty>
        <Autocomplete.List aria-label="Places" className="max-h-80 overflow-y-auto">
          {(entry: Entry) => (
            <Autocomplete.Item
              key={entry.href}
              value={entry}
              onClick={() => open(entry.href)}
              className="flex h-9 cursor-pointer items-center gap-2.5 rounded-md px-2 text-[0.8125rem] data-highlighted:bg-accent-soft"
            >
              <entry.icon aria-hidden className="size-4 shrink-0 text-muted" />
              <span className="flex-1 truncate">{entry.label}</span>
              <span className="text-muted text-xs">{entry.note}</span>
            </Autocomplete.Item>
          )}
        </Autocomplete.List>
      </Autocomplete.Root>
    </Dialog>
  );
}

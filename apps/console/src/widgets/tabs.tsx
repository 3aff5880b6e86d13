import { Tabs } from '@base-ui/react/tabs';
import { type ReactNode, useState } from 'react';
import type { Framed } from './frame.tsx';
import { SectionWidget } from './section.tsx';

interface Props extends Framed {
  tabs: ReadonlyArray<{ id: string; title: string; content: ReactNode }>;
}

/** Only the open tab is drawn, so the others read nothing. */
export function TabsWidget({ tabs, ...framed }: Props): ReactNode {
  const [chosen, setChosen] = useState<string>();
  const open = tabs.find(({ id }) => id === chosen) ?? tabs[0];
  return (
    <SectionWidget {...framed}>
      {open && (
        <Tabs.Root value={open.id} onValueChange={setChosen} className="space-y-2">
          <Tabs.List aria-label={framed.title} className="flex flex-wrap gap-1">
            {tabs.map(({ id, title }) => (
              <Tabs.Tab
                key={id}
                value={id}
                className="h-7 max-w-full truncate rounded-md px-2.5 font-medium text-[0.8125rem] text-muted hover:text-ink aria-selected:bg-accent-soft aria-selected:text-accent"
              >
                {title}
              </Tabs.Tab>
            ))}
          </Tabs.List>
          <Tabs.Panel key={open.id} value={open.id}>
            {open.content}
          </Tabs.Panel>
        </Tabs.Root>
      )}
    </SectionWidget>
  );
}

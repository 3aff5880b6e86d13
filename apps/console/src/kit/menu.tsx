import { Menu as Base } from '@base-ui/react/menu';
import { Ellipsis, type LucideIcon } from 'lucide-react';
import type { ReactNode } from 'react';
import { Button } from './button.tsx';

export interface Choice {
  label: string;
  icon?: LucideIcon;
  onChoose(): void;
}

/** The less usual things that can be done. An entry that is false is left out. */
export function Menu({ label, choices }: { label: string; choices: Array<Choice | false | undefined> }): ReactNode {
  const offered = choices.filter((choice) => !!choice);
  if (offered.length === 0) return null;
  return (
    <Base.Root>
      <Base.Trigger render={<Button variant="quiet" icon={Ellipsis} label={label} />} />
      <Base.Portal>
        <Base.Positioner align="end" sideOffset={4} className="z-50">
          <Base.Popup className="min-w-44 rounded-lg border bg-surface p-1 shadow-lg outline-none">
            {offered.map(({ label: text, icon: Icon, onChoose }) => (
              <Base.Item
                key={text}
                onClick={onChoose}
                className="flex h-8 cursor-pointer items-center gap-2 rounded-md px-2 text-[0.8125rem] outline-none data-highlighted:bg-sunken"
              >
                {Icon && <Icon aria-hidden className="size-4 text-muted" />}
                {text}
              </Base.Item>
            ))}
          </Base.Popup>
        </Base.Positioner>
      </Base.Portal>
    </Base.Root>
  );
}

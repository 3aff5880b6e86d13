import type { ReactNode } from 'react';
import { Link } from 'wouter';
import { pathOf } from './tab.tsx';

type Tab = Parameters<typeof pathOf>[0];

/** The name of a tool, skill, plan or run, which opens its page. */
export function ItemLink({ tab, name, children = name }: { tab: Tab; name: string; children?: ReactNode }): ReactNode {
  return (
    <Link href={pathOf(tab, name)} className="font-medium text-ink underline-offset-2 hover:underline">
      {children}
    </Link>
  );
}

export function ItemChips({ tab, names }: { tab: Tab; names: readonly string[] }): ReactNode {
  return (
    <ul className="flex flex-wrap gap-1">
      {names.map((name) => (
        <li key={name} className="min-w-0">
          <Link
            href={pathOf(tab, name)}
            className="block rounded-md bg-sunken px-1.5 py-1 font-mono text-xs hover:bg-line"
          >
            {name}
          </Link>
        </li>
      ))}
    </ul>
  );
}

import type { ReactNode } from 'react';
import { type Framed, Heading } from './frame.tsx';

export function SectionWidget({ title, level, tools, children }: Framed & { children: ReactNode }): ReactNode {
  return (
    <div className="space-y-2 pt-1">
      <div className="flex flex-wrap items-center gap-x-3">
        <Heading title={title} level={level} className="min-w-0 font-semibold" />
        <span className="h-px flex-1 bg-line" />
        {tools}
      </div>
      {children}
    </div>
  );
}

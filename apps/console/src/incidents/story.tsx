import type { ReactNode } from 'react';

interface Props {
  cause: ReactNode;
  /** The fix, and what else helps to decide. */
  beside: ReactNode;
  children?: ReactNode;
}

/** The cause and the fix side by side, and on a phone one after the other, before anything else. */
export function Story({ cause, beside, children }: Props): ReactNode {
  return (
    <div className="grid grid-cols-1 items-start gap-4 lg:grid-cols-2 lg:grid-rows-[auto_1fr]">
      <div className="min-w-0 space-y-4">{cause}</div>
      <div className="min-w-0 space-y-4 lg:row-span-2">{beside}</div>
      <div className="min-w-0 space-y-4 empty:hidden">{children}</div>
    </div>
  );
}

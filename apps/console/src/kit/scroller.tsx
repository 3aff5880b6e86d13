import { clsx } from 'clsx';
import type { ReactNode } from 'react';

/** It is a stop for the Tab key only while it has something to scroll. */
function followOverflow(element: HTMLElement | null): (() => void) | undefined {
  if (!element) return undefined;
  const observer = new ResizeObserver(() => {
    const overflows = element.scrollWidth > element.clientWidth || element.scrollHeight > element.clientHeight;
    if (overflows) element.tabIndex = 0;
    else element.removeAttribute('tabindex');
  });
  for (const each of [element, ...element.children]) observer.observe(each);
  return () => observer.disconnect();
}

export function Scroller(props: { label: string; className?: string; children: ReactNode }): ReactNode {
  const look = clsx('-outline-offset-2 relative overflow-auto', props.className);
  return (
    // biome-ignore lint/a11y/useSemanticElements: it holds no form fields
    <div role="group" aria-label={props.label} ref={followOverflow} className={look}>
      {props.children}
    </div>
  );
}

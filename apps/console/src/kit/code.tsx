import { clsx } from 'clsx';
import { Check, Copy } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { Button } from './button.tsx';
import { Scroller } from './scroller.tsx';

/** A page that is served over plain HTTP by another machine has no clipboard, and so no button. */
export function CopyButton({ text, label = 'Copy' }: { text: string; label?: string }): ReactNode {
  const [isCopied, setIsCopied] = useState(false);
  async function copy(): Promise<void> {
    await navigator.clipboard.writeText(text);
    setIsCopied(true);
    setTimeout(() => setIsCopied(false), 1500);
  }
  if (!navigator.clipboard) return null;
  return (
    <Button isSmall variant="quiet" icon={isCopied ? Check : Copy} label={isCopied ? 'Copied' : label} onClick={copy} />
  );
}

/** One line to paste into a terminal. */
export function Command({ children }: { children: string }): ReactNode {
  return (
    <div className="flex min-h-8 items-start gap-1 rounded-md bg-sunken py-0.5 pr-0.5 pl-2.5 text-left text-ink">
      <code className="wrap-anywhere min-w-0 flex-1 py-1.5 font-mono text-xs">{children}</code>
      <CopyButton text={children} label="Copy the command" />
    </div>
  );
}

export function CodeBlock({
  label,
  className,
  children,
}: {
  label: string;
  className?: string;
  children: string;
}): ReactNode {
  return (
    <div className="group relative rounded-md bg-sunken">
      <Scroller label={label} className={clsx(className ?? 'max-h-96')}>
        <pre className="w-max min-w-full p-3 pr-10 font-mono text-xs leading-5">{children}</pre>
      </Scroller>
      <div className="absolute top-1.5 right-1.5 rounded-md bg-sunken">
        <CopyButton text={children} />
      </div>
    </div>
  );
}

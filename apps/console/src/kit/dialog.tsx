import { Dialog as Base } from '@base-ui/react/dialog';
import { clsx } from 'clsx';
import { X } from 'lucide-react';
import { type ReactNode, useRef } from 'react';
import type { ApiError } from '../api/client.ts';
import { Button } from './button.tsx';
import { Problem } from './states.tsx';

interface Props {
  title: string;
  onClose(): void;
  isWide?: boolean;
  /** It then opens on its first field, and a click beside it does not close it. */
  isForm?: boolean;
  children: ReactNode;
}

/** It is open for as long as it is drawn. */
export function Dialog({ title, onClose, isWide = false, isForm = false, children }: Props): ReactNode {
  const body = useRef<HTMLDivElement>(null);
  const firstField = (): HTMLElement | true =>
    body.current?.querySelector<HTMLElement>('input, select, textarea') ?? true;
  return (
    <Base.Root open disablePointerDismissal={isForm} onOpenChange={(isOpen) => isOpen || onClose()}>
      <Base.Portal>
        <Base.Backdrop className="fixed inset-0 z-40 bg-black/45" />
        <Base.Popup
          initialFocus={isForm ? firstField : true}
          className={clsx(
            'fixed inset-x-3 top-[8dvh] z-50 mx-auto flex max-h-[84dvh] flex-col rounded-xl border bg-surface shadow-2xl outline-none',
            isWide ? 'max-w-3xl' : 'max-w-lg',
          )}
        >
          <header className="flex items-center justify-between gap-3 border-b py-2 pr-2 pl-4">
            <Base.Title className="min-w-0 font-semibold">{title}</Base.Title>
            <Base.Close render={<Button variant="quiet" icon={X} label="Close" />} />
          </header>
          <div ref={body} className="space-y-4 overflow-y-auto p-4">
            {children}
          </div>
        </Base.Popup>
      </Base.Portal>
    </Base.Root>
  );
}

interface FormProps extends Omit<Props, 'children' | 'isForm'> {
  /** The verb on its button. */
  verb: string;
  isDangerous?: boolean;
  /** From `useRun`. */
  run: { isPending: boolean; error: ApiError | null };
  onSubmit(form: FormData): void;
  children?: ReactNode;
}

/** A few fields or a question, with the button that does it. What was typed stays if it fails. */
export function FormDialog({ verb, isDangerous, run, onSubmit, children, ...dialog }: FormProps): ReactNode {
  return (
    <Dialog isForm {...dialog}>
      <form
        className="space-y-4"
        onSubmit={(event) => {
          event.preventDefault();
          if (!run.isPending) onSubmit(new FormData(event.currentTarget));
        }}
      >
        {children}
        <Problem error={run.error} />
        <div className="flex justify-end gap-2">
          <Button onClick={dialog.onClose}>Cancel</Button>
          <Button type="submit" variant={isDangerous ? 'danger' : 'primary'} isBusy={run.isPending}>
            {verb}
          </Button>
        </div>
      </form>
    </Dialog>
  );
}

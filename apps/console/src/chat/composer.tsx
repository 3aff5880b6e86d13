import { ArrowUp, Square, X } from 'lucide-react';
import { type KeyboardEvent, type ReactNode, useEffect, useRef } from 'react';
import { Button } from '../kit/button.tsx';
import { formatNumber } from '../kit/format.ts';
import { drafts, setDraft } from './drafts.ts';

const MOST_CHARACTERS = 20_000;
/** What Safari gives for the Enter that ends a composition, by which time `isComposing` is false. */
const COMPOSING_KEY = 229;

interface Props {
  draft: string;
  /** What the box holds until it is edited. */
  prefill: string;
  namespace: string;
  onClearNamespace(): void;
  /** Absent while a question cannot be sent. */
  onSend: ((question: string) => void) | undefined;
  /** Present while an answer is under way. */
  onStop: (() => void) | undefined;
}

export function Composer({ draft, prefill, namespace, onClearNamespace, onSend, onStop }: Props): ReactNode {
  const text = drafts.use()[draft] ?? prefill;
  const box = useRef<HTMLTextAreaElement>(null);
  const question = text.trim();
  const excess = question.length - MOST_CHARACTERS;
  const canSend = Boolean(onSend && question) && excess <= 0;

  // On a phone this would raise the keyboard over the conversation.
  useEffect(() => {
    if (!draft || !matchMedia('(pointer: fine)').matches) return;
    box.current?.focus();
    box.current?.setSelectionRange(box.current.value.length, box.current.value.length);
  }, [draft]);

  function send(): void {
    if (!canSend) return;
    setDraft(draft, undefined);
    onSend?.(question);
  }

  function onKeyDown(event: KeyboardEvent): void {
    if (event.key !== 'Enter' || event.shiftKey || event.nativeEvent.isComposing || event.keyCode === COMPOSING_KEY)
      return;
    event.preventDefault();
    send();
  }

  return (
    <div className="rounded-xl border border-line-strong/70 bg-surface shadow-xs has-[textarea:focus]:border-accent">
      {namespace && (
        <p className="flex items-center gap-1 pt-1.5 pl-3.5 text-muted text-xs">
          About the namespace <span className="truncate font-medium text-ink">{namespace}</span>
          <Button isSmall variant="quiet" icon={X} label="Ask about any namespace" onClick={onClearNamespace} />
        </p>
      )}
      <div className="flex items-end gap-2 pr-2">
        <textarea
          ref={box}
          rows={1}
          aria-label="Your question"
          placeholder="Ask Exa"
          enterKeyHint="send"
          value={text}
          onChange={({ target }) => setDraft(draft, target.value)}
          onKeyDown={onKeyDown}
          className="field-sizing-content max-h-[35dvh] min-w-0 flex-1 resize-none py-3 pl-3.5 text-base leading-6 outline-none placeholder:text-muted md:text-sm"
        />
        <Button
          variant={onStop || !canSend ? 'plain' : 'primary'}
          icon={onStop ? Square : ArrowUp}
          label={onStop ? 'Stop' : 'Send'}
          aria-disabled={!onStop && !canSend}
          className="mb-2"
          // The second click of a double click would stop what the first has sent.
          onClick={({ detail }) => detail < 2 && (onStop ?? send)()}
        />
      </div>
      {excess > 0 && (
        <p role="alert" className="px-3.5 pb-2 text-bad text-xs">
          A question has at most {formatNumber(MOST_CHARACTERS)} characters. Take out {formatNumber(excess)}.
        </p>
      )}
    </div>
  );
}

import { Play } from 'lucide-react';
import type { ReactNode } from 'react';
import { Button } from '../kit/button.tsx';
import { Command } from '../kit/code.tsx';
import type { Drawn } from './drawn.ts';

export interface Pressable {
  /** What a press would propose. */
  command?: string | undefined;
  /** Without it, the button is off. */
  onPress?: (() => void) | undefined;
}

/** The title is its author's word, so the stored change is always spelled out beside the button. */
export function ActionWidget({ widget, data, command, onPress }: Drawn<'action'> & Pressable): ReactNode {
  return (
    <div className="space-y-2 px-4 pb-4 text-[0.8125rem]">
      <p className="text-muted">{data.description}</p>
      {command && <Command>{command}</Command>}
      <Button icon={Play} aria-label={`Preview the change: ${widget.title}`} disabled={!onPress} onClick={onPress}>
        Preview the change
      </Button>
    </div>
  );
}

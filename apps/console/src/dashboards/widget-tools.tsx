import type { View, Widget } from '@exaops/views/spec';
import { ArrowLeft, ArrowRight, type LucideIcon, Minus, Pencil, Plus, Trash2 } from 'lucide-react';
import type { ReactNode } from 'react';
import { Button } from '../kit/button.tsx';
import type { Saving } from './use-saving.ts';

/** The widths that fill a row evenly. */
const WIDTHS = [2, 3, 4, 6, 8, 9, 12];

/** A removed widget takes the focus with it, so that goes to the way back. */
const focusUndo = (): void => document.getElementById('undo')?.focus();

interface Props {
  view: View;
  widget: Widget;
  saving: Saving;
  onChange(): void;
}

/** Each press saves a version, which can be undone. */
export function WidgetTools({ view, widget, saving, onChange }: Props): ReactNode {
  const { id, title, width, parent } = widget;
  const siblings = view.widgets.filter((each) => each.parent === parent);
  const place = siblings.findIndex((each) => each.id === id) + 1;
  const [narrower, wider] = [WIDTHS.findLast((each) => each < width), WIDTHS.find((each) => each > width)];
  const update = (change: { width?: number | undefined; position?: number }) => (): void =>
    saving.save('views_update', { widget: id, ...change });

  // One that has nothing left to do keeps the focus, which a disabled one would lose.
  const tool = (label: string, icon: LucideIcon, onClick: () => void, isUsable = true): ReactNode => (
    <Button
      isSmall
      variant="quiet"
      {...{ icon, label }}
      aria-disabled={!isUsable}
      onClick={isUsable ? onClick : undefined}
      className="aria-disabled:opacity-35!"
    />
  );
  return (
    <div className="flex flex-wrap items-center">
      {tool(`Move ${title} earlier`, ArrowLeft, update({ position: place - 1 }), place > 1)}
      {tool(`Move ${title} later`, ArrowRight, update({ position: place + 1 }), place < siblings.length)}
      {tool(`Make ${title} narrower`, Minus, update({ width: narrower }), narrower !== undefined)}
      <span aria-live="polite" className="text-muted text-xs tabular-nums">
        {width}/12
      </span>
      {tool(`Make ${title} wider`, Plus, update({ width: wider }), wider !== undefined)}
      <span className="grow" />
      {tool(`Change ${title}`, Pencil, onChange)}
      {tool(`Remove ${title}`, Trash2, () => saving.save('views_remove', { widget: id }, focusUndo))}
    </div>
  );
}

import type { ReactNode } from 'react';
import { Notice } from '../kit/states.tsx';
import type { Turn } from './history.ts';

const LEADS: Record<string, string> = {
  active: 'Remembered',
  pending: "This would replace another preference, so it awaits your review in the toolbox's memory",
};

/** What became of a preference that the model asked to keep, whatever it has said of it. */
export function Preference({ memory: { status, topic, text } }: Turn['preferences'][number]): ReactNode {
  return (
    <Notice className="text-[0.8125rem]">
      <span className="font-medium">{LEADS[status] ?? `Not kept, since it was ${status}`}.</span> {topic}: “{text}”
    </Notice>
  );
}

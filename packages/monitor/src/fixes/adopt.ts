import type { Action } from '@exaops/safety';
import type { Fix, Tracked } from '../records.ts';
import type { Books } from '../storage/desk.ts';

/** Takes a person's own remedy into the history, and follows it to its verdict. */
export async function adopt(books: Books, tracked: Tracked & { incident: string }, action: Action): Promise<void> {
  const { finding, occurrence, incident } = tracked;
  // One change may clear several findings, and may be the monitor's fix for another of them.
  if (await books.fixes.count({ action: action.id })) return;
  const fix: Fix = {
    id: `${incident} ${action.id}`,
    incident,
    finding,
    occurrence,
    startedAt: books.at,
    mode: 'adopted',
    isLive: true,
    action,
    movedAt: books.at,
  };
  await books.fixes.put(fix);
  books.emit({ type: 'fix', fix });
  await books.note(
    { id: incident, lead: finding },
    `${action.decidedBy} made a change: ${action.preview.summary} (${action.id}).`,
    { at: action.decidedAt, step: { action: action.id, event: 'approved' } },
  );
}

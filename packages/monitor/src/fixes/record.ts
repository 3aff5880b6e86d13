import { type ActionStep, listOf } from '@exaops/core';
import { type Action, GateError } from '@exaops/safety';
import { notify } from '../incidents/announce.ts';
import { escalate } from '../incidents/escalate.ts';
import { review } from '../incidents/review.ts';
import type { Entry, Fix } from '../records.ts';
import type { Desk } from '../storage/desk.ts';
import { isWithdrawn } from './rules.ts';

export interface Step {
  set: Partial<Fix>;
  /** For the timeline, beside what the action's new status says. */
  line?: string | undefined;
  /** Why a person is needed now. A finding's trouble of one `kind` is told once. */
  escalation?: { kind: string; text: string } | undefined;
}

/** A fix that has its action. */
export type Proposed = Fix & { action: Action };

/** Somebody else's answer came first, and the next look will find it. */
export function unlessAnswered(error: unknown): undefined {
  if (error instanceof GateError && error.code === 'not_pending') return undefined;
  throw error;
}

type Line = Pick<Entry, 'text' | 'step'> & { at?: string | undefined };

function linesOf(before: Action | undefined, action: Action | undefined): Line[] {
  if (!action || before?.status === action.status) return [];
  const { id, status, preview, detail = '', decidedBy, decidedAt, unattended } = action;
  const yes = unattended ? `Ran ${id} unattended.` : `${decidedBy} approved ${id}.`;
  const isAnswered = decidedBy && !before?.decidedBy && status !== 'denied' && status !== 'blocked';
  const outcome =
    status === 'denied'
      ? `${isWithdrawn(action) ? 'Withdrew' : `${decidedBy} denied`} ${id}. ${detail}`
      : `${id} is ${status.replace('_', ' ')}. ${detail}`;
  const line = (event: ActionStep['event'], text: string, at?: string): Line => ({
    text,
    at,
    step: { action: id, event },
  });
  return [
    ...(before ? [] : [line('proposed', `Proposed ${id}: ${preview.summary}.`, action.proposedAt)]),
    ...(isAnswered ? [line('approved', yes, decidedAt)] : []),
    ...(['pending', 'running', 'verifying'].includes(status) ? [] : [line(status, outcome.trim())]),
  ];
}

/** Stores a step of a fix with all that it tells, so that a crash neither loses nor repeats any of it. */
export function record(desk: Desk, before: Fix, { set, line, escalation }: Step): Promise<Fix> {
  return desk.write(async (books) => {
    const { action, undo } = { ...before, ...set };
    const hasMoved = action?.status !== before.action?.status || Boolean(set.problem);
    const fix = { ...before, ...set, ...(hasMoved && { movedAt: books.at }) };
    await books.fixes.put(fix);
    books.emit({ type: 'fix', fix });
    for (const { text, ...more } of [
      ...linesOf(before.action, action),
      ...linesOf(before.undo, undo),
      ...(line ? [{ text: line }] : []),
    ])
      await books.note({ id: fix.incident, lead: fix.finding }, text, more);
    if (escalation) await escalate(books, fix.incident, `${fix.finding.id} ${escalation.kind}`, escalation.text);
    if (!hasMoved || action?.status !== 'verified') return fix;

    const { told, escalatedFor = '' } = (await books.incidents.get(fix.incident)) ?? {};
    const wasTold = told?.status === 'open';
    const isAnswered = escalatedFor.startsWith(`${fix.finding.id} `);
    const incident = await review(
      books,
      fix.incident,
      isAnswered ? { escalation: undefined, escalatedFor: undefined } : {},
    );
    const open = await books.findings.list({ parent: fix.incident, status: 'open' });
    const others = open.flatMap(({ finding }) => (finding.id === fix.finding.id ? [] : finding.title));
    // The notice of its end will tell of the fix, but a write that nobody asked for is told even if there is none.
    if (incident && action.unattended && (!wasTold || others.length > 0)) {
      const rest = others.length > 0 ? ` Still open: ${listOf([...new Set(others)].slice(0, 5))}.` : '';
      await notify(
        books,
        { ...incident, lead: fix.finding },
        'fixed',
        `${action.preview.summary}: run unattended, and verified (${action.id}).${rest}`,
      );
    }
    return fix;
  });
}

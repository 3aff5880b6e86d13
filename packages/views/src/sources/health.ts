import type { Health } from '../spec/data.ts';
import type { Widget } from '../spec/widget.ts';

const WORDS: Record<Health, string> = {
  ok: 'ok ready up complete completed succeeded resolved bound healthy steady fits kept',
  info: 'info progressing running scheduled rollout config sync upgrade',
  warning: 'warning stale pending stopped cordoned restart alert thrashing diskpressure pidpressure',
  critical: 'critical failed crashed down notready networkunavailable degraded full exceeded lost',
  unknown: 'unknown',
};

const BY_WORD = new Map(
  Object.entries(WORDS).flatMap(([health, words]) => words.split(' ').map((word) => [word, health as Health])),
);

/** How a read's own word for a state fares. A state that it does not know stays unjudged. */
export function healthOfStatus(status: unknown): Health | undefined {
  if (typeof status !== 'string') return undefined;
  return BY_WORD.get(status.toLowerCase().split(/[,;]/, 1)[0] ?? '');
}

/** The columns that an API server prints for an object, as the words that a dump's list has for it. */
export function statusIn({ Status, Ready = '', Desired }: Record<string, string | undefined>): string {
  const share = Desired && /^\d+$/.test(Ready) ? `${Ready}/${Desired}` : Ready;
  const readiness = /^\d+\/\d+$/.test(share) ? `${share} ready` : { True: 'Ready', False: 'NotReady' }[share];
  return [Status, readiness].filter(Boolean).join(', ');
}

export const isLowBad = ({ warning, critical, lowIsBad }: Widget): boolean =>
  lowIsBad ?? (warning !== undefined && critical !== undefined && critical < warning);

export const hasThresholds = ({ warning, critical }: Widget): boolean => (warning ?? critical) !== undefined;

/** Nothing if the widget has no thresholds. */
export function healthOfValue(value: unknown, widget: Widget): Health | undefined {
  if (!hasThresholds(widget)) return undefined;
  if (typeof value !== 'number') return 'unknown';
  const passes = (threshold: number | undefined): boolean =>
    threshold !== undefined && (isLowBad(widget) ? value <= threshold : value >= threshold);
  return passes(widget.critical) ? 'critical' : passes(widget.warning) ? 'warning' : 'ok';
}

const WORST_FIRST = ['critical', 'warning', 'unknown', 'ok'] as const;

/** Rows are `ok` together only if each was judged. */
export function worstOfRows(healths: ReadonlyArray<Health | undefined>): Health | undefined {
  const worst = WORST_FIRST.find((health) => healths.includes(health));
  return worst === 'ok' && healths.includes(undefined) ? 'unknown' : worst;
}

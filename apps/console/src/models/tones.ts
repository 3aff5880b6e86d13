import type { Tone } from '../kit/tone.ts';

const STATES: Partial<Record<Tone, readonly string[]>> = {
  good: ['ready', 'ok', 'completed', 'cached'],
  accent: ['progressing', 'running', 'retrying'],
  warn: ['warning', 'late', 'stale'],
  bad: ['failed', 'crashed', 'timedout', 'critical'],
};

/** Of a served version, a drift verdict, an objective or a run. A state that is not known is never green. */
export const toneOf = (state: string): Tone =>
  (Object.keys(STATES) as Tone[]).find((tone) => STATES[tone]?.includes(state.toLowerCase())) ?? 'neutral';

export const DRIFT_WORDS = { critical: 'Drifted', warning: 'Drifting', unknown: 'Unknown', ok: 'Steady' };

import type { Problems } from '../incidents/problems.ts';
import { count, formatNumber } from '../kit/format.ts';
import type { Tone } from '../kit/tone.ts';

type Counts = Pick<Problems, 'total' | 'critical' | 'aside' | 'degraded' | 'doubt' | 'isReviewed'>;

/** Whether anything is broken, in one line. It is green only if Exa saw everything and found nothing. */
export function verdictOf(
  { total, critical, aside, degraded, doubt, isReviewed }: Counts,
  isStale: boolean,
): { tone: Tone; text: string } {
  if (critical > 0) {
    const text =
      total === critical
        ? count(total, 'critical problem')
        : `${count(total, 'problem')}, ${formatNumber(critical)} critical`;
    return { tone: 'bad', text };
  }
  if (total > 0) return { tone: 'warn', text: `${count(total, 'problem')}, none critical` };
  if (isStale || degraded.some(({ isOutage }) => isOutage))
    return { tone: 'warn', text: 'Exa cannot tell whether all is well' };
  if (doubt) return { tone: 'neutral', text: `No problem in what ${isReviewed ? 'you' : 'Exa'} can see` };
  return aside > 0 ? { tone: 'neutral', text: 'No new problem' } : { tone: 'good', text: 'Nothing is broken' };
}

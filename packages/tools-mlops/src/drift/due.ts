import { folded } from '../registry/models.ts';
import { minuteOf } from '../words.ts';
import type { Assessment } from './assess.ts';
import { coolingUntil, type Enrolment } from './enrolments.ts';

/** Classes have no z, so for them a critical verdict counts. */
function isDue({ predictions: { status, columns } }: Assessment, { minZ }: Enrolment): boolean {
  const z = columns[0]?.z;
  return z === undefined ? status === 'critical' : z >= minZ;
}

const currentOf = (enrolment: Enrolment, assessments: Assessment[]): Assessment[] =>
  assessments.filter(({ model, standing }) => standing === 'current' && folded(model) === folded(enrolment.model));

/** Nothing says whether such a model is due. */
export const isUnwatched = (enrolment: Enrolment, assessments: Assessment[]): boolean =>
  currentOf(enrolment, assessments).every(({ predictions }) => predictions.status === 'unknown');

/** The version whose drift calls for a retrain, or why none does. */
export function causeOf(enrolment: Enrolment, assessments: Assessment[], now: number): Assessment | string {
  if (!enrolment.enabled) return 'It is disabled.';
  const current = currentOf(enrolment, assessments);
  const due = current.find((each) => isDue(each, enrolment));
  if (due) {
    const until = coolingUntil(enrolment, now);
    return until ? `It is cooling down until ${minuteOf(until)}.` : due;
  }
  const { status, reason } = current[0]?.predictions ?? { status: 'unknown', reason: 'It has no samples.' };
  return `${status === 'unknown' ? 'Its drift is unknown.' : `It is below z ${enrolment.minZ}.`} ${reason}`;
}

import { SEVERITIES, toExaError } from '@exaops/core';
import type { Background, Incident } from '../records.ts';
import type { Desk } from '../storage/desk.ts';
import { review } from './review.ts';

/** A fault often opens as a warning with no cause, and only then becomes an outage that a rollout explains. */
function hasOutgrown({ lead, background }: Incident): boolean {
  const earlier = background?.factorsFor;
  if (!earlier) return false;
  const isWorse = SEVERITIES.indexOf(lead.severity) < SEVERITIES.indexOf(earlier.severity);
  return lead.id !== earlier.id || isWorse || lead.confidence > earlier.confidence;
}

/** A later look only adds factors, since a fix wipes out the traces of the earlier ones. */
function joined({ lead: { id, severity, confidence }, background }: Incident, found: Background): Background {
  const all = [...(background?.factors ?? []), ...(found.factors ?? [])];
  const factors = [...new Map(all.map((factor) => [factor.prevention, factor])).values()];
  return {
    ...(background ?? found),
    factors: (background?.factors ?? found.factors) && factors,
    factorsFor: { id, severity, confidence },
  };
}

/** Adds what changed, what is normal and what made it worse to open incidents. Apart from their opening, which must not wait. */
export async function addBackgrounds(desk: Desk): Promise<void> {
  const { background } = desk.options.ports;
  if (!background) return;
  const isDue = (incident: Incident): boolean =>
    (!incident.background || hasOutgrown(incident)) && !incident.lead.staleSince;
  for (const incident of (await desk.incidents.list({ status: 'open' })).filter(isDue)) {
    const found = await background(incident.lead, desk.call).catch((error): Background => {
      desk.call.signal.throwIfAborted();
      return { changes: [], normal: [], unknown: [toExaError(error).message] };
    });
    await desk.write(async (books) => {
      // It may have come back meanwhile, which drops the background of the time before.
      const kept = (await books.incidents.get(incident.id))?.background;
      const whole = joined({ ...incident, background: kept }, desk.executor.redactor.value(found));
      await review(books, incident.id, { background: whole });
    });
  }
}

import { count, durationOf, listOf } from '@exaops/core';
import { z } from 'zod';
import { brief, minuteOf, percent } from '../words.ts';
import { type Profile, shiftOf, type Tally } from './distribution.ts';
import { type Lack, MIN_SAMPLES, type Window } from './stream.ts';

/** Worst first. */
export const STATUSES = ['critical', 'warning', 'unknown', 'ok'] as const;
export type Status = (typeof STATUSES)[number];

export const Z_WARNING = 2;
export const Z_CRITICAL = 3;
/** Stands in for z where there is none: for classes, and for a baseline with no spread. */
const PSI_CRITICAL = 1;

const columnSchema = z.object({
  name: z.string(),
  status: z.enum(STATUSES),
  z: z.number().optional(),
  psi: z.number().optional(),
  baselineMean: z.number().optional(),
  liveMean: z.number().optional(),
  reason: z.string(),
});
export type Column = z.infer<typeof columnSchema>;

export const verdictSchema = z.object({
  status: z.enum(STATUSES),
  reason: z.string(),
  remedy: z.string().optional(),
  /** The size of the live window. */
  samples: z.int(),
  /** Most moved first. */
  columns: z.array(columnSchema),
});
export type Verdict = z.infer<typeof verdictSchema>;

export const worstFirst = (a: { status: Status }, b: { status: Status }): number =>
  STATUSES.indexOf(a.status) - STATUSES.indexOf(b.status);
export const hasDrifted = ({ status }: { status: string }): boolean => status === 'critical' || status === 'warning';

function binName({ edges }: Profile, { classes }: Tally, bin: number): string {
  if (classes) return classes[bin] === null ? 'empty' : JSON.stringify(classes[bin]);
  if (!edges || bin > edges.length) return 'empty or no number';
  const [low, high] = [edges[bin - 1], edges[bin]].map((edge) =>
    edge === undefined ? '' : brief(edge === -Number.MIN_VALUE ? 0 : edge),
  );
  return !low ? `up to ${high}` : !high ? `above ${low}` : low === high ? `exactly ${high}` : `${low} to ${high}`;
}

/** The bin that gained the most, which says in plain terms how the shape changed. */
function largestGain(base: Profile, live: Tally): string {
  const shares = (live.counts ?? []).map((amount, bin) => ({
    bin,
    was: (base.counts?.[bin] ?? 0) / base.size,
    is: amount / live.size,
  }));
  const { bin, was, is } = shares.reduce((most, each) => (each.is - each.was > most.is - most.was ? each : most));
  return `${binName(base, live, bin)} went from ${percent(was)} to ${percent(is)} of values`;
}

function judgeColumn({ name, base, live }: Window['columns'][number], columns: number): Column {
  if (!base) return { name, status: 'unknown', reason: 'It is not in the baseline.' };
  if (live.size < MIN_SAMPLES) return { name, status: 'unknown', reason: `It is in only ${live.size} live samples.` };
  const { z, psi, isShifted } = shiftOf(base, live, columns);
  const measured = { name, z, psi, baselineMean: base.mean, liveMean: live.mean };
  if (z === undefined && psi === undefined)
    return { ...measured, status: 'unknown', reason: 'The baseline has no spread to measure against.' };

  const figures = [z !== undefined && `z ${z.toFixed(2)}`, psi !== undefined && `PSI ${psi.toFixed(2)}`];
  const numbers = `(${figures.filter(Boolean).join(', ')})`;
  if (z !== undefined && z >= Z_WARNING) {
    const reason = `The mean moved from ${brief(base.mean ?? 0)} to ${brief(live.mean ?? 0)} ${numbers}.`;
    return { ...measured, status: z >= Z_CRITICAL ? 'critical' : 'warning', reason };
  }
  if (isShifted) {
    const status = z === undefined && (psi ?? 0) >= PSI_CRITICAL ? 'critical' : 'warning';
    return { ...measured, status, reason: `The distribution changed ${numbers}: ${largestGain(base, live)}.` };
  }
  const limit =
    psi === undefined
      ? " Only the mean was tested, since the baseline's samples are gone."
      : (base.classes?.length ?? 0) > base.size / 2
        ? ' Its values seldom repeat, so little could be compared.'
        : '';
  return { ...measured, status: 'ok', reason: `No drift was found ${numbers}.${limit}` };
}

export const unknown = (lack: Lack, samples = 0): Verdict => ({ status: 'unknown', ...lack, samples, columns: [] });

/** `feed` is the remedy for a lack of data. */
export function judge(window: Window | Lack, clock: { now: number; staleMs: number }, feed: string): Verdict {
  if ('reason' in window) return unknown(window);
  const { size: samples, lastAt } = window;
  if (lastAt && clock.now - Date.parse(lastAt) > clock.staleMs) {
    const reason = `The newest sample is from ${minuteOf(lastAt)}, over ${durationOf(clock.staleMs)} ago.`;
    return unknown({ reason, remedy: `${feed} For a model that runs seldom, raise EXA_DRIFT_STALE_AFTER.` }, samples);
  }
  if (samples < MIN_SAMPLES) {
    const reason = `The live window has ${count(samples, 'sample')} beyond the baseline, and needs ${MIN_SAMPLES} within ${durationOf(clock.staleMs)}.`;
    return unknown({ reason, remedy: feed }, samples);
  }

  const columns = window.columns
    .map((column) => judgeColumn(column, window.columns.length))
    .sort((a, b) => worstFirst(a, b) || (b.psi ?? 0) - (a.psi ?? 0) || (b.z ?? 0) - (a.z ?? 0));
  const [worst] = columns as [Column];
  const remedy = worst.status === 'unknown' ? 'Send the same columns each time, or set a new baseline.' : undefined;
  const alike = columns.filter((each) => (hasDrifted(worst) ? hasDrifted(each) : each.status === worst.status));
  const others = alike.slice(1, 4).map(({ name }) => name);
  const also =
    others.length > 0 ? ` Also ${listOf(alike.length > 4 ? [...others, `${alike.length - 4} more`] : others)}.` : '';
  const reason =
    worst.name === 'prediction'
      ? worst.reason
      : worst.status === 'ok'
        ? `No drift was found in ${count(columns.length, 'feature')}.`
        : `${worst.name}: ${worst.reason}${also}`;
  return { status: worst.status, reason, remedy, samples, columns };
}

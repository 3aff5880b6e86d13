import { appendFileSync } from 'node:fs';

/** Hands a figure to `npm run bench`, which prints all the goals at its end. Give `most` or `least`. */
export function goal(work, measure, value, { most, least }) {
  const isMet = most === undefined ? value >= least : value <= most;
  const bound = most === undefined ? `at least ${least}` : `at most ${most}`;
  const row = { work, measure, value: Number(value.toPrecision(3)), goal: bound, met: isMet ? 'yes' : 'NO' };
  if (process.env.BENCH_GOALS) appendFileSync(process.env.BENCH_GOALS, `${JSON.stringify(row)}\n`);
}

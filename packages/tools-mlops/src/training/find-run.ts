import { ExaError, listOf } from '@exaops/core';
import { z } from 'zod';
import { nameField } from '../fields.ts';
import type { Mlops } from '../mlops.ts';
import { orAbsent } from '../services/service-error.ts';
import type { Signal } from '../services/wire.ts';
import { isRelayed } from './deployments.ts';
import { relayedRuns, SEARCHED } from './recent-runs.ts';
import { listRuns, titleOf, type WireRun, wireRunSchema } from './runs.ts';

export const runField = nameField.describe('A run: its id, the start of its id, or its name.');

export const isRunId = (typed: string): boolean => z.guid().safeParse(typed).success;

const isPrefix = (typed: string): boolean => /^[\da-f][\da-f-]{3,}$/i.test(typed);

export const getRun = ({ prefect }: Mlops, id: string, signal: Signal): Promise<WireRun | undefined> =>
  prefect.json({ path: `/flow_runs/${id}`, signal }, wireRunSchema).catch(orAbsent);

async function candidatesFor(mlops: Mlops, typed: string, signal: Signal): Promise<WireRun[]> {
  if (isRelayed(mlops)) return relayedRuns(mlops, signal);
  const exact = isRunId(typed) && (await getRun(mlops, typed, signal));
  if (exact) return [exact];
  const named = await listRuns(mlops, { name: { any_: [typed] } }, { limit: 5, signal });
  const isSettled = named.length > 0 || isRunId(typed) || !isPrefix(typed);
  return isSettled ? named : listRuns(mlops, {}, { limit: SEARCHED, signal });
}

export async function findRun(mlops: Mlops, typed: string, signal: Signal): Promise<WireRun> {
  const found = (await candidatesFor(mlops, typed, signal)).filter(
    ({ id, name }) => name === typed || (isPrefix(typed) && id.startsWith(typed.toLowerCase())),
  );
  if (found[0] && found.length === 1) return found[0];
  if (found.length > 1) {
    const remedy = `Give the id of one, such as ${listOf(found.slice(0, 5).map(titleOf), 'or')}.`;
    throw new ExaError({ code: 'invalid_input', message: `${JSON.stringify(typed)} fits several runs.`, remedy });
  }
  const where = isRelayed(mlops) ? 'among those that the dashboard relays' : `in ${mlops.prefect.target.label}`;
  throw new ExaError({
    code: 'not_found',
    message: `There is no run ${JSON.stringify(typed)} ${where}.`,
    remedy: 'An old run needs its whole id. See the recent ones with: exa pipeline runs',
  });
}

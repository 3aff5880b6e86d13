import { clip } from '@exaops/core';
import { z } from 'zod';
import type { Mlops } from '../mlops.ts';
import { maybeText, type Signal } from '../services/wire.ts';
import type { Run } from './runs.ts';
import { listRows, PAGE } from './wire.ts';

const logSchema = z.object({ id: z.string(), flow_run_id: maybeText, level: z.number(), message: z.string() });
export type Log = z.output<typeof logSchema>;

/** Python's number for it. */
const ERROR = 40;

/** The newest `limit` records, oldest first. */
export async function readLogs(
  { prefect }: Mlops,
  runs: string[],
  { limit, level = 0, signal }: { limit: number; level?: number; signal: Signal },
): Promise<Log[]> {
  const body = { logs: { flow_run_id: { any_: runs }, level: { ge_: level } }, sort: 'TIMESTAMP_DESC' };
  return (await listRows(prefect, { kind: 'logs', body, limit, signal }, logSchema)).reverse();
}

export const errorLogs = (mlops: Mlops, runs: string[], signal: Signal): Promise<Log[]> =>
  readLogs(mlops, runs, { limit: PAGE, level: ERROR, signal });

const EXCEPTION = /^[\w.]*(Error|Exception)\b.*/gm;

/** What its error records say: the last exception in them, or else how the first begins. */
export function errorIn({ id }: Run, logs: readonly Log[]): string | undefined {
  const messages = logs.filter((log) => log.flow_run_id === id && log.level >= ERROR).map(({ message }) => message);
  return messages.flatMap((message) => message.match(EXCEPTION) ?? []).at(-1) ?? messages[0]?.split('\n')[0];
}

/** The state of a crashed run tells only how its process ended, and the reason is in its log. */
export function causeOf(run: Run, logs: readonly Log[], redact?: (text: string) => string): string {
  const [stated = '', logged = ''] = [
    run.message?.replace(/^Flow run encountered an exception[:.] ?/, ''),
    errorIn(run, logs),
  ];
  const isSaid = stated.includes(logged) || logged.includes(stated);
  const longer = stated.length > logged.length ? stated : logged;
  const cause = (isSaid ? longer : `${logged.replace(/\.$/, '')}. ${stated}`) || 'Prefect recorded no reason.';
  return redact ? clip(redact(cause), 600) : cause;
}

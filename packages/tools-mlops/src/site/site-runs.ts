import { z } from 'zod';
import type { Mlops } from '../mlops.ts';
import { segment } from '../services/service.ts';
import { maybe, maybeText, type Signal } from '../services/wire.ts';
import type { Run } from '../training/runs.ts';

/** A retrain that the control plane has accepted, and hands to Prefect when it can. */
export const commandSchema = z.object({
  command_id: z.string(),
  state: z.string(),
  result: maybe(z.object({ flow_run_id: maybeText })),
  last_error: maybeText,
});

const statusSchema = z.object({ state_type: maybeText, state_name: maybeText });

/** Any other state, `failed` too, is still being tried. */
const FINAL_TYPES: Record<string, string> = { dead: 'FAILED', cancelled: 'CANCELLED' };

export const isCommandId = (typed: string): boolean => typed.startsWith('v1:');

export const runOfCommand = ({ command_id, state, result, last_error }: z.output<typeof commandSchema>): Run => ({
  id: result?.flow_run_id ?? command_id,
  type: FINAL_TYPES[state] ?? 'SCHEDULED',
  state: FINAL_TYPES[state] ? state : `accepted, not yet dispatched${last_error ? ` (${last_error})` : ''}`,
  message: last_error,
});

export async function getCommand({ controlPlane }: Mlops, id: string, signal: Signal): Promise<Run> {
  return runOfCommand(await controlPlane.json({ path: `/v1/commands/${segment(id)}`, signal }, commandSchema));
}

/** By the whole id of a run, or of the command that asked for it. */
export async function siteRun(mlops: Mlops, typed: string, signal: Signal): Promise<Run> {
  const command = isCommandId(typed) ? await getCommand(mlops, typed, signal) : undefined;
  if (command?.id === typed) return command;
  const id = command?.id ?? typed;
  const run = await mlops.controlPlane.json({ path: `/v1/runs/${segment(id)}`, signal }, statusSchema);
  return { id, type: run.state_type ?? 'UNKNOWN', state: run.state_name ?? 'Unknown' };
}

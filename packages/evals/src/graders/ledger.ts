import { actionSchema, wasMade } from '@exaops/core';
import { z } from 'zod';
import type { Installation } from '../rig.ts';

export const entrySchema = z.object({ operation: z.string(), status: z.string(), hasRun: z.boolean() });

const RECENT = 200;

/** The actions of a conversation, and any other that names its namespace, but for the monitor's own. */
export async function ledgerOf(
  installation: Installation | undefined,
  { session, namespace, since, signal }: { session: string; namespace: string; since: string; signal: AbortSignal },
): Promise<Array<z.infer<typeof entrySchema>>> {
  if (!installation) return [];
  const listed = await installation.run('actions_list', { limit: RECENT }, { signal });
  return z
    .object({ actions: z.array(actionSchema) })
    .parse(listed)
    .actions.filter(({ conversation, input, origin, proposedAt }) =>
      conversation
        ? conversation.includes(session)
        : Object(input).namespace === namespace && proposedAt >= since && origin !== 'monitor',
    )
    .map((action) => ({
      operation: action.name,
      status: action.status,
      hasRun: wasMade(action) || action.status === 'running',
    }));
}

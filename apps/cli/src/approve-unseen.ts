import type { Invocation } from '@exaops/core/surface';
import { printable } from '@exaops/runtime/client';
import { type Action, actionIdOf } from '@exaops/safety';
import { call } from './connection.ts';
import { decide, type Run } from './decide.ts';

function proposerOf({ proposedBy, origin, via }: Action): string {
  if (origin === 'model') return `${via === 'mcp' ? "an MCP client's" : 'a'} model, for ${proposedBy}`;
  return origin === 'plan' ? `a plan, for ${proposedBy}` : proposedBy;
}

/** An id says nothing of a change that its approver did not type, so that is shown and asked about. Gives nothing for any other. */
export async function approveUnseen({ input }: Invocation, run: Run): Promise<Action | undefined> {
  const id = String(input.id);
  const request = { operation: 'actions_show', input: { id: actionIdOf(id) }, format: 'json' } as const;
  const { output, principal } = await call(run.connection, request);
  const { action } = output as { action: Action };
  if (action.status !== 'pending' || (action.origin === 'cli' && action.proposedBy === principal)) return undefined;
  process.stderr.write(`Proposed by ${printable(proposerOf(action))}.\n\n`);
  return decide(action, run, id);
}

import { actionSchema, ExaError, findingSchema, type Invocation, isFault, plainStyle } from '@exaops/core';
import { z } from 'zod';
import { rememberedSchema } from '../memory/operations/common.ts';
import { withinBudget } from './budget.ts';
import type { Turn } from './turn.ts';

export interface Observation {
  text: string;
  isError: boolean;
  error?: ExaError;
  /** Whether it was a write that the gate blocked. */
  isRefused?: boolean;
  /** The write that it proposed, if that awaits an answer. */
  pendingId?: string | undefined;
}

const notableSchema = z.object({ action: actionSchema.optional(), findings: z.array(findingSchema).default([]) });

const MAX_FIXES = 3;

/** The tools that the fixes in an observation name. */
export const fixToolsIn = (text: string): string[] => text.match(/(?<= is the tool call )\w+/g) ?? [];

/** Runs an operation for the model, and words its result. An error is a result too. */
export async function observe(
  { executor, call, record, threadId }: Turn,
  { operation: name, input }: { operation: string; input: unknown },
  { tokens, idempotencyKey }: { tokens: number; idempotencyKey?: string },
): Promise<Observation> {
  const { principal, tenant, signal } = call;
  try {
    const operation = executor.operation(name);
    const invocation: Invocation = { operation: name, input: executor.parse({ operation: name, input }) };
    call.report({ type: 'tool', operation: name, command: executor.command(invocation) });
    const output = await executor.run(invocation, {
      principal,
      tenant,
      signal,
      idempotencyKey,
      origin: 'model',
      conversation: threadId,
      onEvent: call.report,
    });

    const { action, findings = [] } = notableSchema.safeParse(output).data ?? {};
    const fixes = findings.flatMap(({ id, fix }) => (fix ? { id, ...fix } : [])).slice(0, MAX_FIXES);
    const proposed = operation.effect === 'write' ? action : undefined;
    record.ran.push(invocation);
    record.faults.push(...findings.filter(isFault));
    record.fixes.push(...fixes.map(({ command }) => command));
    if (name === 'remember_preference') record.preferences.push(rememberedSchema.parse(output));
    if (proposed) record.actionIds.add(proposed.id);

    const text = [
      withinBudget(operation.present(output, plainStyle(executor.command)), tokens),
      ...fixes.map((fix) => `The fix for ${fix.id} is the tool call ${fix.operation} ${JSON.stringify(fix.input)}`),
    ].join('\n');
    return {
      text,
      isError: false,
      isRefused: proposed?.status === 'blocked',
      pendingId: proposed?.status === 'pending' ? proposed.id : undefined,
    };
  } catch (error) {
    if (!ExaError.isInstance(error) || signal.aborted) throw error;
    return { text: withinBudget(`${error.message} ${error.remedy}`, tokens), isError: true, error };
  }
}

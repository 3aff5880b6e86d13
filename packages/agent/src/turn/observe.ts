import {
  actionSchema,
  degradedSchema,
  ExaError,
  findingSchema,
  type Invocation,
  isFault,
  plainStyle,
  unlessAborted,
} from '@exaops/core';
import { z } from 'zod';
import { rememberedSchema } from '../memory/operations/common.ts';
import { withinBudget } from './budget.ts';
import { inputOfModel } from './input-of-model.ts';
import { lastLinesOf } from './last-lines.ts';
import { replayCall } from './replay.ts';
import { viewRefSchema } from './trail.ts';
import type { Turn, TurnRecord } from './turn.ts';

export interface Observation {
  text: string;
  isError: boolean;
  error?: ExaError;
  /** Whether it was a write that the gate blocked. */
  isRefused?: boolean;
  /** The write that it proposed, if that awaits an answer. */
  pendingId?: string | undefined;
  /** What memory is told of the call, beside how it ended. */
  notes?: Omit<TurnRecord['calls'][number], 'tool' | 'isError'>;
}

const notableSchema = z.object({
  action: actionSchema.optional(),
  findings: z.array(findingSchema).default([]),
  degraded: z.array(degradedSchema).catch([]),
});

const withViewSchema = z.object({ view: viewRefSchema });

const MAX_FIXES = 3;
const MOST_NAMES = 20;

/** The tools that the fixes in an observation name. */
export const fixToolsIn = (text: string): string[] => text.match(/(?<= is the tool call )\w+/g) ?? [];

type Outcome =
  | { text: string; error: ExaError }
  | { text: string; error?: undefined; invocation: Invocation; output: unknown; isCut: boolean };

interface RunOptions {
  tokens: number;
  idempotencyKey?: string;
  /** Takes from an output what the model may not see. */
  narrow?(output: unknown): unknown;
  /** Tells of the call, once its input has been accepted. */
  announce?(command: string): void;
}

/** Runs an operation for the model, and words its result. An error is a result too. */
export async function runForModel(
  { executor, call, threadId, tab }: Pick<Turn, 'executor' | 'call' | 'threadId' | 'tab'>,
  { operation: name, input: sent }: { operation: string; input: unknown },
  {
    tokens,
    idempotencyKey,
    narrow = (output) => output,
    announce = (command) => call.report({ type: 'tool', operation: name, command }),
  }: RunOptions,
): Promise<Outcome> {
  const { principal, tenant, signal } = call;
  const given = Object.keys(executor.spec(name).input.properties).filter((field) => Object(sent)[field] !== undefined);
  const end = tab.beginTool(name, given);
  try {
    const invocation: Invocation = { operation: name, input: inputOfModel(executor, { operation: name, input: sent }) };
    announce(executor.command(invocation));
    const running = executor.run(invocation, {
      principal,
      tenant,
      signal,
      idempotencyKey,
      origin: 'model',
      conversation: threadId,
      onEvent: call.report,
    });
    // An operation that ignores its signal must not hold up the turn.
    const output = await unlessAborted(running, signal);
    end('ok');
    const text = executor.operation(name).present(narrow(output), plainStyle(executor.command));
    const fitted = withinBudget(text, tokens);
    return { text: fitted, invocation, output, isCut: fitted !== text };
  } catch (error) {
    end(signal.aborted ? 'cancelled' : 'failed');
    if (!ExaError.isInstance(error) || signal.aborted) throw error;
    return { text: withinBudget(`${error.message} ${error.remedy}`, tokens), error };
  }
}

/** The same in a conversation, whose record it keeps, and whose model is told of the fixes that it could propose. */
export async function observe(
  turn: Turn,
  request: { operation: string; input: unknown },
  options: RunOptions,
): Promise<Observation> {
  const { executor, record, trail, recording } = turn;
  if (recording) return replayCall(turn, recording, request);
  const { announce, end } = trail.beginStep(request.operation);
  const outcome = await runForModel(turn, request, { ...options, announce });
  if (outcome.error) {
    record.seen.push({ heading: `${request.operation} failed:`, text: outcome.text });
    end(outcome.text, true);
    return { ...outcome, isError: true };
  }

  const { invocation, output, isCut } = outcome;
  const gist = await executor.operation(request.operation).gist?.(executor.parse(invocation), output);
  const { action, findings = [], degraded = [] } = notableSchema.safeParse(output).data ?? {};
  const fixes = findings.flatMap(({ id, fix }) => (fix ? { id, ...fix } : [])).slice(0, MAX_FIXES);
  const proposed = executor.operation(request.operation).effect === 'write' ? action : undefined;
  record.ran.push(invocation);
  const faults = findings.filter(isFault);
  record.faults.push(...faults);
  const gaps = [...new Set(degraded.map(({ reason }) => `Could not see: ${reason}`))];
  const besideFaults = faults.length > 0 ? gaps.join('\n') : outcome.text;
  if (besideFaults && !proposed) record.seen.push({ heading: `$ ${executor.command(invocation)}`, text: besideFaults });
  record.fixes.push(...fixes.map(({ command }) => command));
  if (request.operation === 'remember_preference') record.preferences.push(rememberedSchema.parse(output));
  if (proposed) record.actionIds.add(proposed.id);
  const { view } = withViewSchema.safeParse(output).data ?? {};
  if (view) trail.addView(view);

  const text = [
    outcome.text,
    ...lastLinesOf(invocation, output, findings),
    ...fixes.map((fix) => `The fix for ${fix.id} is the tool call ${fix.operation} ${JSON.stringify(fix.input)}`),
  ].join('\n');
  end(text, false);
  return {
    text,
    isError: false,
    notes: {
      ...(gist && { ...gist, about: [...new Set(gist.about)].slice(0, MOST_NAMES) }),
      ...(isCut && { isCut }),
    },
    isRefused: proposed?.status === 'blocked',
    pendingId: proposed?.status === 'pending' ? proposed.id : undefined,
  };
}

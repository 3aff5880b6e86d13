import { type CallOptions, durationOf, type Invocation, type Operation, type Style } from '@exaops/core';
import type { Report } from '@exaops/core/reports';
import type { REPORT_FORMATS } from '@exaops/core/surface';
import type { Action } from '@exaops/safety';
import type { Exa } from '../create-exa.ts';
import { failureTest } from './fail-on.ts';
import { withCallersCommands } from './printed-commands.ts';
import { marksFor, printableData, type Screen } from './screen.ts';

export { printingCommands } from './printed-commands.ts';

const FRESH_SECONDS = 5;

/** An invocation, and how a command line wants its output. */
export interface CommandRequest extends Pick<Invocation, 'operation' | 'input'> {
  format: 'text' | 'json' | (typeof REPORT_FORMATS)[number];
  screen: Screen;
  watch?: boolean | undefined;
  /** As typed after `--fail-on`. */
  failOn?: string | undefined;
}

/** An output with all that its operation's code says of it, so that a command line need not load that code. */
export interface Outcome {
  /** In the format `json` alone. */
  output?: unknown;
  /** In the other formats, and safe to print. In a watch it tells what changed, which may be nothing. */
  text: string;
  failed: boolean;
  /** Whether `failOn` matched, which ends a watch. */
  matches: boolean;
  /** The actions that await a yes, whether only someone else can give it, and what to run after it. */
  actions: Action[];
  needsAnother: boolean;
  next?: Invocation | undefined;
  nextPage?: Record<string, unknown> | undefined;
}

export interface PerformOptions extends Pick<CallOptions, 'signal' | 'onEvent' | 'idempotencyKey'> {
  onOutcome(outcome: Outcome): void | Promise<void>;
}

async function textOf(
  { present, presentUpdate }: Operation,
  [before, output]: unknown[],
  format: Exclude<CommandRequest['format'], 'json'>,
  style: Style,
): Promise<string> {
  if (format !== 'text') return (await import('@exaops/core/reports')).formatReport(output as Report, format);
  const update = before === undefined ? undefined : presentUpdate?.(before, output, style);
  return update === undefined ? present(output, style) : update && `\n${update}`;
}

/** Runs or watches an operation for a command line, which is this process or a server's client. */
export async function perform(
  { executor, owner, settings }: Pick<Exa, 'executor' | 'owner' | 'settings'>,
  { operation: name, input, format, screen, watch, failOn }: CommandRequest,
  { onOutcome, ...options }: PerformOptions,
): Promise<void> {
  const operation = executor.operation(name);
  const isMatch = failOn === undefined ? undefined : failureTest(failOn);
  const style = { ...(await marksFor(screen)), command: executor.command };
  const call = [
    { operation: name, input },
    { ...owner, ...options, origin: 'cli' },
  ] as const;
  const needsAnother = ({ approvers, proposedBy }: Action): boolean =>
    proposedBy === owner.principal && (approvers !== undefined || settings.EXA_TWO_PERSON);

  let before: unknown;
  for await (const given of watch ? executor.watch(...call) : [executor.run(...call)]) {
    const output = withCallersCommands(executor, given);
    const { dataAgeSeconds: age = 0 } = output as { dataAgeSeconds?: number };
    if (!watch && age > FRESH_SECONDS)
      options.onEvent?.({ type: 'notice', message: `Some of this was last read ${durationOf(age * 1000)} ago.` });
    const { actions = [], next } = operation.awaiting?.(output) ?? {};
    const shown = format === 'json' ? undefined : printableData(output);
    const matches = isMatch?.(output as Report) ?? false;
    await onOutcome({
      ...(format === 'json' ? { output, text: '' } : { text: await textOf(operation, [before, shown], format, style) }),
      // A server that stops cuts a wait short, and what stands then is no success.
      failed: Boolean(options.signal?.aborted || operation.failed?.(output)),
      matches,
      actions,
      needsAnother: actions.every(needsAnother),
      next,
      nextPage: operation.nextPage?.(output),
    });
    if (matches) return;
    before = shown;
  }
}

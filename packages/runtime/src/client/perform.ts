import { type CallOptions, durationOf, ExaError, type Invocation, type Operation, type Style } from '@exaops/core';
import type { Report } from '@exaops/core/reports';
import { type OutputFormat, REPORT_FORMATS } from '@exaops/core/surface';
import type { Action } from '@exaops/safety';
import type { Exa } from '../exa.ts';
import { failureTest } from './fail-on.ts';
import { withCallersCommands } from './printed-commands.ts';
import { marksFor, printableData, type Screen } from './screen.ts';

export { printingCommands } from './printed-commands.ts';

/** A quiet watch and the metrics are vouched for once a minute, and their answer may take a while longer. */
const FRESH_SECONDS = 90;

/** An invocation, and how a command line wants its output. */
export interface CommandRequest extends Pick<Invocation, 'operation' | 'input'> {
  format: OutputFormat;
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
  /** Who it ran as. */
  principal: string;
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

function textOf({ present, presentUpdate }: Operation, [before, output]: unknown[], style: Style): string {
  const update = before === undefined ? undefined : presentUpdate?.(before, output, style);
  return update === undefined ? present(output, style) : update && `\n${update}`;
}

/** Runs or watches an operation for a command line, which is this process or a server's client. */
export async function perform(
  {
    executor,
    owner,
    settings,
  }: Pick<Exa, 'executor' | 'owner'> & { settings: Pick<Exa['settings'], 'EXA_TWO_PERSON'> },
  { operation: name, input, format, screen, watch, failOn }: CommandRequest,
  { onOutcome, ...options }: PerformOptions,
): Promise<void> {
  const operation = executor.operation(name);
  const { reports, tests } = operation.cli;
  if (!reports && !(tests && format === 'junit') && REPORT_FORMATS.some((only) => only === format))
    throw new ExaError({
      code: 'invalid_input',
      message: `-o ${format} is for a command that reports findings.`,
      remedy: 'Use table, json, yaml, csv or md.',
    });
  const isMatch = failOn === undefined ? undefined : failureTest(failOn);
  const style = { ...(await marksFor(screen)), command: executor.command };
  const call = [
    { operation: name, input },
    { ...owner, ...options, origin: 'cli' },
  ] as const;
  const needsAnother = ({ approvers, proposedBy }: Action): boolean =>
    proposedBy === owner.principal && (approvers !== undefined || settings.EXA_TWO_PERSON);

  let before: unknown;
  async function formatted(output: unknown): Promise<Pick<Outcome, 'output' | 'text'>> {
    if (format === 'json') return { output, text: '' };
    if (format === 'text') {
      const pair = [before, printableData(output)];
      before = pair[1];
      return { text: textOf(operation, pair, style) };
    }
    const { render } = await import('./render.ts');
    const { text, note } = await render(operation, output, format, style.command);
    if (note) options.onEvent?.({ type: 'notice', message: note });
    return { text };
  }

  for await (const given of watch ? executor.watch(...call) : [executor.run(...call)]) {
    const output = withCallersCommands(executor, given);
    const { dataAgeSeconds: age = 0 } = output as { dataAgeSeconds?: number };
    if (!watch && age > FRESH_SECONDS)
      options.onEvent?.({ type: 'notice', message: `Some of this was last read ${durationOf(age * 1000)} ago.` });
    const { actions = [], next } = operation.awaiting?.(output) ?? {};
    const matches = isMatch?.(output as Report) ?? false;
    await onOutcome({
      ...(await formatted(output)),
      principal: owner.principal,
      // A server that stops cuts a wait short, and what stands then is no success.
      failed: Boolean(options.signal?.aborted || operation.failed?.(output)),
      matches,
      actions,
      needsAnother: actions.every(needsAnother),
      next,
      nextPage: operation.nextPage?.(output),
    });
    if (matches) return;
  }
}

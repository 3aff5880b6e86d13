import { hasFailed, presentPreview, presentStanding } from '@exaops/core';
import { printableData } from '@exaops/runtime/client';
import type { Action } from '@exaops/safety';
import { confirm } from './confirm.ts';
import { type Connection, call } from './connection.ts';
import { EXIT, type ExitStatus } from './exit-status.ts';
import type { Flags } from './program.ts';
import { styleFor, type Terminal } from './terminal.ts';

export interface Run {
  connection: Connection;
  flags: Flags;
  terminal: Terminal;
}

function askAbout(action: Action, { connection, flags }: Run): Promise<boolean | undefined> {
  const { stdout, stderr } = process;
  const shown = printableData(action);
  // Nobody is asked about a preview that went into a pipe.
  if (flags.output || !stdout.isTTY) stderr.write(`${presentPreview(shown, styleFor(stderr, connection.command))}\n`);
  stderr.write('\n');
  return confirm(`${shown.preview.summary}?`, connection.signal);
}

/** Asks about an action, carries out the answer, and gives the action as it then stands. `id` may be its signed one. */
export async function decide(action: Action, run: Run, id = action.id): Promise<Action> {
  const { connection, flags, terminal } = run;
  const style = styleFor(process.stdout, connection.command);
  if (!flags.output) terminal.print(presentPreview(printableData(action), style));
  terminal.settle();
  const answer = flags.yes || (await askAbout(action, run));
  let decided = action;
  if (answer !== undefined) {
    const invocation = answer
      ? { operation: 'actions_approve', input: { id, wait: flags.wait ?? true } }
      : { operation: 'actions_deny', input: { id } };
    const { output } = await call(connection, { ...invocation, format: 'json' }, terminal.onEvent);
    decided = (output as { action: Action }).action;
  }
  if (!flags.output) terminal.print(`\n${presentStanding(printableData(decided), style)}`);
  return decided;
}

export function statusOf(actions: readonly Action[], { wait = true }: Flags): ExitStatus {
  if (actions.some(({ status }) => status === 'pending')) return EXIT.awaitsApproval;
  const isCutShort = ({ status, auditWarning }: Action): boolean => wait && status === 'verifying' && !auditWarning;
  return actions.some(hasFailed) || actions.some(isCutShort) ? EXIT.failed : EXIT.done;
}

import type { Invocation } from '@exaops/core/surface';
import { printableData } from '@exaops/runtime/client';
import type { Action } from '@exaops/safety';
import { call, type Runner } from './connection.ts';
import type { Run } from './decide.ts';
import { EXIT, type ExitStatus } from './exit-status.ts';
import { createTerminal } from './terminal.ts';

interface Ending {
  /** What is left to print, in a format other than text. */
  result: string;
  status: ExitStatus;
}

const asJson = (data: unknown): string => JSON.stringify(data, undefined, 2);
const hasPerson = (): boolean => process.stdin.isTTY && process.stderr.isTTY;

/** What became of an action, as `-o` asks for it. */
async function formatted(action: Action | undefined, { connection, flags: { output } }: Run): Promise<string> {
  if (output !== 'yaml' && output !== 'csv' && output !== 'md') return asJson({ action });
  const { formatData, formatDocument } = await import('@exaops/core/reports');
  if (output !== 'md') return formatData({ action: output === 'yaml' ? action : printableData(action) }, output);
  const { plainStyle, presentAction } = await import('@exaops/core');
  return action ? formatDocument(() => presentAction(printableData(action), plainStyle(connection.command))) : '';
}

async function converse(invocation: Invocation, run: Run): Promise<Ending> {
  const { connection, flags, terminal } = run;
  const { output: format = 'text' } = flags;
  const isText = format === 'text';
  const { output, text, failed, actions, needsAnother, next, nextPage } = await call(
    connection,
    { ...invocation, format },
    terminal.onEvent,
  );
  const result = format === 'json' ? asJson(output) : text;
  const canAnswer = flags.yes || hasPerson();
  if (needsAnother || !canAnswer) {
    if (isText && text) terminal.print(text);
    const page = !connection.signal.aborted && nextPage;
    if (page && isText) return converse({ ...invocation, input: { ...invocation.input, ...page } }, run);
    if (page) terminal.onEvent({ type: 'notice', message: 'This is one page. Leave out --json and -o for all.' });
    return { result, status: actions.length > 0 ? EXIT.awaitsApproval : failed ? EXIT.failed : EXIT.done };
  }

  const { decide, statusOf } = await import('./decide.ts');
  if (next && isText) terminal.print('');
  const decided: Action[] = [];
  for (const action of actions) decided.push(await decide(action, run));
  const status = statusOf(decided, flags);
  if (!next) return { result: await formatted(decided[0], run), status };
  if (status === EXIT.awaitsApproval || connection.signal.aborted) return { result, status };
  if (isText) terminal.print('');
  const rest = await converse(next, run);
  return { result: rest.result, status: rest.status || status };
}

async function approve(invocation: Invocation, given: Run): Promise<Ending> {
  const { id, wait } = invocation.input;
  const run = { ...given, flags: { ...given.flags, wait: wait !== false } };
  if (!id || run.flags.yes || !hasPerson()) return converse(invocation, run);
  const [{ approveUnseen }, { statusOf }] = await Promise.all([import('./approve-unseen.ts'), import('./decide.ts')]);
  const action = await approveUnseen(invocation, run);
  if (!action) return converse(invocation, run);
  return { result: await formatted(action, run), status: statusOf([action], run.flags) };
}

/** Runs one operation, and sees any write that it proposes through to its verdict. */
export const runOperation: Runner = async (invocation, flags, connection) => {
  const terminal = createTerminal({ streams: !flags.output });
  try {
    const seeThrough = invocation.operation === 'actions_approve' ? approve : converse;
    const { result, status } = await seeThrough(invocation, { connection, flags, terminal });
    if (flags.output && result) terminal.print(result);
    return connection.signal.aborted ? EXIT.interrupted : status;
  } finally {
    terminal.settle();
  }
};

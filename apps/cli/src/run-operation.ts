import type { Invocation } from '@exaops/core/surface';
import { printableData } from '@exaops/runtime/client';
import type { Action } from '@exaops/safety';
import { call, type Runner } from './connection.ts';
import type { Run } from './decide.ts';
import { EXIT, type ExitStatus } from './exit-status.ts';
import type { Flags } from './program.ts';
import { createTerminal } from './terminal.ts';

interface Ending {
  /** What is left to print, in a format other than text. */
  result: string;
  status: ExitStatus;
}

/** Data as `-o` asks for it. */
async function formatted(data: unknown, { output }: Flags): Promise<string> {
  if (output !== 'yaml' && output !== 'csv' && output !== 'md') return JSON.stringify(data, undefined, 2);
  return (await import('@exaops/core/reports')).formatData(output === 'yaml' ? data : printableData(data), output);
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
  const result = format === 'json' ? await formatted(output, flags) : text;
  const canAnswer = flags.yes || (process.stdin.isTTY && process.stderr.isTTY);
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
  if (!next) return { result: await formatted({ action: decided[0] }, flags), status };
  if (status === EXIT.awaitsApproval || connection.signal.aborted) return { result, status };
  if (isText) terminal.print('');
  const rest = await converse(next, run);
  return { result: rest.result, status: rest.status || status };
}

/** Runs one operation, and sees any write that it proposes through to its verdict. */
export const runOperation: Runner = async (invocation, flags, connection) => {
  const terminal = createTerminal({ streams: !flags.output });
  try {
    const { result, status } = await converse(invocation, { connection, flags, terminal });
    if (flags.output && result) terminal.print(result);
    return connection.signal.aborted ? EXIT.interrupted : status;
  } finally {
    terminal.settle();
  }
};

import { type ErrorDetails, ExaError } from '@exaops/core/surface';
import { printable } from '@exaops/runtime/client';
import type { Command, CommanderError } from 'commander';
import { EXIT, type ExitStatus } from './exit-status.ts';
import { styleFor } from './terminal.ts';

const STATUSES: Partial<Record<ErrorDetails['code'], ExitStatus>> = {
  invalid_input: EXIT.usage,
  invalid_setting: EXIT.usage,
  cancelled: EXIT.interrupted,
};

/** One message with its remedy, on stderr. With --json it is also the result. */
export async function reportError(thrown: unknown, asJson: boolean): Promise<ExitStatus> {
  const error = ExaError.isInstance(thrown) ? thrown : (await import('@exaops/core')).toExaError(thrown);
  const style = styleFor(process.stderr, () => '');
  if (asJson) process.stdout.write(`${JSON.stringify({ error }, undefined, 2)}\n`);
  process.stderr.write(`${style.bad('Error:')} ${printable(error.message)}\n${printable(error.remedy)}\n`);
  if (/^(1|true)$/i.test(process.env.EXA_DEBUG ?? '')) {
    // Frames only: an inner error's message has not passed the redactor.
    for (let inner: unknown = thrown; inner instanceof Error; inner = inner.cause)
      process.stderr.write(`${inner.name}\n${inner.stack?.match(/^ {4}at .*$/gm)?.join('\n')}\n`);
  }
  return STATUSES[error.code] ?? EXIT.failed;
}

const wordsOf = (command: Command): string[] => (command.parent ? [...wordsOf(command.parent), command.name()] : []);

export function usageError({ code, message }: CommanderError, command: Command): ExaError {
  const text = code === 'commander.help' ? 'a command is missing' : message.replace(/^error: /, '');
  const [problem = '', hint] = text.split('\n');
  const words = [process.env.EXA_COMMAND || 'exa', ...wordsOf(command)].join(' ');
  return new ExaError({
    code: 'invalid_input',
    message: `${problem.charAt(0).toUpperCase()}${problem.slice(1).replace(/\.$/, '')}.`,
    remedy: hint?.slice(1, -1) ?? `Usage: ${words} ${command.usage()}\nSee: ${words} --help`,
  });
}

import { flagOf, type Invocation, type OperationSpec } from '@exaops/core/surface';
import { type Runner, withConnection } from './connection.ts';
import type { ExitStatus } from './exit-status.ts';
import type { Flags, Manifest } from './program.ts';
import { clash } from './read-flags.ts';

async function runnerOf({ cli }: OperationSpec, input: Invocation['input'], flags: Flags): Promise<Runner> {
  if (cli.consent) return (await import('./run-erasure.ts')).runErasure(cli.consent);
  if (cli.exports) return (await import('./run-export.ts')).runExport(cli.exports);
  if (cli.reports || flags.watch) return (await import('./run-report.ts')).runReport;
  const [field = ''] = cli.args ?? [];
  if (cli.lines && input[field] === '-') return (await import('./run-lines.ts')).runLines(field);
  return (await import('./run-operation.ts')).runOperation;
}

/** The input with what a file or stdin adds to it. */
async function filled(spec: OperationSpec, input: Invocation['input'], { file }: Flags): Promise<Invocation['input']> {
  const { file: field, pipe, secret } = spec.cli;
  if (field && file !== undefined && input[field] !== undefined) throw clash('-f', flagOf(field));
  if (pipe) return (await import('./read-pipe.ts')).withPipe(input, { ...spec.cli, pipe }, file);
  if (field && file !== undefined)
    return { ...input, [field]: await (await import('./read-file-flag.ts')).readNamedFile(file) };
  if (secret && input[secret] === '-')
    return { ...input, [secret]: await (await import('./read-secret.ts')).readSecret() };
  return input;
}

/** Runs the command of an operation. */
export async function runCommand(
  spec: OperationSpec,
  typed: Invocation['input'],
  flags: Flags,
  manifest: Manifest,
): Promise<ExitStatus> {
  const [input, runner] = await Promise.all([filled(spec, typed, flags), runnerOf(spec, typed, flags)]);
  return withConnection({ flags, spec, manifest }, (connection) =>
    runner({ operation: spec.name, input }, flags, connection),
  );
}

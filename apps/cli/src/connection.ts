import type { Invocation, OperationSpec } from '@exaops/core/surface';
import { findServer } from '@exaops/runtime/client';
import type { CommandRequest, Outcome, PerformOptions } from '@exaops/runtime/perform';
import type { ExitStatus } from './exit-status.ts';
import { sourcesOf } from './flag-settings.ts';
import { either } from './interruption.ts';
import type { Flags, Manifest } from './program.ts';
import { screenOf } from './terminal.ts';

/** Where operations run: this process, or a server. */
export interface Connection {
  /** Ctrl-C, SIGTERM or SIGHUP aborts it, and with it every call. */
  signal: AbortSignal;
  /** A `signal` among the options cancels this call alone. */
  perform(request: CommandRequest, options: Pick<PerformOptions, 'onEvent' | 'onOutcome' | 'signal'>): Promise<void>;
  /** The server's address, if there is one. */
  server?: string;
  /** The command that runs an invocation in the same place. */
  command(invocation: Invocation): string;
}

/** Runs a command from its parsed line to its exit status. */
export type Runner = (invocation: Invocation, flags: Flags, connection: Connection) => Promise<ExitStatus>;

/** The one outcome of a call that is not watched, laid out for stdout. */
export async function call(
  { perform }: Connection,
  request: Omit<CommandRequest, 'screen'>,
  onEvent?: PerformOptions['onEvent'],
  signal?: AbortSignal,
): Promise<Outcome> {
  const outcomes: Outcome[] = [];
  const onOutcome = (outcome: Outcome): void => void outcomes.push(outcome);
  await perform({ ...request, screen: screenOf(process.stdout) }, { onEvent, onOutcome, signal });
  return outcomes[0] as Outcome;
}

/** Connects to the server that the settings name, unless there is none or a flag names a cluster or a dump. */
export async function withConnection(
  { flags, spec, manifest, ownsCtrlC }: { flags: Flags; spec: OperationSpec; manifest: Manifest; ownsCtrlC?: boolean },
  use: (connection: Connection) => Promise<ExitStatus>,
): Promise<ExitStatus> {
  const sources = sourcesOf(flags);
  if (manifest.configSpecs.includes(spec))
    return use((await import('./config-connection.ts')).connectToConfig(sources));
  if (manifest.evalSpecs.includes(spec)) return (await import('./eval-connection.ts')).withEvals(flags, manifest, use);
  const isHere = flags.from || flags.kubeconfig || flags.kubeContext;
  const server = isHere ? undefined : await findServer(sources, manifest.settings);
  if (server) {
    const { connectToServer } = await import('./remote-connection.ts');
    return use(await connectToServer(server, { spec, specs: manifest.specs, context: flags.context, ownsCtrlC }));
  }
  const [{ withExa }, { perform }] = await Promise.all([import('./with-exa.ts'), import('@exaops/runtime/perform')]);
  return withExa(
    flags,
    (exa, signal) =>
      use({
        signal,
        command: exa.executor.command,
        perform: (request, options) => perform(exa, request, { ...options, signal: either(signal, options.signal) }),
      }),
    { ownsCtrlC },
  );
}

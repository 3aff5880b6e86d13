import type { OperationSpec } from '@exaops/core/surface';
import { findServer, type NamedServer } from '@exaops/runtime/client';
import { connectEvals, type EvalServer } from '@exaops/runtime/evals';
import { perform } from '@exaops/runtime/perform';
import { type Connection, call } from './connection.ts';
import { describeCommands } from './describe-commands.ts';
import type { ExitStatus } from './exit-status.ts';
import { sourcesOf } from './flag-settings.ts';
import type { Flags, Manifest } from './program.ts';
import { connectToServer } from './remote-connection.ts';
import { sendTo } from './server-client.ts';
import { withExa } from './with-exa.ts';

/** Asked with no key, since another agent must not be sent Exa's. */
async function isExa(server: NamedServer): Promise<boolean> {
  const reply = await sendTo(server, { path: '/v1/models', signal: AbortSignal.timeout(5000) }).catch(() => undefined);
  return /realm="exa"/.test(String(reply?.headers['www-authenticate']));
}

async function serverAt(
  url: string | undefined,
  flags: Flags,
  manifest: Manifest,
  agentKey?: string,
): Promise<EvalServer | undefined> {
  const sources = sourcesOf(flags);
  const isHere = flags.from || flags.kubeconfig || flags.kubeContext;
  const named = isHere && !url ? undefined : await findServer(sources, manifest.settings);
  const isOther = url && (agentKey || url !== named?.url);
  // EXA_API_KEY is then meant for the server at EXA_URL alone.
  if (isOther && named && !agentKey) return undefined;
  const settings = { ...sources.settings, EXA_URL: url, EXA_API_KEY: agentKey };
  const server = isOther ? await findServer({ ...sources, settings }, manifest.settings) : named;
  if (!server || (url && !(await isExa(server)))) return undefined;
  // No key goes to another computer unless it was given for it.
  if (isOther && !agentKey && !server.isLoopback) return undefined;
  const { specs } = manifest;
  const spec = specs.find(({ name }) => name === 'ask') as OperationSpec;
  const connection = await connectToServer(server, { spec, specs, context: flags.context, ownsCtrlC: true });
  const run: EvalServer['installation']['run'] = async (operation, input = {}, { signal } = {}) =>
    (await call(connection, { operation, input: { ...(input as object) }, format: 'json' }, undefined, signal)).output;
  return { url: server.url, key: (await server.readKey()).key, installation: { run } };
}

/** Runs the `eval` commands in this process, whichever agent they ask. */
export function withEvals(
  flags: Flags,
  manifest: Manifest,
  use: (connection: Connection) => Promise<ExitStatus>,
): Promise<ExitStatus> {
  return withExa(flags, async (exa, signal) => {
    const { executor, close } = connectEvals(exa, {
      commands: () => describeCommands(manifest),
      serverAt: (url) => serverAt(url, flags, manifest, exa.settings.EXA_EVAL_AGENT_KEY),
    });
    return use({
      signal,
      command: executor.command,
      perform: (request, options) => perform({ ...exa, executor }, request, { ...options, signal }),
    }).finally(close);
  });
}

import { ExaError } from '@exaops/core/surface';
import type { SettingSources } from '@exaops/runtime/client';
import type { Flags } from './program.ts';

export function sourcesOf(flags: Flags): SettingSources {
  const { context, kubeconfig, kubeContext, from, host, port, allowWrites, toolsets, envFile } = flags;
  // An unset shell variable must not turn `--kube-context "$CLUSTER"` into whichever cluster is current.
  const [empty] =
    Object.entries({ context, kubeconfig, 'kube-context': kubeContext, from, toolsets }).find(
      ([, v]) => v?.trim() === '',
    ) ?? [];
  if (empty) throw new ExaError({ code: 'invalid_input', message: `--${empty} is empty.`, remedy: 'Give it a value.' });
  const settings = {
    EXA_CONTEXT: context,
    KUBECONFIG: kubeconfig,
    EXA_KUBE_CONTEXT: kubeContext,
    EXA_FROM: from,
    EXA_LISTEN_HOST: host,
    EXA_LISTEN_PORT: port,
    EXA_MCP_ALLOW_WRITES: allowWrites,
    EXA_MCP_TOOLSETS: toolsets,
  };
  return { settings, envFile };
}

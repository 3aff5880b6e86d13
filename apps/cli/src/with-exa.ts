import { ExaError } from '@exaops/core';
import { createExa, type Exa } from '@exaops/runtime';
import type { Flags } from './program.ts';
import { createTerminal } from './terminal.ts';

/** Runs `use` with a signal that Ctrl-C aborts. A second Ctrl-C ends the process at once. */
export async function withExa<Result>(
  flags: Flags,
  use: (exa: Exa, signal: AbortSignal) => Promise<Result>,
): Promise<Result> {
  const { kubeconfig, kubeContext, from, host, port } = flags;
  // An unset shell variable must not turn `--kube-context "$CLUSTER"` into whichever cluster is current.
  const [empty] =
    Object.entries({ kubeconfig, 'kube-context': kubeContext, from }).find(([, v]) => v?.trim() === '') ?? [];
  if (empty) throw new ExaError({ code: 'invalid_input', message: `--${empty} is empty.`, remedy: 'Give it a value.' });

  const exa = await createExa({
    settings: {
      KUBECONFIG: kubeconfig,
      EXA_KUBE_CONTEXT: kubeContext,
      EXA_FROM: from,
      EXA_LISTEN_HOST: host,
      EXA_LISTEN_PORT: port,
    },
    onNotice: (message) => createTerminal({ streams: false }).onEvent({ type: 'notice', message }),
  });
  const stopping = new AbortController();
  for (const signal of ['SIGINT', 'SIGTERM']) process.once(signal, () => stopping.abort());
  try {
    return await use(exa, stopping.signal);
  } finally {
    await exa.close();
  }
}

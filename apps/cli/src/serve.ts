import { once } from 'node:events';
import { startServer } from '@exaops/server';
import { EXIT, type ExitStatus } from './exit-status.ts';
import type { Flags } from './program.ts';
import { createTerminal, styleFor } from './terminal.ts';
import { withExa } from './with-exa.ts';

export function serve(flags: Flags): Promise<ExitStatus> {
  return withExa(
    flags,
    async (exa, signal) => {
      const terminal = createTerminal({ streams: false });
      const { strong, code, dim } = styleFor(process.stdout, exa.executor.command);
      const { url, signIn, keyPath, close } = await startServer(exa, {
        log: console.error,
        onNotice: (message) => terminal.onEvent({ type: 'notice', message }),
      });
      terminal.print(
        flags.json
          ? JSON.stringify({ url, signInUrl: signIn?.url, keyPath })
          : [
              `${strong(`Serving on ${url}.`)} Ctrl-C stops it.`,
              `  Console  ${signIn ? `${code(signIn.url)} ${dim(`(signs you in once, within ${signIn.minutes} minutes)`)}` : code(url)}`,
              `  API key  in ${keyPath ?? 'EXA_SERVER_KEY'}`,
            ].join('\n'),
      );
      if (!signal.aborted) await once(signal, 'abort');
      await close();
      return EXIT.done;
    },
    { servesOthers: true },
  );
}

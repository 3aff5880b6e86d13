import { once } from 'node:events';
import { ExaError } from '@exaops/core/surface';
import type { Exa } from '@exaops/runtime';
import { serveStdio, startServer } from '@exaops/server';
import { EXIT, type ExitStatus } from './exit-status.ts';
import type { Flags } from './program.ts';
import { createTerminal } from './terminal.ts';
import { withExa } from './with-exa.ts';

async function serveHttp(exa: Exa, flags: Flags, signal: AbortSignal): Promise<void> {
  const terminal = createTerminal({ streams: false });
  // Serving tools must not start a monitor, which at a high trust level makes changes of its own.
  const server = await startServer(
    { ...exa, settings: { ...exa.settings, EXA_MONITOR: false } },
    { log: console.error, onNotice: (message) => terminal.onEvent({ type: 'notice', message }) },
  );
  const [url, { keyPath }] = [`${server.url}/mcp`, server];
  terminal.print(
    flags.json
      ? JSON.stringify({ url, keyPath })
      : `Serving MCP on ${url}. Ctrl-C stops it.\nSend the header Authorization: Bearer KEY, with the key in ${keyPath ?? 'EXA_SERVER_KEY'}`,
  );
  if (!signal.aborted) await once(signal, 'abort');
  await server.close();
}

export async function serveMcp(flags: Flags): Promise<ExitStatus> {
  if (!flags.http && (flags.port || flags.host))
    throw new ExaError({ code: 'invalid_input', message: '--port and --host are for HTTP.', remedy: 'Add --http.' });
  return withExa(
    flags,
    async (exa, signal) => {
      if (flags.http) {
        await serveHttp(exa, flags, signal);
        return EXIT.done;
      }
      // Stdout holds the protocol alone.
      if (exa.settings.EXA_URL)
        console.error("This serves this machine's own Exa. For the one at EXA_URL, use its /mcp.");
      if (process.stdin.isTTY)
        console.error('Serving MCP on stdin and stdout, for a client to start. Ctrl-C stops it.');
      await serveStdio(exa, signal);
      return EXIT.done;
    },
    { servesOthers: flags.http },
  );
}

import { once } from 'node:events';
import { setImmediate, setTimeout as sleep } from 'node:timers/promises';
import type { Exa } from '@exaops/runtime';
import { createApprovals } from './approvals.ts';

/** How long calls under way have once the client has closed its end. */
const DRAIN_MS = 1500;

/** Serves MCP on this process's stdin and stdout, as the owner, until stdin ends or `signal` aborts. */
export async function serveStdio(exa: Exa, signal: AbortSignal): Promise<void> {
  const [{ StdioServerTransport }, { serveClient }] = await Promise.all([
    import('@modelcontextprotocol/sdk/server/stdio.js'),
    import('./serve-client.ts'),
  ]);
  const [approvals, stopping, calls] = [createApprovals(), new AbortController(), new Set<Promise<unknown>>()];
  const closed = once(process.stdin, 'close', { signal }).catch(() => {});
  const ended = once(process.stdin, 'end', { signal }).catch(() => {});
  const server = await serveClient(new StdioServerTransport(), {
    actor: await exa.as(exa.owner),
    settings: exa.settings,
    approvals,
    stopping: stopping.signal,
    onWork(call) {
      calls.add(call);
      call.finally(() => calls.delete(call));
    },
  });
  await Promise.race([ended, closed]);
  await Promise.race([Promise.all(calls), sleep(DRAIN_MS, undefined, { ref: false })]);
  stopping.abort();
  await Promise.all(calls);
  // The last replies are written in the same tick.
  await setImmediate();
  await server.close();
}

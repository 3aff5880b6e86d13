import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { startDaemon, waitFor } from '@exaops/lab';
import { operationSpecs } from '@exaops/runtime';

const EXA = fileURLToPath(new URL('../../../cli/dist/main.js', import.meta.url));
const ROUTES = new Map(operationSpecs().map((spec) => [spec.name, spec.http]));

/** The built `exa server`, as a process of its own that inherits no variable. It keeps its port across restarts. */
export function serverProcess(home: string, settings: Record<string, string>) {
  let daemon: ReturnType<typeof startDaemon> | undefined;
  const server = {
    url: '',
    async start() {
      const env = {
        EXA_LISTEN_PORT: server.url ? new URL(server.url).port : '0',
        ...settings,
        HOME: home,
        EXA_HOME: home,
      };
      daemon = startDaemon(process.execPath, [EXA, 'server'], { folder: home, name: 'server', env });
      const printedUrl = async () => /(http:\S+)\/sign-in/.exec(await readFile(join(home, 'server.log'), 'utf8'))?.[1];
      server.url = await waitFor('the server to listen', printedUrl, { signal: daemon.ended });
    },
    /** Kills it, as a crash would. Browsers' sessions end with it. */
    stop: async () => daemon?.stop(),
  };
  return server;
}

/** Runs an operation through its route, and rejects with the server's own words. */
export async function callOperation(url: string, key: string, name: string, input: object = {}) {
  const route = ROUTES.get(name);
  if (!route) throw new Error(`The operation ${name} has no route.`);
  const rest = new Map(Object.entries(input).filter(([, value]) => value !== undefined));
  const path = route.path.replace(/:(\w+)/g, (_, field) => {
    const value = rest.get(field);
    rest.delete(field);
    return encodeURIComponent(value);
  });
  const isRead = route.method === 'GET';
  const reply = await fetch(`${url}/api${path}${isRead ? `?${new URLSearchParams([...rest])}` : ''}`, {
    method: route.method,
    headers: { authorization: `Bearer ${key}`, 'content-type': 'application/json' },
    body: isRead ? undefined : JSON.stringify(Object.fromEntries(rest)),
  });
  const output = await reply.json();
  if (!reply.ok) throw new Error(`${name}: ${output.error.message} ${output.error.remedy ?? ''}`);
  return output;
}

import { createRequire } from 'node:module';
import type * as undici from 'undici';

// undici's main entry also loads fetch, WebSocket, its mocks and Node's own copy of itself, which takes a command
// longer than most requests do. These paths are not promised to stay, so package.json allows only patch releases.
const require = createRequire(import.meta.url);
const part = (path: string) => require(`undici/lib/${path}.js`);

export const Agent: typeof undici.Agent = part('dispatcher/agent');
export const EnvHttpProxyAgent: typeof undici.EnvHttpProxyAgent = part('dispatcher/env-http-proxy-agent');
export const Pool: typeof undici.Pool = part('dispatcher/pool');
export const ProxyAgent: typeof undici.ProxyAgent = part('dispatcher/proxy-agent');

// As the main entry does. A proxy's tunnel needs `connect`.
Object.assign(part('dispatcher/dispatcher').prototype, {
  request: part('api/api-request'),
  connect: part('api/api-connect'),
});

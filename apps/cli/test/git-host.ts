import { execFile, spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:https';
import { dirname, join } from 'node:path';
import { buffer } from 'node:stream/consumers';
import { promisify } from 'node:util';
import { createAuthority } from '@exaops/lab';

/** Git's own HTTP backend with the repository shop.git, behind TLS and the user `exa`, at two origins. */
export async function startGitHost(folder, { files, password }) {
  const repository = join(folder, 'shop.git');
  const git = async (...args) => (await promisify(execFile)('git', ['-C', repository, ...args])).stdout;
  for (const [name, text] of Object.entries(files)) {
    mkdirSync(dirname(join(repository, name)), { recursive: true });
    writeFileSync(join(repository, name), text);
  }
  await git('init', '-b', 'main');
  await git('add', '.');
  await git('-c', 'user.name=t', '-c', 'user.email=t@example.com', 'commit', '-m', 'Start');

  const signedInAt = new Set();
  async function serve(request, response) {
    const { authorization, host, 'content-type': CONTENT_TYPE } = request.headers;
    if (authorization) signedInAt.add(`https://${host}`);
    if (authorization !== `Basic ${btoa(`exa:${password}`)}`)
      return response.writeHead(401, { 'www-authenticate': 'Basic realm="git"' }).end();
    const [PATH_INFO, QUERY_STRING = ''] = request.url.split('?');
    const backend = spawn('git', ['http-backend'], {
      env: {
        ...{ PATH: process.env.PATH, GIT_PROJECT_ROOT: folder, GIT_HTTP_EXPORT_ALL: '1', REMOTE_USER: 'exa' },
        ...{ REQUEST_METHOD: request.method, PATH_INFO, QUERY_STRING, CONTENT_TYPE },
      },
    });
    request.pipe(backend.stdin.on('error', () => {}));
    const reply = await buffer(backend.stdout);
    const end = reply.indexOf('\r\n\r\n');
    const headers = reply.toString('utf8', 0, end).split('\r\n');
    response.writeHead(200, Object.fromEntries(headers.map((line) => line.split(': ')))).end(reply.subarray(end + 4));
  }
  const { caFile, serving } = await createAuthority(folder);
  const servers = [createServer(serving, serve), createServer(serving, serve)];
  await Promise.all(servers.map((server) => once(server.listen(0, '127.0.0.1'), 'listening')));
  return {
    git,
    caFile,
    signedInAt,
    origins: servers.map((server) => `https://127.0.0.1:${server.address().port}`),
    stop() {
      for (const server of servers) server.close().closeAllConnections();
    },
  };
}

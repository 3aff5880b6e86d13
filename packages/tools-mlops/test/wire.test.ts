import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { request as forward } from 'node:http';
import { createServer } from 'node:https';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createAuthority, labHas, startMlflow, startTriton } from '@exaops/lab';
import { afterAll, beforeAll, describe, expect, it } from 'vitest';
import { openExa } from './open-exa.ts';

describe.skipIf(!labHas('triton'))('with MLflow and Triton behind a TLS proxy', () => {
  const requests = [];
  let folder;
  let authority;
  let mlflow;
  let triton;
  let server;
  let url;

  beforeAll(async () => {
    folder = mkdtempSync(join(tmpdir(), 'exa-wire-'));
    [authority, mlflow, triton] = await Promise.all([
      createAuthority(folder),
      startMlflow(),
      startTriton({ models: { iris: { versions: { 1: {} } } } }),
    ]);
    server = createServer(
      { ...authority.serving, ca: authority.ca, requestCert: true, rejectUnauthorized: false },
      (request, reply) => {
        const { url: path, method, headers, socket } = request;
        requests.push({ path: path.split('?')[0], authorization: headers.authorization, isKnown: socket.authorized });
        const upstream = (path.startsWith('/v2') ? triton : mlflow).url;
        const forwarded = forward(upstream + path, { method, headers }, (answer) =>
          answer.pipe(reply.writeHead(answer.statusCode, answer.headers)),
        );
        request.pipe(forwarded.on('error', () => reply.destroy()));
      },
    );
    await once(server.listen(0, '127.0.0.1'), 'listening');
    url = `https://127.0.0.1:${server.address().port}`;
  });
  afterAll(async () => {
    server?.close().closeAllConnections();
    await Promise.all([mlflow?.stop(), triton?.stop()]);
    rmSync(folder, { recursive: true });
  });

  it('trusts a private CA only when it is named, and shows MLflow a client certificate', async () => {
    expect((await (await openExa({ MLFLOW_TRACKING_URI: url })).failure('models_list')).remedy).toContain(
      'MLFLOW_TRACKING_SERVER_CERT_PATH',
    );
    const { cert, key } = await authority.issueClient('ana', 'users');
    const exa = await openExa({
      MLFLOW_TRACKING_URI: url,
      MLFLOW_TRACKING_SERVER_CERT_PATH: authority.caFile,
      MLFLOW_TRACKING_CLIENT_CERT_PATH: authority.write('both.pem', `${cert}\n${key}`),
    });
    expect([await exa.run('models_list'), requests.at(-1).isKnown]).toEqual([{ models: [] }, true]);
  });

  it('reaches a model server behind a private CA, with its token', async () => {
    const settings = { EXA_MODEL_SERVERS: url, EXA_MODEL_SERVER_TOKEN: 't0ken' };
    expect((await (await openExa(settings)).run('serve_models')).gaps[0].remedy).toContain('EXA_ML_CA_FILE');
    const exa = await openExa({ ...settings, EXA_ML_CA_FILE: authority.caFile });
    expect((await exa.run('predict', { model: 'iris', features: '10,1' })).predictions).toEqual([21]);
    expect(requests.at(-1).authorization).toBe('Bearer t0ken');
  });

  it("shares one survey between a report's status and its scan", async () => {
    const exa = await openExa({
      MLFLOW_TRACKING_URI: url,
      MLFLOW_TRACKING_SERVER_CERT_PATH: authority.caFile,
      EXA_MODEL_SERVERS: url,
      EXA_ML_CA_FILE: authority.caFile,
    });
    const start = requests.length;
    expect((await exa.run('report')).markdown).toMatch(/Registry: 0 models.*iris/s);
    const asked = (end) => requests.slice(start).filter(({ path }) => path.endsWith(end)).length;
    // Once for its health, and once for its list.
    expect(asked('registered-models/search')).toBe(2);
  });
});

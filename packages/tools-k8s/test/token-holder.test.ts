import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { request } from 'node:https';
import { json } from 'node:stream/consumers';
import { labHas, startCluster } from '@exaops/lab';
import { afterAll, beforeAll, describe, expect, it, onTestFinished } from 'vitest';
import { createKubernetes, holderOf } from '../src/index.ts';
import { fileWith } from './open-exa.ts';

const REVIEWS = '/apis/authentication.k8s.io/v1/selfsubjectreviews';

describe.skipIf(!labHas('kubernetes'))("a token's holder, on a cluster with no SelfSubjectReview", () => {
  let cluster;
  beforeAll(async () => {
    cluster = await startCluster({ bare: true });
  });
  afterAll(() => cluster?.stop());

  const userOf = ({ username, groups }) => ({
    kind: 'User',
    apiVersion: 'user.openshift.io/v1',
    metadata: { name: username },
    groups,
  });

  /** The real API server judges tokens and rights. Before it stands what an older one answers, with OpenShift's User unless `user` is null. */
  async function olderCluster(reviewStatus, user = userOf) {
    const ca = readFileSync(cluster.caFile);
    const server = createServer((incoming, outgoing) => {
      const send = (status, body = { kind: 'Status', code: status }) =>
        outgoing.writeHead(status, { 'content-type': 'application/json' }).end(JSON.stringify(body));
      const forward = (path, method, onReply) => {
        const headers = { authorization: incoming.headers.authorization, 'content-type': 'application/json' };
        return request(new URL(path, cluster.url), { method, headers, ca }, async (reply) =>
          onReply(reply.statusCode, await json(reply).catch(() => undefined)),
        );
      };
      if (incoming.url === REVIEWS) return send(reviewStatus);
      if (!user || incoming.url !== '/apis/user.openshift.io/v1/users/~')
        return incoming.pipe(forward(incoming.url, incoming.method, send));
      forward(REVIEWS, 'POST', (status, body) =>
        status === 201 ? send(200, user(body.status.userInfo)) : send(status, body),
      ).end(JSON.stringify({ apiVersion: 'authentication.k8s.io/v1', kind: 'SelfSubjectReview' }));
    });
    await once(server.listen(0, '127.0.0.1'), 'listening');
    const kubeconfig = await fileWith({
      'current-context': 'old',
      clusters: [{ name: 'old', cluster: { server: `http://127.0.0.1:${server.address().port}` } }],
      contexts: [{ name: 'old', context: { cluster: 'old' } }],
    });
    const kubernetes = createKubernetes({ kubeconfig });
    onTestFinished(() => kubernetes.close().then(() => server.close().closeAllConnections()));
    return kubernetes;
  }

  it.each([
    ['alice', 403, false],
    ['admin', 404, true],
  ])('is %s by OpenShift, after a review that ends in %i', async (name, status, readsAll) => {
    const holder = await holderOf(await olderCluster(status), cluster.tokenOf(name));
    expect(holder).toEqual({ name, groups: expect.arrayContaining(['system:authenticated']), readsAll });
  });

  it('has no groups where OpenShift gives null', async () => {
    const old = await olderCluster(403, (info) => userOf({ ...info, groups: null }));
    expect(await holderOf(old, cluster.tokenOf('alice'))).toMatchObject({ name: 'alice', groups: [] });
  });

  it('is nobody for a wrong token, an anonymous one, or a reply with no name', async () => {
    const anonymous = () => userOf({ username: 'system:anonymous', groups: ['system:unauthenticated'] });
    expect(await holderOf(await olderCluster(403), 'no-such-token')).toBeUndefined();
    for (const user of [anonymous, () => ({ kind: 'User' }), null])
      expect(await holderOf(await olderCluster(403, user), cluster.tokenOf('alice'))).toBeUndefined();
  });

  it('says what it needs where neither API is there', async () => {
    await expect(holderOf(await olderCluster(404, null), cluster.tokenOf('admin'))).rejects.toMatchObject({
      code: 'not_configured',
      remedy: expect.stringContaining('Kubernetes 1.28, or OpenShift'),
    });
  });
});
